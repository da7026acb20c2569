// The visitor's language, and its switch in Streamlit's header.
import { button } from "../../player/dom.js";
import { setCatalogue } from "../../player/i18n.js";
import { recall, store } from "../../player/storage.js";

const inBrowser = () => localStorage;
let chosen = recall("language", inBrowser);
let onChange = () => {};
const control = button("", () => {
  store("language", (chosen = control.lang), inBrowser);
  onChange();
});
control.className = "ts-language";

export const language = () => chosen ?? navigator.language;

/** @param {() => void} listener */
export function watchLanguage(listener) {
  onChange = listener;
}

/** @param {import("./types.js").Language} shown */
export function showLanguage({ locale, catalogue, other }) {
  setCatalogue(catalogue);
  document.documentElement.lang = locale;
  Object.assign(control, { lang: other.value, textContent: other.label });
  document.querySelector(".stApp")?.append(control);
}
