// The projector view, which the style sheets draw from an attribute of the document.

import { takesText } from "../../player/dom.js";

export function toggleProjector() {
  document.documentElement.toggleAttribute("data-projector");
}

export function watchProjectorKey() {
  addEventListener("keydown", (event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (event.key.toLowerCase() === "p" && plain && !takesText(event.target)) toggleProjector();
  });
}
