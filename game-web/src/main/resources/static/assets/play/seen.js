// How much of each of their games the player has seen. It is saved, so that news outlasts a reload, and is told once.
/** @import { Game } from "../api/types.js" */
import { redraw } from "../shell/redraw.js";
import { load, onChangeElsewhere, save } from "../shell/storage.js";
import { isRemote, isTimed } from "./own-games.js";

const TO_THE_END = Number.MAX_SAFE_INTEGER;
const MOST_GAMES = 200;

/** @returns {Record<string, number>} Versions, by game. */
const saved = () => load("seen", {});

let seen = saved();
export function reloadSeen() {
  seen = saved();
  redraw();
}
onChangeElsewhere("seen", reloadSeen);

/** The games whose ending the player has yet to see. */
export const awaitedGames = () => Object.keys(seen).filter((id) => seen[id] !== TO_THE_END);

/** @param {Game} game undefined if this browser never knew it unfinished */
export const seenVersion = ({ id }) => seen[id];

/**
 * @param {Game} game
 * @param {number} version
 */
function note(game, version) {
  const { id } = game;
  // Nothing happens in the other games while the player is away.
  if ((!isRemote(game) && !isTimed(game)) || (seen[id] ?? -1) >= version) return;
  const { [id]: elsewhere = 0, ...others } = saved();
  const entries = [...Object.entries(others), [id, Math.max(version, elsewhere)]];
  save("seen", Object.fromEntries(entries.slice(-MOST_GAMES)));
  reloadSeen();
}

/** @param {Game} game */
export const awaitNewsOf = (game) => note(game, 0);

/** @param {Game} game */
export const markSeen = (game) => note(game, game.result ? TO_THE_END : game.version);
