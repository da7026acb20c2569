// Streamlit's sidebar, which only its own buttons open and close.

const PHONE = matchMedia("(width <= 768px)");
const CLOSE = "[data-testid=stSidebarCollapseButton] [aria-expanded=true]";
const OPEN = "[data-testid=stExpandSidebarButton]";

/** Lets the sidebar show beside My code, or hides it again. @param {HTMLElement} page */
export function toggleSidebar(page) {
  const open = document.querySelector(OPEN);
  page.toggleAttribute("data-table", open ? true : undefined);
  if (open instanceof HTMLElement) open.click();
}

/** On a phone, the sidebar would stay open over what it has just led to. */
export function closeCoveringSidebar() {
  const close = document.querySelector(CLOSE);
  if (PHONE.matches && close instanceof HTMLElement) close.click();
}
