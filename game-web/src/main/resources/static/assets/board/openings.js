// The squares that a game starts with. They are stored as moves, but neither player has made them.
/** @import { Game, Mark, Size } from "../api/types.js" */
import { other } from "./marks.js";
import { boardOf, coordinate, isThreeByThree, moverOf, squareAt } from "./squares.js";

const SQUARE = /^(?<letter>[a-z])?(?<number>\d+)$/;

/** @param {Pick<Game, "opening">} game */
export const openingLength = ({ opening }) => opening?.length ?? 0;

/** @param {Game} game */
export const movesPlayed = (game) => Math.max(0, game.moves.length - openingLength(game));

/** @param {Game} game who makes the first move of their own */
export const starter = (game) => moverOf(game.first, openingLength(game));

/** @type {(game: Game, mark: Mark) => boolean} */
export const hasPlayed = (game, mark) => movesPlayed(game) > (mark === other(starter(game)) ? 1 : 0);

/**
 * The game as it is shown. The server stores the opening only when play begins.
 * @param {Game} game
 * @returns {Game}
 */
export function withOpening(game) {
  const { size, first, moves, opening = [] } = game;
  return moves.length < opening.length ? { ...game, moves: opening, board: boardOf(size, first, opening) } : game;
}

/** @type {(size: Size, squares: number[]) => string} As `readOpening` takes it. */
export const writeOpening = (size, squares) =>
  squares.map((square) => (isThreeByThree(size) ? square : coordinate(size, square))).join(" ");

/**
 * Reads what was typed, as far as it makes sense. Whether it has already won is for the server to say.
 * @param {Size} size
 * @param {string} typed such as "h8 i9", "H8,I9", "h8i9", or squares' numbers
 * @returns {{squares: number[], problem?: string}}
 */
export function readOpening(size, typed) {
  /** @type {number[]} */
  const squares = [];
  const words = typed.normalize("NFKC").toLowerCase();
  for (const word of words.match(/[a-z]?\d+|[^\s,;_-]+/g) ?? []) {
    const square = squareCalled(size, word);
    const move = `Move ${squares.length + 1} of the opening, “${word}”,`;
    const range = writeOpening(size, [1, size.rows * size.columns]).replace(" ", " to ");
    if (!square) return { squares, problem: `${move} is not a square. They run from ${range}.` };
    if (squares.includes(square)) return { squares, problem: `${move} is taken by then.` };
    squares.push(square);
  }
  return { squares };
}

/** @type {(size: Size, word: string) => number | false} */
function squareCalled(size, word) {
  const { letter, number = 0 } = SQUARE.exec(word)?.groups ?? {};
  if (!letter) return +number <= size.rows * size.columns && +number;
  const column = letter.charCodeAt(0) - "a".charCodeAt(0) + 1;
  return +number >= 1 && +number <= size.rows && column <= size.columns && squareAt(size, +number, column);
}
