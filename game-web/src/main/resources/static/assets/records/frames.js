// A recorded game in the shapes that the API gives a stored one, so that the same views show both.
/** @import { Frame, Game, Mark, Player, RecordedGame } from "../api/types.js" */
import { markName } from "../board/marks.js";
import { boardOf, moverOf } from "../board/squares.js";
import { ending } from "../board/words.js";

/** In place of the reason for a result that the moves do not show. */
const STATED = "as recorded";

/**
 * @param {RecordedGame} record
 * @param {number} count how many of its moves have been played
 * @returns {Game}
 */
function gameAfter({ size, rule, moves, players, line }, count) {
  const played = moves.slice(0, count);
  const decided = count === moves.length && (line.length > 0 || count === size.rows * size.columns);
  /** @type {(mark: Mark) => Player} */
  const player = (mark) => ({ id: "", name: players[mark] ?? markName(mark), kind: "guest" });
  return {
    id: "",
    version: count,
    status: "playing",
    size,
    rule,
    players: { X: player("X"), O: player("O") },
    invited: null,
    first: "X",
    turn: decided ? null : moverOf("X", count),
    board: boardOf(size, "X", played),
    moves: played,
    result: null,
    moveSeconds: null,
    deadline: null,
    previous: null,
    next: null,
    updatedAt: "",
    opponent: "guest",
    host: "",
  };
}

/**
 * @param {RecordedGame} record
 * @returns {Game}
 */
export function finalGame(record) {
  const { moves, winner, drawn, line } = record;
  const game = gameAfter(record, moves.length);
  if (!winner && !drawn) return game;
  const reason = game.turn ? STATED : winner ? "line" : "full-board";
  return { ...game, status: winner ? "won" : "drawn", turn: null, result: { winner, reason, line } };
}

/**
 * @param {RecordedGame} record
 * @returns {[Frame, ...Frame[]]}
 */
export function framesOf(record) {
  /** @type {(type: string, game: Game, data?: Frame["event"]["data"]) => Frame} */
  const frame = (type, game, data = {}) => ({ event: { version: game.version, type, data }, game });
  const moves = record.moves.map((square, before) =>
    frame("Move", gameAfter(record, before + 1), { square, mark: moverOf("X", before) }),
  );
  const last = finalGame(record);
  return [frame("Start", gameAfter(record, 0)), ...moves, ...(last.result ? [frame("Result", last)] : [])];
}

/** @param {Game} game */
export const recordedEnding = (game) => ({
  ...ending(game),
  ...(game.result?.reason === STATED && { detail: "So the record says. The board is still undecided." }),
});
