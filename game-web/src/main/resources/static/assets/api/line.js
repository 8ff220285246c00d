// Keeps a socket open, signed in as this browser's player. Whenever there is none, as behind a proxy that refuses it,
// the page uses HTTP and its streams.
import { accountChanged, tokenChanged, tokenRefused, workingToken } from "./account.js";
import { reportSilence } from "./http.js";
import { readsArePublic } from "./installation.js";
import { pause } from "./pause.js";
import { noteSilence } from "./retries.js";
import { Socket } from "./socket.js";

/** @typedef {{socket: Socket | null, changed: AbortSignal}} Line */

// With a clock running, silence is noticed within the sum of the first three.
const LOOK_EVERY_MS = 500;
const QUIET_IN_A_HURRY_MS = 1500;
const PATIENCE_MS = 2500;
const QUIET_MS = 10_000;
const LONGEST_BACKOFF_MS = 30_000;
const PROVEN_AFTER_MS = 3000;

/** @type {Line | null} Null during the first try at a socket, which is worth waiting for. */
let current = null;
let term = new AbortController();
/** @type {Set<() => boolean>} */
const reasonsToHurry = new Set();

/** @returns {Promise<Line>} */
export async function line() {
  while (!current) await pause(Infinity, term.signal);
  return current;
}

export const hasSocket = () => !!current?.socket;

/**
 * Has silence noticed quickly while the condition holds.
 * @param {() => boolean} condition
 * @param {AbortSignal} [signal]
 */
export function hurryWhile(condition, signal) {
  reasonsToHurry.add(condition);
  signal?.addEventListener("abort", () => reasonsToHurry.delete(condition));
}

/** @param {Socket | null | undefined} socket undefined while that is being found out */
function change(socket) {
  if (socket === current?.socket) return;
  const ended = term;
  term = new AbortController();
  current = socket === undefined ? null : { socket, changed: term.signal };
  ended.abort();
}

export async function keepLineOpen() {
  for (let failures = 0; ;) {
    while (!workingToken() && !readsArePublic()) await pause(Infinity, tokenChanged());
    const [playerChanged, otherToken] = [accountChanged(), tokenChanged()];
    const socket = new Socket();
    const began = performance.now();
    playerChanged.addEventListener("abort", () => socket.close(), { signal: socket.ended });
    renewOn(socket);
    let proven = false;
    if (await greet(socket, PATIENCE_MS * Math.min(1 + failures, 4))) {
      const greeted = performance.now();
      // At once, so that nothing is sent as a player who has just been replaced.
      socket.ended.addEventListener("abort", () => change(undefined));
      noteSilence(false);
      change(socket);
      await listenForSilence(socket, Math.max(PATIENCE_MS, greeted - began));
      proven = performance.now() - greeted > PROVEN_AFTER_MS;
    }
    socket.close();
    failures = proven || otherToken.aborted ? 0 : failures + 1;
    if (failures === 0) continue;
    change(null);
    await pause(Math.min(500 * 2 ** failures, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2), otherToken);
  }
}

/**
 * @param {Socket} socket
 * @param {number} patience
 */
async function greet(socket, patience) {
  const timer = setTimeout(() => socket.close(), patience);
  await Promise.all([socket.ping(), hello(socket)]);
  clearTimeout(timer);
  return !socket.ended.aborted;
}

/**
 * Gives the socket the player's token, if there is one, and closes it unless that is taken.
 * @param {Socket} socket
 */
async function hello(socket) {
  const token = workingToken();
  if (!token) return;
  const answer = await socket.ask({ type: "hello", token });
  if (answer?.status === 401) tokenRefused(token);
  if (answer?.status !== 200) socket.close();
}

/**
 * Says hello again with each new token, before anything that waited for it is sent.
 * @param {Socket} socket
 */
function renewOn(socket) {
  const renew = () => {
    hello(socket);
    renewOn(socket);
  };
  tokenChanged().addEventListener("abort", renew, { signal: socket.ended });
}

/**
 * Returns when the socket has ended.
 * @param {Socket} socket
 * @param {number} patience
 */
async function listenForSilence(socket, patience) {
  // The monotonic timer may have stood still while the device slept.
  const doubt = () => (socket.heardAt = -Infinity);
  for (const waking of ["online", "visibilitychange"]) addEventListener(waking, doubt, { signal: socket.ended });

  while (!socket.ended.aborted) {
    const { heardAt, awaitsAnswer } = socket;
    const hurry = awaitsAnswer || [...reasonsToHurry].some((holds) => holds());
    socket.probed = hurry && patience === PATIENCE_MS;
    if (performance.now() - heardAt >= (hurry ? QUIET_IN_A_HURRY_MS : QUIET_MS)) {
      const answered = await Promise.race([socket.ping(), pause(patience)]);
      if (answered === undefined && socket.heardAt <= heardAt) return reportSilence();
    }
    await pause(LOOK_EVERY_MS, socket.ended);
  }
}
