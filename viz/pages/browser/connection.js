// Whether Streamlit is connected, which only its own markup tells.

const STATE = "data-test-connection-state";

/** @param {(connected: boolean) => void} onChange */
export function watchConnection(onChange) {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) return;
  // Streamlit's "Connection error" dialog would block the edits that can wait for the server.
  const dialogs = new MutationObserver(() => {
    const close = document.querySelector("[data-testid=stDialog] [aria-label=Close]");
    if (close instanceof HTMLElement) close.click();
  });
  const report = () => {
    const connected = app.getAttribute(STATE) === "CONNECTED";
    if (connected) dialogs.disconnect();
    else dialogs.observe(document.body, { childList: true, subtree: true });
    onChange(connected);
  };
  new MutationObserver(report).observe(app, { attributeFilter: [STATE] });
}
