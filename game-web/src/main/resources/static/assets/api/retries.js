import { redraw } from "../shell/redraw.js";
import { pause } from "./pause.js";

const UNAVAILABLE = [502, 503, 504];
const LONGEST_BACKOFF_MS = 3000;
const LONGEST_QUIET_WAIT_S = 3;

/** @typedef {{status: number, body: any, retryAfter?: number}} Answer */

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

/** @type {Map<object, string | undefined>} With what the server itself waits for, if it said. */
const unanswered = new Map();
let silent = false;

export const isDisconnected = () => silent || unanswered.size > 0;

/** Whether it is the server that waits, for the keys that check a JWT. */
export const awaitsProvider = () => [...unanswered.values()].includes("identity-provider");

/** @param {boolean} now true when a connection has gone silent, and false when the server is heard again */
export function noteSilence(now) {
  if (silent !== now) redraw();
  silent = now;
}

/**
 * Tries again and again until the server answers, so what is sent must be safe to repeat: commands bring a key.
 * @template T
 * @param {(failures: number) => Promise<Answer | null>} attempt
 * @param {{signal?: AbortSignal, reading?: boolean, impatient?: boolean}} options no attempt begins after the signal
 *   aborts. To the impatient, the server's own "unavailable" is a refusal rather than a lost connection
 * @returns {Promise<T>}
 */
export async function untilAnswered(attempt, { signal, reading, impatient }) {
  const ticket = {};
  try {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const answer = await attempt(failures);
      const retryAfter = answer?.retryAfter ?? answer?.body?.retryAfter ?? 1;
      const refused = impatient && answer?.body?.code === "unavailable" && !answer.body.waitingFor;
      if (!answer || (UNAVAILABLE.includes(answer.status) && !refused)) {
        signal?.throwIfAborted();
        unanswered.set(ticket, answer?.body?.waitingFor);
        redraw();
        await pause(Math.min(250 * 2 ** failures, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2), signal);
      } else if (answer.status === 429 && (reading || (retryAfter <= LONGEST_QUIET_WAIT_S && failures < 3))) {
        // Nobody chose to read, so there is nobody to tell to slow down.
        await pause((retryAfter || 1) * 1000, signal);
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
