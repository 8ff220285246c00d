/** @import { Game, Mark, Size } from "../api/types.js" */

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

/**
 * @param {Game} game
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
 * The ends of each winning line. The API lists only their squares, but every one runs through the last move.
 * @param {Game} game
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
