// The Lessons page. Each lesson's address is the page's, then # and its slug.
import { el } from "../../player/dom.js";
import { Lesson } from "../../player/lesson.js";
import { pageName } from "./address.js";
import { Controls } from "./controls.js";

let forget = () => {};

/** @param {HTMLElement} parent @param {import("../../player/types.js").Lesson[]} lessons @param {string} plotly */
export function showLessons(parent, lessons, plotly) {
  if (parent.querySelector(".ts-lessons")) return;
  forget();
  const tabs = new Controls(el("div.ts-bar"), ({ value }) => {
    history.replaceState(null, "", `#${value}`);
    open();
  });
  const holder = el("div.ts-scene");
  parent.append(el("div.ts-page.ts-main.ts-lessons", {}, tabs.element, holder));
  /** @type {Lesson | undefined} */
  let shown;
  const open = () => {
    if (pageName() !== "lessons") return;
    const lesson = lessons.find(({ slug }) => location.hash === `#${slug}`) ?? lessons[0];
    const options = lessons.map(({ slug, title }) => ({ value: slug, label: title }));
    tabs.update([{ kind: "tabs", label: "Lesson", options, value: lesson.slug }], true);
    history.replaceState(null, "", `#${lesson.slug}`);
    for (const { show } of [lesson.faulty, lesson.mended]) if (show.plotly === "") show.plotly = plotly;
    shown?.destroy();
    shown = new Lesson(holder);
    shown.update(lesson);
  };
  addEventListener("hashchange", open);
  forget = () => (removeEventListener("hashchange", open), shown?.destroy());
  open();
}
