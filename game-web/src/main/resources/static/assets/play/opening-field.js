/** @import { Mark, Size } from "../api/types.js" */
import { diagram } from "../board/drawing.js";
import { markName } from "../board/marks.js";
import { readOpening } from "../board/openings.js";
import { boardOf, isThreeByThree, moverOf } from "../board/squares.js";
import { html, nothing } from "../lit.js";
import { checkbox, valueOf } from "../shell/fields.js";
import { redraw } from "../shell/redraw.js";

/**
 * The part of a form that takes an opening, and draws it as it is typed.
 * @param {{size: Size, opening: string | null, first: Mark}} choice
 * @param {string} note
 * @param {(opening: string | null) => void} onChange
 */
export function openingField({ size, opening, first }, note, onChange) {
  async function toggle() {
    onChange(opening === null ? "" : null);
    await redraw();
    document.querySelector(".opening")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} typed */
  function typedView(typed) {
    const { squares: moves } = readOpening(size, typed);
    const example = isThreeByThree(size) ? "5 1" : Math.min(size.rows, size.columns) < 9 ? "b2 c3" : "h8 i9";
    const turns = `${markName(first)} has its first square, and ${markName(moverOf(first, moves.length))} moves next.`;
    return html`
      <div class="opening" .style=${`--rows: ${size.rows}; --columns: ${size.columns}`}>
        <div>
          <label class="field">
            Opening
            <input required placeholder="Such as ${example}" autocomplete="off" autocapitalize="none"
                   spellcheck="false" aria-describedby="opening-note" value=${typed}
                   @input=${(/** @type {Event} */ event) => onChange(valueOf(event))} />
          </label>
          <p class="muted" id="opening-note">${turns} ${note}</p>
        </div>
        ${diagram({ size, moves, board: boardOf(size, first, moves), result: null })}
      </div>`;
  }
  return html`${checkbox("Start from an opening", opening !== null, toggle)}${opening === null ? nothing : typedView(opening)}`;
}
