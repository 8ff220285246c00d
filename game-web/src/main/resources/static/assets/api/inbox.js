// The player's games and invitations. Without a socket, the leading tab reads the stream and passes it on to the others.
/** @import { Socket } from "./socket.js" */
/** @import { Game, GameList } from "./types.js" */
import { announce, report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { FRAMED, pathOf, ROOT } from "../shell/root.js";
import { accountChanged, me, onOtherPlayer, tokenChanged, workingToken } from "./account.js";
import { listen } from "./event-stream.js";
import { presentGame } from "./history.js";
import { hasSocket, hurryWhile, line } from "./line.js";
import { pause } from "./pause.js";
import { checkAccount } from "./profile.js";
import { read } from "./requests.js";
import { role } from "./tabs.js";

/** @typedef {{game?: Game, cursor?: string}} Delivery with no game, it says that a list begins */

// A stream begins with every unfinished game, but does not say where that list ends.
const LIST_ARRIVES_WITHIN_MS = 2000;

/** @type {Map<string, Game>} */
const games = new Map();
/** @type {Set<(game: Game, before?: Game) => void>} */
const listeners = new Set();
/** @type {Set<string>} The games that the present stream has not mentioned. The server may have lost them, or moves. */
let unconfirmed = new Set();
/** @type {string[]} */
let fromEarlierVisit = [];
const otherTabs = FRAMED ? null : new BroadcastChannel(`noughts${ROOT}.inbox`);
/** @type {string | undefined} */
let lastCursor;

/** The unfinished ones and those that have ended lately, latest change first. */
export const ownGames = () => [...games.values()].sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));

export const openGames = () => ownGames().filter((game) => !game.result);

/** @param {Game} game */
export const isSeek = ({ status, opponent }) => status === "waiting" && opponent === "anyone";

/**
 * @param {(game: Game, before?: Game) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onOwnGame(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {Game} game */
export const isMine = ({ host, players, invited }) =>
  [host, players.X?.id, players.O?.id, invited?.id].includes(me()?.id ?? "");

/**
 * @param {Game} game
 * @param {boolean} [whatever] whether it holds even if a later version is known
 */
export function receive(game, whatever) {
  if (!isMine(game)) return;
  const before = games.get(game.id);
  if (whatever || game.version >= (before?.version ?? 0)) games.set(game.id, game);
  listeners.forEach((listener) => listener(game, before));
  redraw();
}

/**
 * For a choice that rests on the player's games, and cannot wait for a list whose end is unknown.
 * @param {AbortSignal} signal
 */
export async function readOpenGames(signal) {
  const player = me()?.id;
  if (!player) return;
  /** @type {GameList[]} */
  const lists = await Promise.all(
    ["playing", "waiting"].map((status) => read(`/games?player=${player}&status=${status}`, signal)),
  );
  lists.flatMap((list) => list.games).forEach((game) => receive(game));
}

/** @param {Delivery} delivery */
function take({ game, cursor }) {
  if (!game) return void checkWhatIsLeftOut().catch(report);
  if (isMine(game)) lastCursor = cursor ?? lastCursor;
  receive(game, unconfirmed.delete(game.id));
}

/** @param {Delivery} delivery */
function deliver(delivery) {
  take(delivery);
  if (role().leading) otherTabs?.postMessage(delivery);
}

/** Emptying the list instead would take a button from under the pointer. */
async function checkWhatIsLeftOut() {
  const doubted = (unconfirmed = new Set([...games.keys(), ...fromEarlierVisit]));
  await pause(LIST_ARRIVES_WITHIN_MS);
  for (const id of doubted) {
    const known = games.get(id);
    if (doubted !== unconfirmed || known?.result) continue;
    const game = await presentGame(id);
    if (games.get(id) !== known) continue;
    if (game && isMine(game)) receive(game, true);
    else if (games.delete(id) && pathOf() !== `/games/${id}`) announce("The server has lost a game of yours.");
    redraw();
  }
  if (doubted === unconfirmed) fromEarlierVisit = [];
}

/** @param {string[]} awaited games that may have ended while no page was open */
export async function followInbox(awaited) {
  fromEarlierVisit = awaited;
  otherTabs?.addEventListener("message", ({ data }) => hasSocket() || take(data));
  hurryWhile(() => openGames().some((game) => game.deadline || isSeek(game)));
  onOtherPlayer(() => {
    games.clear();
    unconfirmed = new Set((fromEarlierVisit = []));
    lastCursor = undefined;
  });
  for (;;) {
    const { socket, changed } = await line();
    const token = workingToken();
    const signal = AbortSignal.any([changed, accountChanged()]);
    if (!token) await pause(Infinity, tokenChanged());
    else if (socket) await bySocket(socket, signal);
    else await byStream(token, AbortSignal.any([signal, role().changed]));
  }
}

/**
 * @param {Socket} socket
 * @param {AbortSignal} signal
 */
async function bySocket(socket, signal) {
  socket.onPush("game", ({ body, cursor }) => deliver({ game: body, cursor }), signal);
  const answer = await socket.ask({ type: "follow", after: lastCursor });
  if (answer?.status === 200) deliver({});
  else socket.close();
  await pause(Infinity, signal);
}

/**
 * @param {string} token
 * @param {AbortSignal} signal
 */
async function byStream(token, signal) {
  if (!role().leading) return pause(Infinity, signal);
  await listen("/me/stream", { token, lastId: lastCursor, signal, onOpen: () => deliver({}) }, (data, cursor) =>
    deliver({ game: JSON.parse(data), cursor }),
  );
  await pause(1000, signal);
  // Waits out an outage, or finds that the key was withdrawn. After any other refusal, slow down.
  await checkAccount(signal).catch(() => pause(10_000, signal));
}
