// The secret that lets this browser run code. It comes in the address, and must not stay there.
import { recall, store } from "../../player/storage.js";

const inBrowser = () => localStorage; // unlike a cookie, it is not shared between ports
/** In case storage is off. @type {string | null} */
let taken = null;

export const secret = () => recall("secret", inBrowser) ?? taken;

/** @param {() => void} onChange */
export function watchSecret(onChange) {
  const take = () => {
    const fragment = new URLSearchParams(location.hash.slice(1));
    if (!fragment.has("key")) return;
    store("secret", (taken = fragment.get("key")), inBrowser);
    fragment.delete("key");
    history.replaceState(null, "", Object.assign(new URL(location.href), { hash: `${fragment}` }));
    onChange();
  };
  take();
  addEventListener("popstate", take);
  addEventListener("storage", onChange); // a new server opens a new tab, with a new secret
}
