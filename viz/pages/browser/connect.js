// Joins each mount of the component to what it shows.
import { goTo, guardHistory, pageName } from "./address.js";
import { watchConnection } from "./connection.js";
import { limitContent, watchDrops } from "./content.js";
import { LessonsPage } from "./lessons.js";
import { ProblemPage } from "./problem.js";
import { watchProjectorKey } from "./projector.js";
import { watchSecret } from "./secret.js";

/** @import { Show } from "../../player/types.js" */
/** @import { Mount } from "./types.js" */

/** They outlast their mounts, so that no queue is lost. @type {Map<string, ProblemPage>} */
const problems = new Map();
const lessons = new LessonsPage();

/** @param {string} name @returns {ProblemPage} */
function pageOf(name) {
  const page = problems.get(name) ?? new ProblemPage(name, pageOf);
  problems.set(name, page);
  return page;
}

watchConnection((connected) => {
  for (const { page } of [lessons, ...problems.values()]) page.setConnected(connected);
});
watchSecret(() => problems.get(pageName())?.page.channel.flush());
watchDrops((message, rest) => {
  const name = problems.has(pageName()) ? pageName() : lessons.page.screen?.home;
  if (!name) return;
  pageOf(name).send(message, rest);
  if (name !== pageName()) goTo(name, "pushState");
});
watchProjectorKey();
guardHistory();

/** @typedef {(show: Show) => Show} Locate gives a show the addresses of its scripts */

/**
 * @param {HTMLElement} parent @param {Mount} data
 * @param {(outbox: object) => void} post @param {Locate} locate
 */
export function connect(parent, data, post, locate) {
  limitContent(data.mostBytes);
  if (data.role === "home" && !pageName()) goTo(data.page, "replaceState");
  if (data.role === "sidebar" && !parent.contains(pageOf(data.page).sidebar))
    parent.append(pageOf(data.page).sidebar);
  if (!data.reply) return;
  const { page } = data.page === "lessons" ? lessons : pageOf(data.page);
  page.mount(parent, post, data.reply, locate);
}
