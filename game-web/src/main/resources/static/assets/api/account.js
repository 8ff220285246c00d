// Who plays at this browser. Three can say so, and the first that does is followed: the page around a frame, the
// installation's sign-in provider, and a key that the browser has saved. None overwrites another.
import { announce } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { FRAMED } from "../shell/root.js";
import { forgetPlayersData, keepPlayersDataApart, load, onChangeElsewhere, save } from "../shell/storage.js";
import { installation } from "./installation.js";

/** @typedef {"parent" | "provider"} Via who hands out a player's tokens, which expire. A saved key has nobody */
/** @typedef {{id: string, name: string, bot?: boolean, banned?: boolean, token: string, via?: Via}} Account */

/** @type {Account | null | undefined} Null while the parent is awaited; undefined when it leaves this to the page. */
let fromParent = FRAMED ? null : undefined;

/** @type {(via?: Via) => Account | null} */
const kept = (via) => (via === "parent" ? (fromParent ?? null) : load(via ? "session" : "account", null));

/** @type {Account | null} */
let account = null;
/** The token that the server has refused, and that is waiting to be renewed. */
let lapsed = "";
/** @type {string | undefined} */
let working;
let playersTerm = new AbortController();
let tokensTerm = new AbortController();
const changes = new EventTarget();

/** The player at this browser, or null: watching needs no account, so there is none until the first command. */
export const me = () => account;

/** The player's token, unless it is known not to work. */
export const workingToken = () => working;

/** Whether it is for the page around this frame to say who plays. */
export const followsParent = () => fromParent !== undefined;

export const mayRegister = () => installation.registration === "open" && !followsParent();

/** Whether there is a player, or the first command can make one. */
export const mayPlay = () => !!account || mayRegister();

export const isBanned = () => !!account?.banned;

/** Aborts when this browser becomes another player, or nobody. */
export const accountChanged = () => playersTerm.signal;

/** Aborts then too, and when the token is refused or renewed. */
export const tokenChanged = () => tokensTerm.signal;

/**
 * @param {(before: Account | null) => void} listener called for a new name too, and when a ban begins or ends
 * @param {AbortSignal} [signal]
 */
export function onAccountChange(listener, signal) {
  changes.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/**
 * @param {(before: Account | null) => void} listener
 * @param {AbortSignal} [signal]
 */
export const onOtherPlayer = (listener, signal) =>
  onAccountChange((before) => before?.id !== account?.id && listener(before), signal);

/** Takes up what is kept, which another tab may have changed. */
export function adoptKept() {
  const [before, worked] = [account, working];
  const next = followsParent() ? kept("parent") : (kept("provider") ?? kept());
  if (JSON.stringify(before) !== JSON.stringify(next)) account = next;
  working = account?.token === lapsed ? undefined : account?.token;
  keepPlayersDataApart(account?.via && account.id);

  const otherPlayer = before?.id !== account?.id;
  const ended = [];
  if (otherPlayer) {
    ended.push(playersTerm);
    playersTerm = new AbortController();
  }
  if (otherPlayer || worked !== working) {
    ended.push(tokensTerm);
    tokensTerm = new AbortController();
  }
  ended.forEach((term) => term.abort());
  if (otherPlayer || before?.name !== account?.name || !!before?.banned !== isBanned()) {
    changes.dispatchEvent(new CustomEvent("change", { detail: before }));
  }
  redraw();
}

/**
 * @param {Via | undefined} via
 * @param {Account | null | undefined} next
 */
function keep(via, next) {
  const before = kept(via);
  if (before?.id !== next?.id && (before || !via)) forgetPlayersData(via && before?.id);
  if (via === "parent") fromParent = next;
  else save(via ? "session" : "account", next);
  adoptKept();
}

/** @param {Account} player with a token that the server has just taken */
export function become({ id, name, bot, banned, token, via }) {
  if (token === lapsed) lapsed = "";
  keep(via, { id, name, bot, banned, token, via });
}

export const signOut = () => keep(account?.via, null);

/** @param {boolean} follow whether the frame waits for its parent's token, or is a page like any other */
export const followParent = (follow) => keep("parent", follow ? fromParent || null : undefined);

/** @param {string} token one that the server does not take. Nothing happens if another has taken its place */
export function tokenRefused(token) {
  adoptKept();
  if (account?.token !== token) return;
  const { name, via } = account;
  if (via) {
    lapsed = token;
    return adoptKept();
  }
  signOut();
  announce(`The sign-in key for ${name} no longer works, so you are signed out.`);
}

if (!kept()) forgetPlayersData();
adoptKept();
onChangeElsewhere("account", adoptKept);
onChangeElsewhere("session", adoptKept);
