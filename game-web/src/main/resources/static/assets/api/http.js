import { redraw } from "../shell/redraw.js";
import { pause } from "./pause.js";

export const API = "/api/v1";

const UNAVAILABLE = [502, 503, 504];
const ANSWER_WITHIN_MS = 20_000;
const LONGEST_BACKOFF_MS = 3000;
const LONGEST_QUIET_WAIT_S = 3;

/** The server's "no", with its own words for why. */
class Refusal extends Error {
  /** @param {{code?: string, detail?: string, gameId?: string}} problem */
  constructor(problem) {
    super(problem.detail ?? "The server could not do that. Try again in a moment.");
    this.code = problem.code;
    this.gameId = problem.gameId;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is Refusal & {code: string}}
 */
export const refusedAs = (error, code) => error instanceof Refusal && error.code === code;

/** @type {Set<object>} */
const unanswered = new Set();
let clockSkew = 0;

export const isDisconnected = () => unanswered.size > 0;

/** The time on the server, whose clock sets the deadlines. */
export const serverNow = () => Date.now() + clockSkew;

/** Works on plain HTTP too, where crypto.randomUUID is missing. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @typedef {{body?: object, token?: string, key?: string, signal?: AbortSignal}} Options */

/**
 * Sends the request again and again until the server answers, so it must be safe to repeat: commands bring a key.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function request(method, path, options = {}) {
  const ticket = {};
  try {
    for (let attempt = 0; ; attempt++) {
      const answer = await send(method, path, options).catch(() => null);
      options.signal?.throwIfAborted();
      if (!answer || UNAVAILABLE.includes(answer.status)) {
        unanswered.add(ticket);
        redraw();
        await pause(Math.min(250 * 2 ** attempt, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2), options.signal);
      } else if (answer.status === 429 && method === "GET") {
        // Nobody chose to read, so there is nobody to tell to slow down.
        await pause((answer.retryAfter || 1) * 1000, options.signal);
      } else if (answer.status === 429 && answer.retryAfter <= LONGEST_QUIET_WAIT_S && attempt < 3) {
        await pause(answer.retryAfter * 1000, options.signal);
      } else if (answer.status >= 400) {
        throw new Refusal(answer.body ?? {});
      } else {
        return answer.body;
      }
    }
  } finally {
    if (unanswered.delete(ticket)) redraw();
  }
}

/**
 * @template T
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const read = (path, signal) => request("GET", path, { signal });

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 */
async function send(method, path, { body, token, key, signal }) {
  const timeout = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await fetch(API + path, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
    },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  noteServerTime(response.headers.get("Date"));
  return {
    status: response.status,
    retryAfter: Number(response.headers.get("Retry-After") ?? 1),
    body: response.headers.get("Content-Type")?.includes("json") ? await response.json() : null,
  };
}

/** @param {string | null} date */
function noteServerTime(date) {
  // The header has whole seconds, so a small difference says nothing.
  const skew = Date.parse(date ?? "") + 500 - Date.now();
  clockSkew = Math.abs(skew) > 2000 ? skew : 0;
}
