// The component's own script. It starts the modules that Python sends, which it cannot import.

/** Each module's blob: address, by name. @type {Map<string, string>} */
const addresses = new Map();
/** @type {Set<string>} */
const styled = new Set();
/** @type {(entry: string) => void} */
let start;
/** The sidebar's mount carries no code, and may come first. @type {Promise<string>} */
const started = new Promise((resolve) => (start = resolve));

/** @param {string} name @param {Record<string, string>} sources @returns {string} */
function addressOf(name, sources = {}) {
  const linked = () =>
    sources[name].replace(/"(trickshot\/[^"]+)";/g, (_, used) => `"${addressOf(used, sources)}";`);
  const address =
    addresses.get(name) ?? URL.createObjectURL(new Blob([linked()], { type: "text/javascript" }));
  addresses.set(name, address);
  return address;
}

/**
 * @param {object} component
 * @param {Uint8Array} component.data
 * @param {HTMLElement} component.parentElement
 * @param {(name: string, value: object) => void} component.setStateValue
 */
export default async function mount({ data, parentElement, setStateValue }) {
  /** @type {import("./types.js").Mount} */
  const { code, ...rest } = JSON.parse(new TextDecoder().decode(data));
  if (code) {
    for (const [name, textContent] of Object.entries(code.styles)) {
      if (styled.has(name)) continue;
      styled.add(name);
      document.head.append(Object.assign(document.createElement("style"), { textContent }));
    }
    const [entry] = Object.keys(code.modules).map((name) => addressOf(name, code.modules));
    start(entry);
  }
  /** @type {typeof import("./connect.js")} */
  const { connect } = await import(await started);
  connect(
    parentElement,
    rest,
    (outbox) => setStateValue("outbox", outbox),
    (show) => ({
      ...show,
      scene: addressOf(`trickshot/${show.scene}`),
      plotly: show.plotly === null ? null : rest.plotly,
    }),
  );
}
