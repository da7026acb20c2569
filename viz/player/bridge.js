// Joins a Player to Streamlit.
import { Player } from "./player.js";
import { afterTableEdits } from "./table_guard.js";

// Streamlit adds a history entry for each change of the address, which here is every edit.
// That would bury the Back button, so changes within one page replace the entry instead.
const pushState = history.pushState.bind(history);
history.pushState = (state, title, url) => {
  const samePage = new URL(url, location.href).pathname === location.pathname;
  return samePage ? history.replaceState(state, title, url) : pushState(state, title, url);
};

/**
 * Gestures stay in a queue until Python confirms them, so none is lost when reruns merge.
 * @param {{data: any, parentElement: any, setStateValue: (name: string, value: any) => void}} component
 */
export function connect({ data, parentElement, setStateValue }) {
  const link = (parentElement.trickshot ??= { queue: [], last: 0 });
  link.queue = link.queue.filter((gesture) => gesture.id > data.confirmed);
  link.last = Math.max(link.last, data.confirmed);
  link.setStateValue = setStateValue;
  link.player ??= new Player(parentElement, (gesture) => {
    link.queue = [
      ...link.queue,
      { ...gesture, id: ++link.last, subject: link.player.show.subject },
    ];
    afterTableEdits(() => link.setStateValue("gestures", link.queue));
  });
  link.player.update(data);
}
