/** @import { Clock } from "../api/types.js" */
import { durationName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { checkbox, choices, valueOf } from "../shell/fields.js";

/** @typedef {{moveSeconds: number | null, clock: Clock | null}} Timing the clock, if there is one, overrules the other */

/** @type {[number, string][]} */
const MOVE_TIMES = [10, 30, 60, 300, 86_400].map((seconds) => [seconds, durationName(seconds)]);
const USUAL_MOVE_SECONDS = 60;

const USUAL_CLOCK = { seconds: 300, increment: 3 };
/** @type {[Clock, string][]} */
const GAME_TIMES = [
  { seconds: 60, increment: 1 },
  { seconds: 180, increment: 2 },
  USUAL_CLOCK,
  { seconds: 600, increment: 5 },
  { seconds: 1800, increment: 30 },
].map((clock) => [clock, `${clock.seconds / 60}+${clock.increment}`]);
const MOST_MINUTES = 7 * 24 * 60;
const MOST_INCREMENT = 3600;

/** @type {[RegExp, string][]} What a refusal calls these fields, and their labels. */
export const CLOCK_WORDINGS = [
  [/^clock\.seconds/, "Each side’s time, in seconds,"],
  [/^clock\.increment/, "“Seconds added”"],
];

/** The part of a form that chooses a time for each move, or a clock for the whole game. */
export class ClockFields {
  #timing;
  #onChange;
  #custom;

  /**
   * @param {Timing} timing
   * @param {(timing: Timing) => void} onChange
   */
  constructor({ moveSeconds, clock }, onChange) {
    this.#timing = { moveSeconds, clock };
    this.#onChange = onChange;
    this.#custom = !!clock && !presetLike(clock);
  }

  /** @param {boolean} required whether the game must have a clock of either kind */
  view(required) {
    const { clock } = this.#timing;
    const toggle = () => {
      this.#custom = false;
      this.#set({ clock: clock ? null : USUAL_CLOCK });
    };
    return html`
      ${checkbox("One clock for the whole game", !!clock, toggle)}
      ${clock ? this.#gameTimeView(clock) : this.#moveTimeView(required)}`;
  }

  /** @param {Partial<Timing>} change */
  #set(change) {
    this.#timing = { ...this.#timing, ...change };
    this.#onChange(this.#timing);
  }

  /** @param {boolean} required */
  #moveTimeView(required) {
    /** @type {[number | null, string][]} */
    const times = required ? MOVE_TIMES : [[null, "None"], ...MOVE_TIMES];
    const chosen = this.#timing.moveSeconds ?? (required ? USUAL_MOVE_SECONDS : null);
    return choices("Time for each move", times, chosen, (moveSeconds) => this.#set({ moveSeconds }));
  }

  /** @param {Clock} clock */
  #gameTimeView(clock) {
    /** @type {[Clock | undefined, string][]} */
    const times = [...GAME_TIMES, [undefined, "Other"]];
    /** @param {Clock | undefined} preset */
    const choose = (preset) => {
      this.#custom = !preset;
      this.#set({ clock: preset ?? clock });
    };
    const meaning = `${durationName(clock.seconds)} for each side, and ${durationName(clock.increment)} more with every move.`;
    return html`
      ${choices("Time for the whole game", times, this.#custom ? undefined : presetLike(clock), choose)}
      ${this.#custom ? this.#customView(clock) : html`<p class="muted aside">${meaning}</p>`}`;
  }

  /** @param {Clock} clock */
  #customView(clock) {
    /** @type {(part: keyof Clock, unit: number) => (event: Event) => void} */
    const input = (part, unit) => (event) =>
      this.#set({ clock: { ...clock, [part]: Math.round(Number(valueOf(event)) * unit) } });
    return html`
      <div class="columns">
        <label class="field">
          Minutes each
          <input type="number" required min="0.05" max=${MOST_MINUTES} step="any"
                 value=${+(clock.seconds / 60).toFixed(2) || nothing} @input=${input("seconds", 60)} />
        </label>
        <label class="field">
          Seconds added
          <input type="number" min="0" max=${MOST_INCREMENT} placeholder="0" value=${clock.increment || nothing}
                 @input=${input("increment", 1)} />
        </label>
      </div>`;
  }
}

/** @param {Clock} clock */
const presetLike = ({ seconds, increment }) =>
  GAME_TIMES.find(([preset]) => preset.seconds === seconds && preset.increment === increment)?.[0];
