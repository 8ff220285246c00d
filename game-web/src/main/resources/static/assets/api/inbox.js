// The player's unfinished games and invitations. The leading tab reads the stream and passes it on to the others.
/** @import { Game, Player } from "./types.js" */
import { notify, report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { accountChanged, checkAccount, me } from "./account.js";
import { listen } from "./event-stream.js";
import { presentGame } from "./history.js";
import { pause } from "./pause.js";
import { role } from "./tabs.js";

/** @typedef {{player: string, game: Game, id: string | undefined}} Delivery */

// A stream begins with every unfinished game, but does not say where that list ends.
const LIST_ARRIVES_WITHIN_MS = 2000;
const OPENED = "opened";

/** @type {Map<string, Game>} */
const games = new Map();
/** @type {Set<(game: Game) => void>} */
const listeners = new Set();
/** @type {Set<string>} The games that the present stream has not mentioned. The server may have lost them, or moves. */
let unconfirmed = new Set();
const openings = new EventTarget();
const otherTabs = new BroadcastChannel("noughts.inbox");
/** @type {string | undefined} */
let lastId;

export const openGames = () =>
  [...games.values()].filter((game) => !game.result).sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));

/**
 * @param {(game: Game) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onOwnGame(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * @param {() => void} listener called when any tab opens the stream, as after a break
 * @param {AbortSignal} signal
 */
export const onInboxOpened = (listener, signal) => openings.addEventListener(OPENED, listener, { signal });

/** @param {Delivery} delivery */
function receive({ player, game, id }) {
  if (player !== me()?.id) return;
  lastId = id ?? lastId;
  if (unconfirmed.delete(game.id) || game.version >= (games.get(game.id)?.version ?? 0)) games.set(game.id, game);
  listeners.forEach((listener) => listener(game));
  redraw();
}

/** Checks what the new stream leaves out. Emptying the list instead would take a button from under the pointer. */
async function opened() {
  const doubted = (unconfirmed = new Set(games.keys()));
  openings.dispatchEvent(new Event(OPENED));
  await pause(LIST_ARRIVES_WITHIN_MS);
  for (const known of openGames()) {
    if (doubted !== unconfirmed || !doubted.has(known.id)) continue;
    const game = await presentGame(known.id);
    if (games.get(known.id) !== known) continue;
    if (game && [game.players.X, game.players.O, game.invited].some(isMineOrGuest)) {
      games.set(game.id, game);
    } else {
      games.delete(known.id);
      if (location.pathname !== `/games/${known.id}`) notify("The server has lost a game of yours.");
    }
    redraw();
  }
}

/** @param {Player | null} player */
const isMineOrGuest = (player) => !!player && (player.id === me()?.id || player.kind === "guest");

export async function followInbox() {
  otherTabs.onmessage = ({ data }) => (data === OPENED ? opened().catch(report) : receive(data));
  for (;;) {
    await followUntil(accountChanged());
    games.clear();
    lastId = undefined;
    redraw();
  }
}

/** @param {AbortSignal} signedOut */
async function followUntil(signedOut) {
  const account = me();
  while (!signedOut.aborted) {
    const { leading, changed } = role();
    const signal = AbortSignal.any([signedOut, changed]);
    if (!account || !leading) {
      await pause(60_000, signal);
      continue;
    }
    const onOpen = () => {
      opened().catch(report);
      otherTabs.postMessage(OPENED);
    };
    await listen("/me/stream", { token: account.token, lastId, signal, onOpen }, (data, id) => {
      const delivery = { player: account.id, game: JSON.parse(data), id };
      receive(delivery);
      otherTabs.postMessage(delivery);
    });
    await pause(1000, signal);
    // Waits out an outage, or finds that the key was withdrawn. After any other refusal, slow down.
    if (!signal.aborted) await checkAccount().catch(() => pause(10_000, signal));
  }
}
