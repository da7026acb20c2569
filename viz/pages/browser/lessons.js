// The Lessons page. Each lesson's address is the page's, then # and its slug.
import { el } from "../../player/dom.js";
import { Lesson } from "../../player/lesson.js";
import { Controls } from "./controls.js";
import { Page } from "./page.js";
import { closeCoveringSidebar } from "./sidebar.js";

/** @import { LessonsScreen } from "./types.js" */

export class LessonsPage {
  /** @type {Page<LessonsScreen>} */
  page = new Page("lessons", this);
  #bar = new Controls(el("div.ts-bar"), (message) => this.#act(message));
  #notices = new Controls(el("div.ts-vstack.ts-notices"), (message) => this.#act(message));
  #holder = el("div.ts-scene");
  #slug = "";
  /** @type {Lesson | undefined} */
  #shown;

  constructor() {
    this.page.element.classList.add("ts-lessons");
    this.page.element.append(this.#bar.element, this.#notices.element, this.#holder);
    addEventListener("hashchange", () => this.#showLesson());
  }

  hello() {
    return {};
  }

  arrive() {
    closeCoveringSidebar();
    this.page.channel.flush();
    this.#showLesson();
  }

  /**
   * @param {LessonsScreen} _screen @param {Partial<LessonsScreen>} changed
   * @param {import("./connect.js").Locate} locate
   */
  draw(_screen, changed, locate) {
    for (const { faulty, mended } of changed.lessons ?? [])
      for (const side of [faulty, mended]) side.show = locate(side.show);
    this.#showLesson();
  }

  forgetWords() {
    this.#slug = "";
  }

  drawWaiting() {
    this.#notices.update([...this.page.offlineNotice, ...(this.page.screen?.notices ?? [])], true);
  }

  /** @param {import("./messages.js").Action} message */
  #act(message) {
    if (message.type !== "lesson") return this.page.send({ ...message, subject: this.#slug });
    history.replaceState(null, "", `#${message.value}`);
    this.#showLesson();
  }

  #showLesson() {
    if (!this.page.screen || !this.page.onShow) return;
    const { lessons, bar } = this.page.screen;
    const lesson = lessons.find(({ slug }) => location.hash === `#${slug}`) ?? lessons[0];
    history.replaceState(null, "", `#${lesson.slug}`);
    const [tabs, ...menus] = bar;
    this.#bar.update([{ ...tabs, value: lesson.slug }, ...menus], true);
    if (lesson.slug === this.#slug) return;
    this.#slug = lesson.slug;
    this.#shown?.destroy();
    this.#shown = new Lesson(this.#holder);
    this.#shown.update(lesson);
  }
}
