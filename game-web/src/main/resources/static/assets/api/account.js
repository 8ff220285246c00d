/** @import { Options } from "./http.js" */
/** @import { Player } from "./types.js" */
import { notify } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { load, onChangeElsewhere, save } from "../shell/storage.js";
import { randomKey, refusedAs, request } from "./http.js";
import { inventName } from "./names.js";

/** @typedef {{id: string, name: string, token: string}} Account */

/** @returns {Account | null} */
const stored = () => load("account", null);

let account = stored();
let session = new AbortController();
/** @type {Promise<Account> | null} */
let registration = null;

/** The player at this browser, or null: watching needs no account, so there is none until the first command. */
export const me = () => account;

/** Aborts when this browser becomes another player, or nobody. */
export const accountChanged = () => session.signal;

function adoptStored() {
  const before = account;
  account = stored();
  if (before?.token !== account?.token) {
    const ended = session;
    session = new AbortController();
    ended.abort();
  }
  redraw();
}
onChangeElsewhere("account", adoptStored);

/** @param {Account | null} next */
function become(next) {
  save("account", next && { id: next.id, name: next.name, token: next.token });
  adoptStored();
}

/** @returns {Promise<Account>} */
export async function signedIn() {
  return account ?? (registration ??= register().finally(() => (registration = null)));
}

async function register() {
  for (let taken = 0; ; taken++) {
    // Kept until it is answered, so that a reload or a second tab repeats it rather than making another player.
    const body = load("application", null) ?? { name: inventName(taken), token: randomKey() };
    save("application", body);
    try {
      /** @type {Player} */
      const player = await request("POST", "/players", { body });
      const registered = { ...player, token: body.token };
      become(registered);
      return registered;
    } catch (error) {
      if (!refusedAs(error, "name-taken")) throw error;
    } finally {
      save("application", null);
    }
  }
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function requestAsMe(method, path, options) {
  const { token } = await signedIn();
  return request(method, path, { ...options, token });
}

/** Picks up a rename made on another device, and drops a key that has stopped working. */
export async function checkAccount() {
  if (!account) return;
  const { token, name } = account;
  try {
    /** @type {Player} */
    const player = await request("GET", "/me", { token });
    if (account?.token === token) become({ ...player, token });
  } catch (error) {
    if (!refusedAs(error, "unauthenticated")) throw error;
    if (account?.token !== token) return;
    become(null);
    notify(`The sign-in key for ${name} no longer works, so you are signed out.`);
  }
}

/** @param {string} token */
export async function signIn(token) {
  /** @type {Player} */
  const player = await request("GET", "/me", { token });
  become({ ...player, token });
}

/** @param {string} name */
export async function rename(name) {
  await requestAsMe("PATCH", "/me", { body: { name } });
  await checkAccount();
}

export async function deleteAccount() {
  try {
    await requestAsMe("DELETE", "/me");
  } catch (error) {
    // What a repeat is told when the first answer was lost.
    if (!refusedAs(error, "unauthenticated")) throw error;
  }
  become(null);
}
