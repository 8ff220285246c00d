import { read } from "../api/requests.js";
import { runErrand } from "./errands.js";
import { messageOf, notify, wasCancelled } from "./notices.js";
import { FRAMED } from "./root.js";

/**
 * Fetched rather than linked: a link carries no token, and cannot show a refusal.
 * @param {{what: string, title: string, extension: string}} file its title's words name it
 * @param {(cancelled: AbortSignal) => Promise<Blob>} fetchContent
 * @param {AbortSignal} signal
 */
export function download({ what, title, extension }, fetchContent, signal) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = `${["noughts", ...words].join("-").toLowerCase()}.${extension}`;
  runErrand({ topic: name, label: `Downloading the ${what}…`, signal }, async (cancelled) =>
    saveFile(await fetchContent(cancelled), name, signal),
  ).catch((error) => wasCancelled(error) || notify(`The ${what} was not downloaded. ${messageOf(error)}`));
}

/** @type {(file: {path: string, what: string, title: string}, signal: AbortSignal) => void} */
export const downloadCsv = ({ path, ...file }, signal) =>
  download(
    { ...file, extension: "csv" },
    (cancelled) => read(path, cancelled, { impatient: true, file: true }),
    signal,
  );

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
