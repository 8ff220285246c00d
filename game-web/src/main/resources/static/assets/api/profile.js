// Changing the account, and keeping up with what other devices change.
/** @import { Account, Via } from "./account.js" */
/** @import { Player } from "./types.js" */
import { become, me, signOut, tokenRefused, workingToken } from "./account.js";
import { randomKey, refusedAs, request } from "./http.js";
import { readInstallation, readsArePublic } from "./installation.js";
import { DELETED } from "./names.js";
import { pause } from "./pause.js";
import { register, requestAsMe } from "./requests.js";

const CHECK_EVERY_MS = 10_000;

/** Anything else could not be sent in a header. */
export const TOKEN = /^[!-~]+$/;

/**
 * Picks up a ban or a rename made on another device, and drops a key that has stopped working.
 * @param {AbortSignal} [signal]
 */
export async function checkAccount(signal) {
  const before = me();
  if (!before || !workingToken()) return;
  /** @type {Player} */
  const player = await requestAsMe("GET", "/me", { signal });
  const changed = player.name !== before.name || player.id !== before.id || !player.banned !== !before.banned;
  if (me() === before && changed) become({ ...before, ...player, banned: player.banned });
}

/** Nothing pushes a new name, so it is asked for while the page is in view. */
export async function followAccount() {
  const check = async () => document.hidden || checkAccount().catch(() => null);
  for (const returning of ["focus", "visibilitychange"]) addEventListener(returning, check);
  for (;;) await pause(CHECK_EVERY_MS).then(check);
}

/**
 * @param {string} token
 * @param {AbortSignal} [signal]
 * @param {Via} [via]
 */
export async function signIn(token, signal, via) {
  /** @type {Player} */
  const player = await request("GET", "/me", { token, signal });
  signal?.throwIfAborted();
  become({ ...player, token, via });
}

/**
 * A dead connection may yet deliver what it was given, so a change goes out only after something has come back.
 * @param {AbortSignal} signal
 */
export const signOfLife = (signal) => readInstallation(signal);

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function rename(name, signal) {
  await signOfLife(signal);
  if (!me()) return register({ name, token: randomKey() }, signal);
  /** @type {Player} */
  const player = await requestAsMe("PATCH", "/me", { body: { name }, signal });
  const account = me();
  if (account?.id === player.id) become({ ...account, name: player.name });
}

/**
 * @param {Account} leaving the account that the person was asked about, whoever the browser is by now
 * @param {AbortSignal} signal
 */
export async function deleteAccount({ id, name, token, via }, signal) {
  await signOfLife(signal);
  try {
    // A provider's token may have expired since the question.
    await (via && me()?.id === id
      ? requestAsMe("DELETE", "/me", { signal })
      : request("DELETE", "/me", { token, signal }));
  } catch (error) {
    if (!refusedAs(error, "unauthenticated")) throw error;
    // A repeat is told this too, when the first answer was lost.
    if (!readsArePublic()) {
      tokenRefused(token);
      throw new Error(`The sign-in key no longer works: ${name} is deleted, or has a new key.`, { cause: error });
    }
    /** @type {Player} */
    const player = await request("GET", `/players/${id}`, { signal });
    if (player.name !== DELETED) {
      tokenRefused(token);
      throw new Error(`${name} was not deleted: the sign-in key no longer works. Sign in with the new one.`, {
        cause: error,
      });
    }
  }
  if (me()?.id === id) signOut();
}
