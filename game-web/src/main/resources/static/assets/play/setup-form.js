/** @import { Mark } from "../api/types.js" */
/** @import { Setup } from "./setup.js" */
import { me } from "../api/account.js";
import { MARKS, markName } from "../board/marks.js";
import { durationName } from "../board/words.js";
import { html } from "../lit.js";
import { choices, valueOf } from "../shell/fields.js";
import { redraw } from "../shell/redraw.js";
import { BoardFields } from "./board-fields.js";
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
export const LEVELS = [
  ["random", "Random"],
  ["classic", "Classic"],
  ["expert", "Expert"],
];
/** @type {[boolean, string][]} */
const ORDERS = [
  [true, "First"],
  [false, "Second"],
];
/** @type {[number, string][]} */
export const CLOCKS = [10, 30, 60, 300, 86_400].map((seconds) => [seconds, durationName(seconds)]);

/** The fields of the new-game dialog. */
export class SetupForm {
  #board;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.#board = new BoardFields(setup.size, (size) => this.#set({ size }));
  }

  /** @param {Partial<Setup>} change */
  #set(change) {
    this.setup = { ...this.setup, ...change };
    redraw();
  }

  view() {
    return html`
      ${choices("Opponent", OPPONENTS, this.setup.opponent, (opponent) => this.#set({ opponent }))}
      ${this.#opponentFields()} ${this.#board.view()} ${this.#clockField()}`;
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

  #clockField() {
    const always = this.setup.opponent === "anyone";
    /** @type {[number | null, string][]} */
    const clocks = always ? CLOCKS : [[null, "None"], ...CLOCKS];
    const chosen = this.setup.moveSeconds ?? (always ? QUICK_MATCH_SECONDS : null);
    return choices("Time for each move", clocks, chosen, (moveSeconds) => this.#set({ moveSeconds }));
  }
}
