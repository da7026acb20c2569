// Files and pasted text, as the fields of a message.

let mostBytes = Infinity;

/** Past this, only the size is sent. @param {number} bytes */
export function limitContent(bytes) {
  mostBytes = bytes;
}

/** @param {File} file @returns {Promise<object>} */
export function contentOf(file) {
  return new Promise((resolve) => {
    if (file.size > mostBytes) return resolve({ size: file.size });
    const reader = new FileReader();
    reader.onload = () => resolve({ data: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = () => resolve({});
    reader.readAsDataURL(file);
  });
}

/**
 * The text in base64. Not by a FileReader, so that it is in the kept queue before any reload.
 * @param {string} text
 */
export function contentOfText(text) {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > mostBytes) return { size: bytes.length };
  const piece = 8192; // a call takes only so many arguments
  let binary = "";
  for (let at = 0; at < bytes.length; at += piece)
    binary += String.fromCharCode(...bytes.subarray(at, at + piece));
  return { data: btoa(binary) };
}

/**
 * Reports whatever is dropped or pasted where no control takes it.
 * @param {import("./controls.js").Send} send
 */
export function watchDrops(send) {
  const light = (/** @type {boolean} */ on) =>
    document.documentElement.toggleAttribute("data-dropping", on);
  const isIn = (/** @type {Event} */ { target }, /** @type {string} */ selector) =>
    target instanceof Element && target.matches(selector);
  /** @param {Event} event @param {File} file */
  const sendFile = (event, file) => {
    event.preventDefault();
    send({ type: "drop", name: file.name }, contentOf(file));
  };
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    light(true);
    if (!isIn(event, "[type=file]")) event.preventDefault();
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || light(false));
  addEventListener("drop", (event) => {
    light(false);
    const file = event.dataTransfer?.files[0];
    if (file && !isIn(event, "[type=file]")) sendFile(event, file);
  });
  addEventListener("paste", (event) => {
    if (event.defaultPrevented) return;
    const [text, file] = [event.clipboardData?.getData("text/plain"), event.clipboardData?.files[0]];
    if (!text && file) sendFile(event, file);
    else if (text && !isIn(event, "input[type=text], textarea"))
      send({ type: "drop", ...contentOfText(text) });
  });
}
