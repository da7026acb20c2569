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

/** A link ends in a checksum of what it holds. @param {string | null} link */
const digest = (link) => `${pageName()} ${link?.slice(-24)}`;

/** @returns {string} the page that the address names */
export const pageName = () => location.pathname.split("/").at(-1) ?? "";

/**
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
 * Streamlit follows the address as it does after Back.
 * @param {string} page @param {"pushState" | "replaceState"} how
 */
export function goTo(page, how) {
  if (how === "pushState") push(null, "", page);
  else history.replaceState(null, "", page + location.search + location.hash);
  followAddress();
}

const followAddress = () => dispatchEvent(new PopStateEvent("popstate"));

/**
 * Streamlit adds a history entry whenever a reply is for another page than the address names. After
 * Back, and until one of its own links is clicked, such a reply is only late: the address stands.
 */
export function guardHistory() {
  let isAddressFinal = false;
  addEventListener("popstate", () => (isAddressFinal = true));
  addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && !target.closest(".ts-page")) isAddressFinal = false;
    },
    { capture: true },
  );
  history.pushState = (...entry) => (isAddressFinal ? setTimeout(followAddress) : push(...entry));
}
