// A move is saved until it is answered, so that one cut off by a reload is still played, or reported.
/** @import { Game, Mark } from "./types.js" */
import { runErrand } from "../shell/errands.js";
import { announce, messageOf, wasCancelled } from "../shell/notices.js";
import { load, save } from "../shell/storage.js";
import { send } from "./commands.js";
import { randomKey, refusedAs } from "./http.js";

/** @typedef {{game: string, version: number, square: number, mark: Mark, key: string}} Move */

/** @type {Map<string, Move>} By game. */
const underWay = new Map();

/** @returns {Move[]} */
const saved = () => load("unsent", []);

/** @param {Game} game */
export function pendingMove({ id, version }) {
  const move = underWay.get(id);
  return move?.version === version ? move : null;
}

/**
 * @param {Game} game
 * @param {number} square
 * @param {Mark} mark
 */
export function play({ id, version }, square, mark) {
  const move = { game: id, version, square, mark, key: randomKey() };
  save("unsent", [...saved(), move]);
  return deliver(move);
}

export const resumeMoves = () => saved().forEach(deliver);

/**
 * @param {Move} move
 * @returns {Promise<boolean>} whether it was played
 */
async function deliver(move) {
  const { game, version, square, key } = move;
  underWay.set(game, move);
  try {
    const sending = send({ type: "move", game, body: { square, expectedVersion: version }, key });
    await runErrand({ topic: key, label: "Sending your move…", final: true }, () => sending);
    return true;
  } catch (error) {
    if (refusedAs(error, "version-conflict")) announce("The game had moved on, so your move was not played.");
    else if (!wasCancelled(error)) announce(`Your move was not played. ${messageOf(error)}`);
    return false;
  } finally {
    if (underWay.get(game) === move) underWay.delete(game);
    save(
      "unsent",
      saved().filter((other) => other.key !== key),
    );
  }
}
