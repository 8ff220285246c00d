// The player's unfinished games and invitations. The leading tab reads the stream and passes it on to the others.
/** @import { Game } from "./types.js" */
import { redraw } from "../shell/redraw.js";
import { accountChanged, checkAccount, me } from "./account.js";
import { listen } from "./event-stream.js";
import { pause } from "./pause.js";
import { role } from "./tabs.js";

/** @typedef {{player: string, game: Game, id: string | undefined}} Delivery */

/** @type {Map<string, Game>} */
const games = new Map();
/** @type {Set<(game: Game) => void>} */
const listeners = new Set();
const otherTabs = new BroadcastChannel("noughts.inbox");
/** @type {string | undefined} */
let lastId;

export const openGames = () =>
  [...games.values()].filter((game) => !game.result).sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));

/**
 * @param {(game: Game) => void} listener
 * @param {AbortSignal} signal
 */
export function onOwnGame(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {Delivery} delivery */
function receive({ player, game, id }) {
  if (player !== me()?.id) return;
  lastId = id ?? lastId;
  if (game.version >= (games.get(game.id)?.version ?? 0)) games.set(game.id, game);
  listeners.forEach((listener) => listener(game));
  redraw();
}

export async function followInbox() {
  otherTabs.onmessage = (message) => receive(message.data);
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
    await listen("/me/stream", { token: account.token, lastId, signal }, (data, id) => {
      const delivery = { player: account.id, game: JSON.parse(data), id };
      receive(delivery);
      otherTabs.postMessage(delivery);
    });
    await pause(1000, signal);
    // Waits out an outage, or finds that the key was withdrawn. After any other refusal, slow down.
    if (!signal.aborted) await checkAccount().catch(() => pause(10_000, signal));
  }
}
