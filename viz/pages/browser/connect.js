// Joins each mount of the component to what it shows.
import { goTo, pageName } from "./address.js";
import { watchConnection } from "./connection.js";
import { LessonsPage } from "./lessons.js";
import { Page } from "./page.js";

/** @import { Show } from "../../player/types.js" */
/** @import { Mount } from "./types.js" */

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

/** @typedef {(show: Show) => Show} Locate gives a show the addresses of its scripts */

/**
 * @param {HTMLElement} parent @param {Mount} data
 * @param {(outbox: object) => void} post @param {Locate} locate
 */
export function connect(parent, data, post, locate) {
  if (data.role === "home" && !pageName()) goTo(data.page, "replaceState");
  if (data.role === "lessons") lessons.mount(parent, post, data, locate);
  if (data.role === "sidebar" && !parent.contains(pageOf(data.page).sidebar))
    parent.append(pageOf(data.page).sidebar);
  if (data.reply) pageOf(data.page).mount(parent, post, data.reply, locate);
}
