// Streamlit's table reports an edit 150 ms late. Anything else that changed the case in that
// time would replace the table and lose the edit, so it has to wait its turn.

const TABLE = '[data-testid="stDataFrame"], #portal';
const SETTLE_MILLISECONDS = 200;
let settledAt = 0;

/** Run an action now, or once the table has reported. @param {() => void} action */
export function afterTableEdits(action) {
  const wait = settledAt - performance.now();
  if (wait > 0) setTimeout(action, wait);
  else action();
}

/** @param {Event} event */
function noteEdit(event) {
  if (event.target.closest?.(TABLE)) settledAt = performance.now() + SETTLE_MILLISECONDS;
}

/** @param {MouseEvent} event */
function holdClick(event) {
  const pressed = event.target.closest?.("button");
  if (!pressed || !event.isTrusted || pressed.closest(TABLE) || performance.now() >= settledAt)
    return;
  event.stopPropagation();
  afterTableEdits(() => pressed.click());
}

for (const type of ["keydown", "paste", "click"]) addEventListener(type, noteEdit, true);
addEventListener("click", holdClick, true);
