/** @import { Mark, Position, Size } from "../api/types.js" */
import { other } from "./marks.js";

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * @param {Size} size
 * @param {number} square
 */
export const placeOf = ({ columns }, square) => ({
  row: Math.ceil(square / columns),
  column: ((square - 1) % columns) + 1,
});

/**
 * @param {Size} size
 * @param {number} row
 * @param {number} column
 */
export const squareAt = ({ columns }, row, column) => (row - 1) * columns + column;

/** @param {Size} size */
export const isThreeByThree = ({ rows, columns }) => rows === 3 && columns === 3;

/** @param {Size} size whether the exact rule makes any difference on it */
export const allowsLongerLine = ({ rows, columns, inARow }) => Math.max(rows, columns) > inARow;

/** @param {number} column */
export const columnLetter = (column) => String.fromCharCode("a".charCodeAt(0) + column - 1);

/** @type {(size: Size, square: number) => string} As records and the terminal have it: "h8". */
export function coordinate(size, square) {
  const { row, column } = placeOf(size, square);
  return columnLetter(column) + row;
}

/** @type {(first: Mark, movesBefore: number) => Mark} */
export const moverOf = (first, movesBefore) => (movesBefore % 2 === 0 ? first : other(first));

/** @type {(size: Size, first: Mark, moves: number[]) => string[]} The rows, as the API writes them. */
export function boardOf(size, first, moves) {
  const marks = new Map(moves.map((square, index) => [square, moverOf(first, index)]));
  /** @param {number} row */
  const marksIn = (row) => upTo(size.columns).map((column) => marks.get(squareAt(size, row, column)) ?? ".");
  return upTo(size.rows).map((row) => marksIn(row).join(""));
}

/**
 * @param {Position} game
 * @param {number} square
 * @returns {Mark | null}
 */
export function markAt(game, square) {
  const { row, column } = placeOf(game.size, square);
  const letter = game.board[row - 1]?.[column - 1];
  return letter === "X" || letter === "O" ? letter : null;
}

/** @type {[down: number, across: number][]} */
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/**
 * The length of the longest unbroken line through a taken square.
 * @param {Position} game
 * @param {number} square
 */
export function longestRun(game, square) {
  const { row, column } = placeOf(game.size, square);
  const mark = markAt(game, square);
  /** @type {(down: number, across: number) => number} */
  const beyond = (down, across) => {
    let steps = 1;
    while (game.board[row - 1 + steps * down]?.[column - 1 + steps * across] === mark) steps++;
    return steps - 1;
  };
  return Math.max(...DIRECTIONS.map(([down, across]) => beyond(down, across) + 1 + beyond(-down, -across)));
}

/**
 * The ends of each winning line. The API lists only their squares, but every one runs through the last move.
 * @param {Position} game
 */
export function winningLines({ size, moves, result }) {
  const last = moves.at(-1);
  if (!last || !result?.line.length) return [];

  /** @type {(down: number, across: number) => {row: number, column: number, steps: number}} */
  const end = (down, across) => {
    let { row, column } = placeOf(size, last);
    for (let steps = 0; ; steps++, row += down, column += across) {
      const inside = column + across >= 1 && column + across <= size.columns;
      if (!inside || !result.line.includes(squareAt(size, row + down, column + across))) return { row, column, steps };
    }
  };
  return DIRECTIONS.map(([down, across]) => ({ from: end(-down, -across), to: end(down, across) })).filter(
    ({ from, to }) => from.steps + to.steps + 1 >= size.inARow,
  );
}
