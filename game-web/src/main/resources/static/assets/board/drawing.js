// The parts of a board that are only drawn, 100 units to a square.
/** @import { Position, Size } from "../api/types.js" */
import { html, svg } from "../lit.js";
import { markShape } from "./marks.js";
import { columnLetter, markAt, placeOf, upTo, winningLines } from "./squares.js";

const THUMBNAIL_SQUARES = 7;

/** @param {Size} size */
export const viewBox = ({ rows, columns }) => `0 0 ${columns * 100} ${rows * 100}`;

/** @param {Size} size */
export function gridLines({ rows, columns }) {
  const across = upTo(rows - 1).map((row) => `M6 ${row * 100}H${columns * 100 - 6}`);
  const down = upTo(columns - 1).map((column) => `M${column * 100} 6V${rows * 100 - 6}`);
  return svg`<path class="grid-lines" d=${[...across, ...down].join("")} />`;
}

/**
 * Row numbers and column letters, in the rim. They have no view box, so that they stay legible however small the squares are.
 * @param {Size} size
 */
export const coordinates = ({ rows, columns }) => html`
  <svg class="coordinates" aria-hidden="true">
    ${upTo(rows).map((row) => svg`<text x="-0.8em" y="${(row * 100 - 50) / rows}%">${row}</text>`)}
    ${upTo(columns).map((column) => svg`<text x="${(column * 100 - 50) / columns}%" y="-0.75em">${columnLetter(column)}</text>`)}
  </svg>`;

/** @param {Position} game */
export const strikes = (game) =>
  winningLines(game).map(({ from, to }) => {
    // The stroke runs a little past the middle of the squares at its ends.
    const x = Math.sign(to.column - from.column) * 34;
    const y = Math.sign(to.row - from.row) * 34;
    const start = `${from.column * 100 - 50 - x} ${from.row * 100 - 50 - y}`;
    const end = `${to.column * 100 - 50 + x} ${to.row * 100 - 50 + y}`;
    return svg`<path class="strike" pathLength="1" d="M${start} ${end}" />`;
  });

/** @param {Position} game */
export const thumbnail = (game) => picture(game, "thumbnail", aroundLastMove(game));

/** @param {Position} game the whole of its board, to look at only */
export const diagram = (game) => picture(game, "diagram", viewBox(game.size));

/**
 * @param {Position} game
 * @param {string} kind
 * @param {string} part
 */
function picture(game, kind, part) {
  const marks = game.moves.map((square) => {
    const { row, column } = placeOf(game.size, square);
    const mark = markAt(game, square);
    return mark && svg`<g transform="translate(${column * 100 - 100} ${row * 100 - 100})">${markShape(mark)}</g>`;
  });
  return html`
    <svg class=${kind} viewBox=${part} aria-hidden="true">
      ${gridLines(game.size)}${marks}${strikes(game)}
    </svg>`;
}

/**
 * The part of the board that a thumbnail shows, since all of a large one would be a blur.
 * @param {Position} game
 */
function aroundLastMove({ size, moves, result }) {
  const focus = result?.line[Math.floor(result.line.length / 2)] ?? moves.at(-1) ?? 1;
  const { row, column } = placeOf(size, focus);
  const width = Math.min(size.columns, THUMBNAIL_SQUARES);
  const height = Math.min(size.rows, THUMBNAIL_SQUARES);
  const left = Math.max(0, Math.min(column - Math.ceil(width / 2), size.columns - width));
  const top = Math.max(0, Math.min(row - Math.ceil(height / 2), size.rows - height));
  return [left, top, width, height].map((squares) => squares * 100).join(" ");
}
