// Joins each mount of the component to what it shows.
import { goTo, pageName } from "./address.js";
import { watchConnection } from "./connection.js";
import { LessonsPage } from "./lessons.js";
import { Page } from "./page.js";

/** They outlast their mounts, so that no queue is lost. @type {Map<string, Page>} */
const pages = new Map();
const lessons = new LessonsPage();

/** @param {string} name @returns {Page} */
function pageOf(name) {
  const page = pages.get(name) ?? new Page(name, (other) => pageOf(other));
  pages.set(name, page);
  return page;
}

watchConnection((connected) => pages.forEach((page) => page.setConnected(connected)));

/**
 * @param {object} component
 * @param {import("./types.js").Mount} component.data
 * @param {HTMLElement} component.parentElement
 * @param {(name: string, value: object) => void} component.setStateValue
 */
export function connect({ data, parentElement, setStateValue }) {
  const post = (/** @type {object} */ outbox) => setStateValue("outbox", outbox);
  if (data.role === "home" && !pageName()) goTo(data.page, "replaceState");
  if (data.role === "lessons") lessons.mount(parentElement, post, data);
  if (data.role === "sidebar" && !parentElement.contains(pageOf(data.page).sidebar))
    parentElement.append(pageOf(data.page).sidebar);
  if (data.reply) pageOf(data.page).mount(parentElement, post, data.reply, data.plotly);
}
