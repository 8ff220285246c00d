/** @import { Mark, Size } from "../api/types.js" */
/** @import { Setup } from "./setup.js" */
import { me } from "../api/account.js";
import { MARKS, markName } from "../board/marks.js";
import { durationName, sizeFrom } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { choices, valueOf } from "../shell/fields.js";
import { redraw } from "../shell/redraw.js";
import { seatLabel } from "./seats.js";
import { QUICK_MATCH_SECONDS } from "./setup.js";

/** @type {[Setup["opponent"], string][]} */
const OPPONENTS = [
  ["computer", "Computer"],
  ["guest", "Same screen"],
  ["friend", "Friend"],
  ["anyone", "Quick match"],
];
/** @type {[Setup["level"], string][]} */
const LEVELS = [
  ["random", "Random"],
  ["classic", "Classic"],
  ["expert", "Expert"],
];
/** @type {[boolean, string][]} */
const ORDERS = [
  [true, "First"],
  [false, "Second"],
];
/** @type {[string, string][]} */
const BOARDS = [
  ["3x3x3", "3×3"],
  ["4x4x4", "4×4"],
  ["15x15x5", "15×15"],
  ["custom", "Custom"],
];
const CLOCKS = [10, 30, 60, 300, 86_400];
const LONGEST_SIDE = 20;

/** The fields of the new-game dialog. */
export class SetupForm {
  #board;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    const code = `${setup.size.rows}x${setup.size.columns}x${setup.size.inARow}`;
    this.#board = BOARDS.some(([preset]) => preset === code) ? code : "custom";
  }

  /** @param {Partial<Setup>} change */
  #set(change) {
    this.setup = { ...this.setup, ...change };
    redraw();
  }

  view() {
    return html`
      ${choices("Opponent", OPPONENTS, this.setup.opponent, (opponent) => this.#set({ opponent }))}
      ${this.#opponentFields()} ${this.#boardFields()} ${this.#clockField()}`;
  }

  #opponentFields() {
    const { opponent, level, friend } = this.setup;
    switch (opponent) {
      case "computer":
        return html`${choices("Level", LEVELS, level, (chosen) => this.#set({ level: chosen }))} ${this.#sides()}`;
      case "guest":
        return html`<div class="columns">${MARKS.map((mark) => this.#nameField(mark))}</div>`;
      case "friend":
        return html`
          <label class="field">
            Friend’s name
            <input placeholder="Leave empty to get a link" autocomplete="off" .value=${friend}
                   @input=${(/** @type {Event} */ event) => this.#set({ friend: valueOf(event) })} />
          </label>
          ${this.#sides()}`;
      case "anyone":
        return html`<p class="muted">You play the next person who asks for the same board and clock.</p>`;
    }
  }

  #sides() {
    /** @type {[Mark, string][]} */
    const marks = MARKS.map((mark) => [mark, markName(mark)]);
    return html`
      <div class="columns">
        ${choices("You play", marks, this.setup.mark, (mark) => this.#set({ mark }))}
        ${choices("You move", ORDERS, this.setup.opens, (opens) => this.#set({ opens }))}
      </div>`;
  }

  /** @param {Mark} mark */
  #nameField(mark) {
    const { seats } = this.setup;
    /** @param {Event} event */
    const input = (event) => this.#set({ seats: { ...seats, [mark]: { name: valueOf(event) } } });
    return html`
      <label class="field">
        ${seatLabel(mark)}
        <input placeholder=${mark === "X" ? (me()?.name ?? "You") : "Guest"} autocomplete="off" @input=${input}
               .value=${(seats[mark].is === "host" && me()?.name) || seats[mark].name} />
      </label>`;
  }

  #boardFields() {
    const { rows, columns, inARow } = this.setup.size;
    /** @param {string} board */
    const choose = (board) => {
      this.#board = board;
      this.#set(board === "custom" ? {} : { size: sizeFrom(board) });
    };
    const custom = () => html`
      <div class="columns">
        ${this.#sizeField("Rows", "rows", LONGEST_SIDE)} ${this.#sizeField("Columns", "columns", LONGEST_SIDE)}
        ${this.#sizeField("In a row", "inARow", Math.max(rows, columns, 3))}
      </div>`;
    return html`
      ${choices("Board", BOARDS, this.#board, choose)}
      ${this.#board === "custom" ? custom() : html`<p class="muted aside">${inARow} in a row wins.</p>`}`;
  }

  /**
   * @param {string} label
   * @param {keyof Size} part
   * @param {number} most
   */
  #sizeField(label, part, most) {
    const { size } = this.setup;
    /** @param {Event} event */
    const input = (event) => this.#set({ size: { ...size, [part]: Number(valueOf(event)) } });
    return html`
      <label class="field">
        ${label}
        <input type="number" required min="3" max=${most} value=${size[part] || nothing} @input=${input} />
      </label>`;
  }

  #clockField() {
    const always = this.setup.opponent === "anyone";
    /** @type {[number | null, string][]} */
    const clocks = CLOCKS.map((seconds) => [seconds, durationName(seconds)]);
    if (!always) clocks.unshift([null, "None"]);
    const chosen = this.setup.moveSeconds ?? (always ? QUICK_MATCH_SECONDS : null);
    return choices("Time for each move", clocks, chosen, (moveSeconds) => this.#set({ moveSeconds }));
  }
}
