// The record that this tab has open. The server reads it, and keeps nothing.
/** @import { RecordedGames } from "../api/types.js" */
import { ask } from "../api/requests.js";
import { STORAGE_PREFIX } from "../shell/storage.js";

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} RecordFile as bytes, since it may name its own encoding */

const KEY = `${STORAGE_PREFIX}record`;
const MOST_MEGABYTES = 1;

/** @type {RecordFile | null} */
let opened = restored();
/** @type {{file: RecordFile, query: string, answer: RecordedGames} | null} */
let lastRead = null;

export const openedRecord = () => opened;

/**
 * Takes the place of the open record, unless it is refused.
 * @param {File} content
 * @param {AbortSignal} signal
 */
export async function openRecord(content, signal) {
  // A browser shows a server's refusal to take a large upload as a lost connection.
  if (content.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`A record may have up to ${MOST_MEGABYTES} MiB.`);
  const file = { name: content.name, bytes: new Uint8Array(await content.arrayBuffer()) };
  const { games } = await gamesIn(file, "", signal);
  signal.throwIfAborted();
  opened = file;
  keep(file);
  return games;
}

/**
 * @param {RecordFile} file
 * @param {string} query the size and the rule, for where it does not give them
 * @param {AbortSignal} signal
 * @returns {Promise<RecordedGames>}
 */
export async function gamesIn(file, query, signal) {
  if (lastRead?.file !== file || lastRead.query !== query) {
    const content = new Blob([file.bytes], { type: "application/octet-stream" });
    lastRead = { file, query, answer: await ask(`/records?${query}`, content, signal) };
  }
  return lastRead.answer;
}

/** @param {RecordFile} file for a reload. Where storage is blocked or full, it only has to be opened again */
function keep({ name, bytes }) {
  try {
    sessionStorage.removeItem(KEY);
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    sessionStorage.setItem(KEY, JSON.stringify({ name, text }));
  } catch {
    // It stays open until then.
  }
}

function restored() {
  try {
    /** @type {{name: string, text: string}} */
    const { name, text } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return { name, bytes: Uint8Array.from(text, (character) => character.charCodeAt(0)) };
  } catch {
    return null;
  }
}
