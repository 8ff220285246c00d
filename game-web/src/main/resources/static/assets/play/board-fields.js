/** @import { Rule, Size } from "../api/types.js" */
import { allowsLongerLine } from "../board/squares.js";
import { sizeCode, sizeFrom } from "../board/words.js";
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

/** @type {(size: Size, rule: Rule, choose: (rule: Rule) => void) => unknown} */
export function ruleField(size, rule, choose) {
  /** @type {[Rule, string][]} */
  const rules = [
    ["free", `${size.inARow} or more`],
    ["exact", `Exactly ${size.inARow}`],
  ];
  return choices("A line wins with", rules, rule, choose);
}

/** The part of a form that chooses a board, and the rule where that matters. */
export class BoardFields {
  #board;
  #size;
  #rule;
  #onChange;

  /**
   * @param {{size: Size, rule: Rule}} rules
   * @param {(rules: {size: Size, rule: Rule}) => void} onChange
   */
  constructor({ size, rule }, onChange) {
    const code = sizeCode(size);
    this.#board = BOARDS.some(([preset]) => preset === code) ? code : "custom";
    this.#size = size;
    this.#rule = rule;
    this.#onChange = onChange;
  }

  view(withRule = true) {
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
    const only = this.#board === "custom" ? nothing : html`<p class="muted aside">${inARow} in a row wins.</p>`;
    return html`
      ${choices("Board", BOARDS, this.#board, choose)}
      ${this.#board === "custom" ? custom() : nothing}
      ${withRule && allowsLongerLine(this.#size) ? ruleField(this.#size, this.#rule, (rule) => this.#set({}, rule)) : only}`;
  }

  /** @param {Partial<Size>} change */
  #set(change, rule = this.#rule) {
    this.#size = { ...this.#size, ...change };
    this.#rule = rule;
    this.#onChange({ size: this.#size, rule });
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
