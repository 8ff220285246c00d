// HTTP/1.1 gives a browser six connections to a host, for all of its tabs together. So without a socket, only the tab
// that was used last, the leader, holds streams open. Web Locks would be neater, but plain HTTP lacks them.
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
  if (leading || document.hidden) return;
  save("leader", self);
  setLeading(true);
}

onChangeElsewhere("leader", () => {
  const leader = load("leader", "");
  setLeading(leader === self);
  if (!leader) lead();
});
addEventListener("pagehide", () => {
  if (leading) save("leader", "");
  setLeading(false);
});
for (const use of ["pageshow", "focus", "visibilitychange", "pointerdown", "keydown"]) addEventListener(use, lead);
lead();
