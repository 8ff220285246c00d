// Changing the account, and keeping up with what other devices change.
/** @import { Account } from "./account.js" */
/** @import { Player } from "./types.js" */
import { become, keyRefused, me, register, requestAsMe, signOut } from "./account.js";
import { randomKey, read, refusedAs, request } from "./http.js";
import { DELETED } from "./names.js";
import { pause } from "./pause.js";

const CHECK_EVERY_MS = 10_000;

/**
 * Picks up a rename made on another device, and drops a key that has stopped working.
 * @param {AbortSignal} [signal]
 */
export async function checkAccount(signal) {
  const before = me();
  if (!before) return;
  /** @type {Player} */
  const player = await requestAsMe("GET", "/me", { signal });
  if (me() === before) become({ ...player, token: before.token });
}

/** Nothing pushes a new name, so it is asked for while the page is in view. */
export async function followAccount() {
  const check = async () => document.hidden || checkAccount().catch(() => null);
  for (const returning of ["focus", "visibilitychange"]) addEventListener(returning, check);
  for (;;) await pause(CHECK_EVERY_MS).then(check);
}

/**
 * @param {string} token
 * @param {AbortSignal} signal
 */
export async function signIn(token, signal) {
  /** @type {Player} */
  const player = await request("GET", "/me", { token, signal });
  become({ ...player, token });
}

/**
 * A dead connection may yet deliver what it was given, so a change goes out only after something has come back.
 * @param {AbortSignal} signal
 */
const signOfLife = (signal) => read("/players/computer-classic", signal);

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
export async function deleteAccount({ id, name, token }, signal) {
  await signOfLife(signal);
  try {
    await request("DELETE", "/me", { token, signal });
  } catch (error) {
    if (!refusedAs(error, "unauthenticated")) throw error;
    // A repeat is told this too, when the first answer was lost.
    /** @type {Player} */
    const player = await read(`/players/${id}`, signal);
    if (player.name !== DELETED) {
      keyRefused(token);
      throw new Error(`${name} was not deleted: the sign-in key no longer works. Sign in with the new one.`, {
        cause: error,
      });
    }
  }
  if (me()?.id === id) signOut();
}
