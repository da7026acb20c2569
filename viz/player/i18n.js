// The scripts' own words, as solvers/i18n.py makes Python's. Both come from one catalogue.
import { grouped } from "./dom.js";

/** Each translation by its id, with one text for any number. @type {Record<string, string>} */
let catalogue = {};

/** Sets the language of all that is made afterwards. @param {Record<string, string>} texts */
export function setCatalogue(texts) {
  catalogue = texts;
}

/**
 * A literal template, with its fields filled. `{name:,}` groups a number's digits.
 * @param {string} msgid @param {Record<string, string | number>} [facts] @returns {string}
 */
export function _(msgid, facts = {}) {
  return filled(catalogue[msgid] ?? msgid, facts);
}

/**
 * A text whose form depends on a number, which is the field `count`.
 * @param {string} singular @param {string} plural @param {number} count
 * @param {Record<string, string | number>} [facts] @returns {string}
 */
export function ngettext(singular, plural, count, facts = {}) {
  return filled(catalogue[singular] ?? (count === 1 ? singular : plural), { count, ...facts });
}

/** Python's `str.format`, for plain names.
 * @param {string} template @param {Record<string, string | number>} facts @returns {string} */
export function filled(template, facts) {
  return template.replace(/\{(\w+)(:,)?\}/g, (_field, name, isGrouped) =>
    isGrouped ? grouped(Number(facts[name])) : `${facts[name]}`,
  );
}
