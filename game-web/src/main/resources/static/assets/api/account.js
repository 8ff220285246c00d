/** @import { Options } from "./http.js" */
/** @import { Player } from "./types.js" */
import { announce } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { forgetPlayersData, load, onChangeElsewhere, save } from "../shell/storage.js";
import { randomKey, refusedAs, request } from "./http.js";
import { inventName } from "./names.js";

/** @typedef {{id: string, name: string, token: string}} Account */

/** @returns {Account | null} */
const stored = () => load("account", null);

let account = stored();
let session = new AbortController();
const changes = new EventTarget();
if (!account) forgetPlayersData();

/** The player at this browser, or null: watching needs no account, so there is none until the first command. */
export const me = () => account;

/** Aborts when this browser becomes another player, or nobody. */
export const accountChanged = () => session.signal;

/**
 * @param {(before: Account | null) => void} listener called for a new name too
 * @param {AbortSignal} [signal]
 */
export function onAccountChange(listener, signal) {
  changes.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

function adoptStored() {
  const before = account;
  if (JSON.stringify(before) === JSON.stringify(stored())) return;
  account = stored();
  if (before?.token !== account?.token) {
    const ended = session;
    session = new AbortController();
    ended.abort();
  }
  changes.dispatchEvent(new CustomEvent("change", { detail: before }));
  redraw();
}
onChangeElsewhere("account", adoptStored);

/** @param {Account | null} next */
export function become(next) {
  if (stored()?.id !== next?.id) forgetPlayersData();
  save("account", next && { id: next.id, name: next.name, token: next.token });
  adoptStored();
}

export const signOut = () => become(null);

/** @param {string} token one that the server does not know. It is dropped, unless another has taken its place */
export function keyRefused(token) {
  const refused = stored();
  if (refused?.token !== token) return;
  signOut();
  announce(`The sign-in key for ${refused.name} no longer works, so you are signed out.`);
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Account>}
 */
export async function signedIn(signal) {
  for (let taken = 0; !account; taken++) {
    await register(load("application", null) ?? { name: inventName(taken), token: randomKey() }, signal).catch(
      (error) => refusedAs(error, "name-taken") || Promise.reject(error),
    );
  }
  return account;
}

/**
 * @param {{name: string, token: string}} body
 * @param {AbortSignal} [signal]
 */
export async function register(body, signal) {
  // Kept until it is answered, so that a reload or a second tab repeats it rather than making another player.
  save("application", body);
  try {
    /** @type {Player} */
    const player = await request("POST", "/players", { body, signal });
    if (!stored()) become({ ...player, token: body.token });
    adoptStored();
  } finally {
    save("application", null);
  }
}

/**
 * Does something as the present player, and gives up when the browser is no longer theirs.
 * @template T
 * @param {(token: string, signal: AbortSignal) => Promise<T>} action
 * @param {AbortSignal} [signal]
 */
export async function asMe(action, signal) {
  const { token } = await signedIn(signal);
  try {
    return await action(token, AbortSignal.any([accountChanged(), ...(signal ? [signal] : [])]));
  } catch (error) {
    if (!refusedAs(error, "unauthenticated")) throw error;
    keyRefused(token);
    throw new DOMException("Signed out", "AbortError");
  }
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export const requestAsMe = (method, path, options) =>
  asMe((token, signal) => request(method, path, { ...options, token, signal }), options?.signal);
