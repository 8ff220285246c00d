/** @import { Game, Mark, Size } from "../api/types.js" */
import { classMap, html, nothing } from "../lit.js";
import { redraw } from "../shell/redraw.js";
import { coordinates, gridLines, strikes, viewBox } from "./drawing.js";
import { markName, markView } from "./marks.js";
import { Pointing } from "./pointing.js";
import { isThreeByThree, markAt, placeOf, squareAt, upTo } from "./squares.js";
import { sizeName, squareName } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Mark | null} [playable] the mark that a click would place
 * @property {{square: number, mark: Mark} | null} [pending] a move that the server has not confirmed yet
 * @property {{square: number, mark: Mark} | null} [suggested]
 * @property {(square: number) => void} [onClaim]
 * @property {() => void} [onGridLine] called for a double click on a grid line, with a mouse
 */

/** The board as an ARIA grid: one tab stop, with arrow keys inside. */
export class Board {
  #cursor;
  #pointing = new Pointing();

  /** @param {Size} size */
  constructor(size) {
    this.#cursor = squareAt(size, Math.ceil(size.rows / 2), Math.ceil(size.columns / 2));
  }

  /** @param {Scene} scene */
  view(scene) {
    const { game, playable } = scene;
    const { rows, columns } = game.size;
    const classes = {
      dense: Math.max(rows, columns) > 7,
      numbered: !isThreeByThree(game.size),
      playable: !!playable,
      decided: !!game.result?.line.length,
    };
    // The style is set as a property: the Content-Security-Policy forbids the attribute.
    return html`
      <div class="board ${classMap(classes)}" .style=${`--rows: ${rows}; --columns: ${columns}`}
           @click=${(/** @type {MouseEvent} */ event) => this.#pointing.click(event, scene)}>
        <div class="surface">
          <svg viewBox=${viewBox(game.size)} aria-hidden="true">${gridLines(game.size)}</svg>
          ${classes.numbered ? coordinates(game.size) : nothing}
          <div role="grid" aria-label="Board, ${sizeName(game.size, game.rule)}"
               @keydown=${(/** @type {KeyboardEvent} */ event) => this.#moveCursor(event, game.size)}>
            ${upTo(rows).map(
              (row) => html`
                <div role="row">
                  ${upTo(columns).map((column) => this.#square(scene, squareAt(game.size, row, column)))}
                </div>`,
            )}
          </div>
          <svg class="overlay" viewBox=${viewBox(game.size)} aria-hidden="true">
            ${gridLines(game.size)}${strikes(game)}
          </svg>
        </div>
      </div>
      ${this.#pointing.confirmView(scene)}`;
  }

  /**
   * @param {Scene} scene
   * @param {number} square
   */
  #square(scene, square) {
    const { game, playable, pending, suggested, onClaim } = scene;
    const stored = markAt(game, square);
    const mark = stored ?? (pending?.square === square ? pending.mark : null);
    const advice = !mark && suggested?.square === square ? suggested.mark : null;
    const ghost = mark ? null : (advice ?? playable);
    const is = {
      last: square === (pending?.square ?? game.moves.at(-1)),
      winning: !!game.result?.line.includes(square),
      pending: !stored && !!mark,
      suggested: !!advice,
      selected: square === this.#pointing.selected(scene),
      reply: !!onClaim && !!mark && game.players[mark]?.kind === "computer",
    };
    const { row, column } = placeOf(game.size, square);
    const label = [
      isThreeByThree(game.size) ? squareName(game.size, square) : `row ${row}, column ${column}`,
      mark ? markName(mark) : "empty",
      is.last && "last move",
      is.winning && "winning line",
      is.suggested && "suggested",
      is.selected && "selected",
    ];
    const atCursor = square === this.#cursor;
    return html`
      <div role="gridcell">
        <button class="square ${classMap(is)}" aria-label=${label.filter(Boolean).join(", ")}
                aria-description=${isThreeByThree(game.size) ? nothing : squareName(game.size, square)}
                data-square=${square} data-mark=${mark ?? nothing} ?data-focus=${atCursor && !!onClaim}
                data-key=${playable && !mark && isThreeByThree(game.size) ? square : nothing}
                tabindex=${atCursor ? 0 : -1} @focus=${() => this.#rememberCursor(square)}>
          ${mark ? markView(mark) : nothing}${ghost ? html`<span class="ghost">${markView(ghost)}</span>` : nothing}
        </button>
      </div>`;
  }

  /** @param {number} square */
  #rememberCursor(square) {
    this.#cursor = square;
    redraw();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Size} size
   */
  #moveCursor(event, size) {
    const { row, column } = placeOf(size, this.#cursor);
    /** @type {Record<string, [number, number]>} */
    const targets = {
      ArrowUp: [Math.max(row - 1, 1), column],
      ArrowDown: [Math.min(row + 1, size.rows), column],
      ArrowLeft: [row, Math.max(column - 1, 1)],
      ArrowRight: [row, Math.min(column + 1, size.columns)],
      Home: [row, 1],
      End: [row, size.columns],
      PageUp: [1, column],
      PageDown: [size.rows, column],
    };
    const target = targets[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusSquare(squareAt(size, ...target));
  }
}

/** @param {number} square */
export function focusSquare(square) {
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-square="${square}"]`))?.focus();
}
