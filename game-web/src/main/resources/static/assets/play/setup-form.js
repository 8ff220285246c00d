/** @import { Mark } from "../api/types.js" */
/** @import { Setup } from "./setup.js" */
import { me } from "../api/account.js";
import { MARKS, markName } from "../board/marks.js";
import { html, nothing } from "../lit.js";
import { choices, valueOf } from "../shell/fields.js";
import { redraw } from "../shell/redraw.js";
import { BoardFields } from "./board-fields.js";
import { ClockFields } from "./clock-fields.js";
import { LEVELS } from "./levels.js";
import { openingField } from "./opening-field.js";
import { seatLabel } from "./seats.js";
import { hasOpening } from "./setup.js";

/** @type {[Setup["opponent"], string][]} */
const OPPONENTS = [
  ["computer", "Computer"],
  ["guest", "Same screen"],
  ["friend", "Friend"],
  ["anyone", "Quick match"],
];
/** @type {[Setup["level"], string][]} */
const LEVEL_CHOICES = LEVELS.map(([level, label]) => [level, label]);
/** @type {[boolean, string][]} */
const ORDERS = [
  [true, "First"],
  [false, "Second"],
];

/** The fields of the new-game dialog. */
export class SetupForm {
  #board;
  #clock;
  /** An opening that the form starts with is what it is about, and so comes first. */
  #playsOn;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.#playsOn = setup.opening !== null;
    this.#board = new BoardFields(setup, (rules) => this.#set(rules));
    this.#clock = new ClockFields(setup, (timing) => this.#set(timing));
  }

  /** @param {Partial<Setup>} change */
  #set(change) {
    this.setup = { ...this.setup, ...change };
    redraw();
  }

  view() {
    const quick = this.setup.opponent === "anyone";
    const opening = openingField(this.setup, "The game is not rated.", (typed) => this.#set({ opening: typed }));
    const opponents = OPPONENTS.filter(([each]) => each !== "anyone" || !this.#playsOn);
    return html`
      ${this.#playsOn ? opening : nothing}
      ${choices("Opponent", opponents, this.setup.opponent, (opponent) => this.#set({ opponent }))}
      ${this.#opponentFields()} ${this.#board.view()} ${this.#clock.view(quick)}
      ${quick || this.#playsOn ? nothing : opening}`;
  }

  #opponentFields() {
    const { opponent, level, friend } = this.setup;
    switch (opponent) {
      case "computer":
        return html`
          <div class="level-choice">${choices("Level", LEVEL_CHOICES, level, (chosen) => this.#set({ level: chosen }))}</div>
          <p class="muted aside" aria-live="polite">${LEVELS.find(([each]) => each === level)?.[2]}</p>
          ${this.#sides()}`;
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
        return html`<p class="muted">You play the next person who asks for the same board, rule and clock.</p>`;
    }
  }

  #sides() {
    /** @type {[Mark, string][]} */
    const marks = MARKS.map((mark) => [mark, markName(mark)]);
    return html`
      <div class="columns">
        ${choices("You play", marks, this.setup.mark, (mark) => this.#set({ mark }))}
        ${hasOpening(this.setup) ? nothing : choices("You move", ORDERS, this.setup.opens, (opens) => this.#set({ opens }))}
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
}
