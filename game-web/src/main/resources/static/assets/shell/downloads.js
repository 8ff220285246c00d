import { notify } from "./notices.js";
import { FRAMED } from "./root.js";

/**
 * @param {Blob} content
 * @param {string} name
 * @param {AbortSignal} signal frees the content
 */
export function saveFile(content, name, signal) {
  const href = URL.createObjectURL(content);
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A sandbox without allow-downloads drops the file, and the page cannot tell.
  if (FRAMED) notify("If no file was saved, the site around this game does not allow downloads.");
}
