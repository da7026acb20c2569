// The visitor's language: the one chosen with the switch, or else the browser's.
import { setCatalogue } from "../../player/i18n.js";
import { recall, store } from "../../player/storage.js";

const inBrowser = () => localStorage;
let chosen = recall("language", inBrowser);

export const language = () => chosen ?? navigator.language;

/** @param {string} locale */
export function chooseLanguage(locale) {
  store("language", (chosen = locale), inBrowser);
}

/** @param {import("./types.js").Language} shown */
export function showLanguage({ locale, catalogue }) {
  setCatalogue(catalogue);
  document.documentElement.lang = locale;
}
