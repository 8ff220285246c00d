/** @import { Answer } from "./retries.js" */
import { ROOT } from "../shell/root.js";
import { noteServerTime } from "./clock.js";
import { noteSilence, untilAnswered } from "./retries.js";

export { refusedAs } from "./retries.js";

export const API = `${ROOT}/api/v1`;

const FIRST_PATIENCE_MS = 4000;
const MOST_PATIENCE_MS = 20_000;
const CONNECTIONS_PER_HOST = 6;
const PROBE_MS = 1000;

/** Works on plain HTTP too, where crypto.randomUUID is missing. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @typedef {{impatient?: boolean, file?: boolean}} Manner a file comes as a Blob, however long that takes */
/** @typedef {Manner & {body?: object, token?: string, key?: string, under?: string, signal?: AbortSignal}} Options a Blob is sent as it is */

/**
 * Sends the request until it is answered. The signal breaks a read off, but lets a change that is on its way finish,
 * so that the next cannot overtake it.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Options & {reading?: boolean}} [options]
 * @returns {Promise<T>}
 */
export function request(method, path, { signal, impatient, reading = method === "GET", ...options } = {}) {
  const each = { ...options, signal: reading ? signal : undefined };
  return untilAnswered((failures) => sendOnce(method, path, each, failures), {
    signal,
    reading: reading && !options.file,
    impatient,
  });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 * @param {number} failures the more there were, the longer it waits: the network may only be slow
 * @returns {Promise<Answer | null>} null if no answer came
 */
export async function sendOnce(method, path, { body, token, key, under = API, file, signal }, failures) {
  const upload = body instanceof Blob;
  const patience = upload || path.includes("/analysis") ? Infinity : FIRST_PATIENCE_MS * 2 ** Math.floor(failures / 2);
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), Math.min(patience, MOST_PATIENCE_MS));
  const asked = performance.now();
  try {
    const response = await fetch(under + path, {
      method,
      headers: {
        ...(body && { "Content-Type": upload ? body.type : "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: upload ? body : body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.any(
        [silence.signal, !file && AbortSignal.timeout(2 * MOST_PATIENCE_MS), signal].filter((each) => !!each),
      ),
    }).finally(() => clearTimeout(timer));
    noteSilence(false);
    if (file && response.ok) return { status: response.status, body: await response.blob() };
    const answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : null;
    if (answer?.now) noteServerTime(answer.now, asked);
    return { status: response.status, retryAfter: Number(response.headers.get("Retry-After") ?? 1), body: answer };
  } catch {
    if (silence.signal.aborted) reportSilence();
    return null;
  }
}

/** @type {Promise<unknown> | null} */
let probing = null;

/**
 * Where one connection has died without a word, those that the browser keeps for later have too, and each would cost a
 * request its whole patience. So all are used at once: the browser closes those on which it gives up.
 */
export function reportSilence() {
  noteSilence(true);
  const probe = () =>
    fetch(`${ROOT}/assets/icon.svg`, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
  probing ??= Promise.allSettled(Array.from({ length: CONNECTIONS_PER_HOST }, probe)).then(() => (probing = null));
}
