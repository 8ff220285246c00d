// Requests in the player's name. One that finds its token expired waits for the next, so that nothing is lost.
/** @import { Account } from "./account.js" */
/** @import { Manner, Options } from "./http.js" */
/** @import { Player } from "./types.js" */
import { load, save } from "../shell/storage.js";
import {
  accountChanged,
  adoptKept,
  become,
  mayRegister,
  me,
  tokenChanged,
  tokenRefused,
  workingToken,
} from "./account.js";
import { randomKey, refusedAs, request } from "./http.js";
import { readsArePublic } from "./installation.js";
import { inventName } from "./names.js";
import { pause } from "./pause.js";

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Account>} a new player, if there was none
 */
export async function signedIn(signal) {
  for (let taken = 0; ; taken++) {
    const account = me();
    if (account) return account;
    if (!mayRegister()) throw new Error("Sign in to play.");
    await register(load("application", null) ?? { name: inventName(taken), token: randomKey() }, signal).catch(
      (error) => refusedAs(error, "name-taken") || Promise.reject(error),
    );
  }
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
    if (load("account", null)) adoptKept();
    else become({ ...player, token: body.token });
  } finally {
    save("application", null);
  }
}

/**
 * @template T
 * @param {(token: string) => Promise<T>} action repeated with the next token, if this one is refused
 * @param {AbortSignal | undefined} signal
 * @param {() => Promise<T>} [anonymously] what to do instead of waiting for a token
 */
async function withToken(action, signal, anonymously) {
  for (;;) {
    signal?.throwIfAborted();
    const token = workingToken();
    try {
      if (token) return await action(token);
    } catch (error) {
      const account = me();
      if (account && account.token === token && refusedAs(error, "banned")) become({ ...account, banned: true });
      if (!token || !refusedAs(error, "unauthenticated")) throw error;
      tokenRefused(token);
      continue;
    }
    if (anonymously) return anonymously();
    await pause(Infinity, AbortSignal.any([tokenChanged(), ...(signal ? [signal] : [])]));
  }
}

/**
 * Does something as the present player, and gives up when the browser is no longer theirs.
 * @template T
 * @param {(token: string, signal: AbortSignal) => Promise<T>} action
 * @param {AbortSignal} [signal]
 */
export async function asMe(action, signal) {
  await signedIn(signal);
  const wanted = AbortSignal.any([accountChanged(), ...(signal ? [signal] : [])]);
  return withToken((token) => action(token, wanted), wanted);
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

/**
 * Reads as the player, who is shown a little more than a visitor, or as nobody where that is allowed.
 * @template T
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @param {Manner} [manner]
 * @returns {Promise<T>}
 */
export const read = (path, signal, manner) => look("GET", path, { ...manner, signal });

/**
 * A read whose question needs a body.
 * @template T
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {Manner} [manner]
 * @returns {Promise<T>}
 */
export const ask = (path, body, signal, manner) => look("POST", path, { ...manner, body, signal });

/** @type {<T>(method: string, path: string, options: Options) => Promise<T>} */
function look(method, path, options) {
  /** @param {string} [token] */
  const get = (token) => request(method, path, { ...options, token, reading: true });
  return withToken(get, options.signal, readsArePublic() ? get : undefined);
}
