// The address. A link lives in the fragment, which Streamlit leaves alone and no server sees.
import { recall, store } from "../../player/storage.js";

const MOST_ENTRIES = 50; // as many as a browser's history holds
const push = history.pushState.bind(history);

/**
 * The history entries that this tab has written, the newest last. A browser drops an entry's own
 * state when its address is entered again or fails to load, and then only this knows the entry.
 * @returns {{id: number, address: string, file: string}[]}
 */
const writtenEntries = () => JSON.parse(recall("entries") ?? "[]");

/** Identifies a link by its end, which is a checksum. @param {string | null} link */
const digest = (link) => `${pageName()} ${link?.slice(-24)}`;

/** @returns {string} the page that the address names */
export const pageName = () => location.pathname.split("/").at(-1) ?? "";

/**
 * What the address holds.
 * `file` marks a history entry that this tab wrote, whose link may be older than the tab's work.
 * @returns {{link: string | null, file: string | null, step: number | null}}
 */
export function readAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const step = fragment.get("step") ?? "";
  const link = fragment.get("case") ?? new URLSearchParams(location.search).get("case");
  const entry = writtenEntries().findLast(({ address }) => address === digest(link));
  return {
    link,
    file: history.state?.file ?? entry?.file ?? null,
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
  };
}

/** @param {string | null} link @param {string} file @param {number} step */
export function writeAddress(link, file, step) {
  const address = new URL(location.href);
  address.searchParams.delete("case");
  address.hash = [link && `case=${link}`, step && `step=${step}`].filter(Boolean).join("&");
  if (address.href === location.href && history.state?.file === file) return;
  const entry = { id: history.state?.id ?? Math.random(), address: digest(link), file };
  const others = writtenEntries().filter(({ id }) => id !== entry.id);
  history.replaceState({ id: entry.id, file }, "", address);
  store("entries", JSON.stringify([...others, entry].slice(-MOST_ENTRIES)));
}

/**
 * Opens another page. Streamlit follows the address as it does after Back.
 * @param {string} page @param {"pushState" | "replaceState"} how
 */
export function goTo(page, how) {
  if (how === "pushState") push(null, "", page);
  else history.replaceState(null, "", page + location.search + location.hash);
  followAddress();
}

const followAddress = () => dispatchEvent(new PopStateEvent("popstate"));

/**
 * Keeps a late reply from adding a history entry, as Streamlit would for any reply that is for
 * another page. After Back, and until one of Streamlit's links is clicked, the address stands.
 */
export function guardHistory() {
  let isAddressFinal = false;
  addEventListener("popstate", () => (isAddressFinal = true));
  const onClick = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && !target.closest(".ts-page")) isAddressFinal = false;
  };
  addEventListener("click", onClick, { capture: true });
  history.pushState = (...entry) => (isAddressFinal ? setTimeout(followAddress) : push(...entry));
}
