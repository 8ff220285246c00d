// HTTP/1.1 gives a browser six connections to a host, for all of its tabs together. So without a socket, only the tab
// that was used last, the leader, holds streams open. Web Locks would be neater, but plain HTTP lacks them.
import { FRAMED } from "../shell/root.js";
import { load, onChangeElsewhere, save } from "../shell/storage.js";
import { randomKey } from "./http.js";

const self = randomKey();
let leading = false;
let term = new AbortController();

/** Whether this tab leads, and a signal that aborts when that changes. */
export const role = () => ({ leading, changed: term.signal });

/** @param {boolean} now */
function setLeading(now) {
  if (now === leading) return;
  leading = now;
  const ended = term;
  term = new AbortController();
  ended.abort();
}

function lead() {
  // A frame may have another player than the tabs have, so it holds its own streams while it is in view.
  if (FRAMED) return setLeading(!document.hidden);
  if (leading || document.hidden) return;
  save("leader", self);
  setLeading(true);
}

onChangeElsewhere("leader", () => {
  if (FRAMED) return;
  const leader = load("leader", "");
  setLeading(leader === self);
  if (!leader) lead();
});
addEventListener("pagehide", () => {
  if (leading && !FRAMED) save("leader", "");
  setLeading(false);
});
for (const use of ["pageshow", "focus", "visibilitychange", "pointerdown", "keydown"]) addEventListener(use, lead);
lead();
