/** @import { Scene } from "./board.js" */
import { html, nothing } from "../lit.js";
import { deviceOf, isRepeat } from "../shell/double-clicks.js";
import { redraw } from "../shell/redraw.js";
import { markAt } from "./squares.js";
import { squareName } from "./words.js";

const FINGERTIP_PX = 40;
const CELL = "[role=gridcell]";

/** What clicks and taps on a board mean: a move, the choice of a small square, or a restart. */
export class Pointing {
  /** @type {number | "line" | null} */
  #lastClicked = null;
  /** @type {{square: number, version: number} | null} */
  #choice = null;

  /**
   * The square that waits for a second tap. It lapses when the game moves on.
   * @param {Scene} scene
   */
  selected({ game, playable }) {
    return playable && this.#choice?.version === game.version ? this.#choice.square : null;
  }

  /**
   * @param {MouseEvent} event
   * @param {Scene} scene
   */
  click(event, scene) {
    const onLine = deviceOf(event) === "mouse" && /** @type {Element} */ (event.target).matches(".grid-lines");
    const cell = onLine ? null : cellAt(event);
    const clicked = cell ? Number(cell.querySelector("button")?.dataset.square) : onLine ? "line" : null;
    const again = clicked === this.#lastClicked;
    this.#lastClicked = clicked;

    if (onLine && again && event.detail === 2) scene.onGridLine?.();
    if (!cell || typeof clicked !== "number") return;

    const free = !markAt(scene.game, clicked) && scene.pending?.square !== clicked;
    const unsure = deviceOf(event) === "touch" && cell.clientWidth < FINGERTIP_PX;
    if (unsure && free && scene.playable && clicked !== this.selected(scene)) {
      this.#choice = { square: clicked, version: scene.game.version };
      redraw();
    } else if (!isRepeat(event) || (again && free)) {
      // A second click that has drifted, or that finds the first one's mark, is no move and no mistake either.
      scene.onClaim?.(clicked);
    }
  }

  /** @param {Scene} scene */
  confirmView(scene) {
    const square = this.selected(scene);
    if (!square) return nothing;
    return html`
      <div class="confirm">
        <p role="alert">Tap <b>${squareName(scene.game.size, square)}</b> again to play it.</p>
        <button class="primary" @click=${() => scene.onClaim?.(square)}>Confirm</button>
      </div>`;
  }
}

/**
 * A cell reaches into the corners that its rounded button leaves out, and under the lines.
 * @param {MouseEvent} event
 */
const cellAt = ({ target, clientX, clientY }) =>
  /** @type {Element} */ (target).closest(CELL) ??
  document.elementsFromPoint(clientX, clientY).find((element) => element.matches(CELL));
