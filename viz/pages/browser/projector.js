// The projector view, which the style sheets draw from an attribute of the document.

const TYPING = "input[type=text], textarea, select";

export function toggleProjector() {
  document.documentElement.toggleAttribute("data-projector");
}

export function watchProjectorKey() {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches(TYPING);
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (event.key.toLowerCase() === "p" && plain && !typing) toggleProjector();
  });
}
