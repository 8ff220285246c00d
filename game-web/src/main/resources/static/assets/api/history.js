// A server can lose the end of its log, as when a backup is restored. A state that falls short of a known one may also
// just be late, so only a read that began after the known one arrived can tell.
/** @import { Game } from "./types.js" */
import { MARKS } from "../board/marks.js";
import { refusedAs } from "./http.js";
import { read } from "./requests.js";

/**
 * Whether a state of a game is the earlier one, or can follow from it.
 * @param {Game} game
 * @param {Game} earlier
 */
export function continues(game, earlier) {
  const sameResult = game.result?.winner === earlier.result?.winner && game.result?.reason === earlier.result?.reason;
  return (
    game.version >= earlier.version &&
    earlier.moves.every((square, index) => game.moves[index] === square) &&
    MARKS.every((mark) => !earlier.players[mark] || earlier.players[mark].id === game.players[mark]?.id) &&
    (sameResult || (!earlier.result && game.version > earlier.version))
  );
}

/**
 * @param {string} id
 * @param {AbortSignal} [signal]
 * @returns {Promise<Game>}
 */
export const liveGame = (id, signal) => read(`/games/${id}?live=true`, signal);

/**
 * The game as it now is, or null if the server does not have it.
 * @param {string} id
 * @param {AbortSignal} [signal]
 * @returns {Promise<Game | null>}
 */
export async function presentGame(id, signal) {
  try {
    return await liveGame(id, signal);
  } catch (error) {
    if (refusedAs(error, "not-found")) return null;
    throw error;
  }
}
