// The Lessons page. Each lesson's address is the page's, then # and its slug.
import { el } from "../../player/dom.js";
import { Lesson } from "../../player/lesson.js";
import { pageName } from "./address.js";
import { Controls } from "./controls.js";
import { save } from "./save.js";

export class LessonsPage {
  #bar = new Controls(el("div.ts-bar"), (message) => this.#act(message));
  #holder = el("div.ts-scene");
  #element = el("div.ts-page.ts-main.ts-lessons", {}, this.#bar.element, this.#holder);
  /** @type {import("./types.js").Mount | undefined} */
  #data;
  /** @type {(outbox: object) => void} */
  #post = () => {};
  #slug = "";
  /** @type {Lesson | undefined} */
  #shown;

  constructor() {
    addEventListener("hashchange", () => this.#draw());
  }

  /**
   * @param {HTMLElement} parent @param {(outbox: object) => void} post
   * @param {import("./types.js").Mount} data @param {import("./connect.js").Locate} locate
   */
  mount(parent, post, data, locate) {
    for (const { faulty, mended } of data.lessons ?? [])
      for (const side of [faulty, mended]) side.show = locate(side.show);
    this.#post = post;
    this.#data = data;
    if (!parent.contains(this.#element)) parent.append(this.#element);
    data.downloads?.forEach(save);
    this.#element.ariaBusy = null;
    this.#draw();
  }

  /** @param {import("./types.js").Message} message */
  #act({ type, value }) {
    if (type === "download") {
      this.#element.ariaBusy = "true";
      this.#post({ slug: this.#slug, form: value, id: `${Math.random()}` });
    } else {
      history.replaceState(null, "", `#${value}`);
      this.#draw();
    }
  }

  #draw() {
    const { lessons, bar = [] } = this.#data ?? {};
    if (!lessons || pageName() !== "lessons") return;
    const lesson = lessons.find(({ slug }) => location.hash === `#${slug}`) ?? lessons[0];
    this.#bar.update(
      bar.map((control) =>
        control.kind === "tabs" ? { ...control, value: lesson.slug } : control,
      ),
      true,
    );
    history.replaceState(null, "", `#${lesson.slug}`);
    if (lesson.slug === this.#slug) return;
    this.#slug = lesson.slug;
    this.#shown?.destroy();
    this.#shown = new Lesson(this.#holder);
    this.#shown.update(lesson);
  }
}
