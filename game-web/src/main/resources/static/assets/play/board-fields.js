/** @import { Size } from "../api/types.js" */
import { sizeFrom } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { choices, valueOf } from "../shell/fields.js";

/** @type {[string, string][]} */
const BOARDS = [
  ["3x3x3", "3×3"],
  ["4x4x4", "4×4"],
  ["15x15x5", "15×15"],
  ["custom", "Custom"],
];
const LONGEST_SIDE = 20;

/** @type {[RegExp, string][]} What a refusal calls these fields, and their labels. */
export const BOARD_WORDINGS = [
  [/^size\.rows/, "“Rows”"],
  [/^size\.columns/, "“Columns”"],
  [/^size\.inARow/, "“In a row”"],
];

/** The part of a form that chooses a board. */
export class BoardFields {
  #board;
  #size;
  #onChange;

  /**
   * @param {Size} size
   * @param {(size: Size) => void} onChange
   */
  constructor(size, onChange) {
    const code = `${size.rows}x${size.columns}x${size.inARow}`;
    this.#board = BOARDS.some(([preset]) => preset === code) ? code : "custom";
    this.#size = size;
    this.#onChange = onChange;
  }

  view() {
    const { rows, columns, inARow } = this.#size;
    /** @param {string} board */
    const choose = (board) => {
      this.#board = board;
      this.#set(board === "custom" ? {} : sizeFrom(board));
    };
    const custom = () => html`
      <div class="columns">
        ${this.#field("Rows", "rows", LONGEST_SIDE)} ${this.#field("Columns", "columns", LONGEST_SIDE)}
        ${this.#field("In a row", "inARow", Math.max(rows, columns, 3))}
      </div>`;
    return html`
      ${choices("Board", BOARDS, this.#board, choose)}
      ${this.#board === "custom" ? custom() : html`<p class="muted aside">${inARow} in a row wins.</p>`}`;
  }

  /** @param {Partial<Size>} change */
  #set(change) {
    this.#size = { ...this.#size, ...change };
    this.#onChange(this.#size);
  }

  /**
   * @param {string} label
   * @param {keyof Size} part
   * @param {number} most
   */
  #field(label, part, most) {
    /** @param {Event} event */
    const input = (event) => this.#set({ [part]: Number(valueOf(event)) });
    return html`
      <label class="field">
        ${label}
        <input type="number" required min="3" max=${most} value=${this.#size[part] || nothing} @input=${input} />
      </label>`;
  }
}
