// The address. A link lives in the fragment, which Streamlit leaves alone and no server sees.

/** @returns {string} the page that the address names */
export const pageName = () => location.pathname.split("/").at(-1) ?? "";

/**
 * `file` marks a history entry that this tab wrote, whose link may be older than the tab's work.
 * @returns {{link: string | null, file: string | null, step: number | null}}
 */
export function readAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const step = fragment.get("step") ?? "";
  return {
    link: fragment.get("case") ?? new URLSearchParams(location.search).get("case"),
    file: history.state?.file ?? null,
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
  };
}

/** @param {string | null} link @param {string} file @param {number} step */
export function writeAddress(link, file, step) {
  const address = new URL(location.href);
  address.searchParams.delete("case");
  address.hash = [link && `case=${link}`, step && `step=${step}`].filter(Boolean).join("&");
  if (address.href !== location.href || history.state?.file !== file)
    history.replaceState({ file }, "", address);
}

/**
 * Streamlit follows the address as it does after Back.
 * @param {string} page @param {"pushState" | "replaceState"} how
 */
export function goTo(page, how) {
  history[how](null, "", how === "pushState" ? page : page + location.search + location.hash);
  dispatchEvent(new PopStateEvent("popstate"));
}
