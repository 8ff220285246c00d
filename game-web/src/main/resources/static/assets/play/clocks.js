// A game's countdown: one for the move, or one for each side where the clock is for the whole game.
/** @import { Game, Mark } from "../api/types.js" */
import { serverNow } from "../api/clock.js";
import { MARKS, markView } from "../board/marks.js";
import { seatName } from "../board/words.js";
import { classMap, html, nothing } from "../lit.js";

const URGENT_SECONDS = 10;

/**
 * For the side to move, with any extra time after an outage.
 * @param {Game} game
 */
export function secondsLeft({ deadline, graceUntil, moveSeconds, clock, turn }) {
  if (!deadline) return null;
  const left = Date.parse(graceUntil ?? deadline) - serverNow();
  // The server's time is only estimated, and a clock must not seem to start with more than it has.
  const most = moveSeconds ? moveSeconds * 1000 : clock && turn && !graceUntil ? clock[turn] : Infinity;
  return Math.max(0, Math.ceil(Math.min(left, most) / 1000));
}

/** @param {Game} game */
export function clocksView(game) {
  const { clock, moveSeconds, turn, players } = game;
  const seconds = secondsLeft(game);
  const urgent = seconds !== null && seconds <= Math.min(URGENT_SECONDS, (moveSeconds ?? clock?.seconds ?? 0) / 2);
  const warning = html`<span class="unseen" role="status">${urgent ? "Time is running out." : nothing}</span>`;
  if (!clock || !players.X || !players.O) {
    if (seconds === null) return nothing;
    return html`
      <span class="clock ${classMap({ urgent })}" role="timer" aria-label="Time for this move">${face(seconds)}</span>
      ${warning}`;
  }

  /** @param {Mark} mark */
  const sideView = (mark) => {
    const running = mark === turn && seconds !== null;
    return html`
      <span class="clock ${classMap({ [`side-${mark}`]: true, running, urgent: running && urgent })}" role="timer"
            aria-label="Time for ${seatName(game, mark)}">
        ${markView(mark)}${dial(running ? seconds : Math.ceil(clock[mark] / 1000))}
      </span>`;
  };
  return html`<span class="clocks">${MARKS.map(sideView)}</span>${warning}`;
}

/** @param {number} seconds */
function dial(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return `${hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** @param {number} seconds with hours for one move, they are not worth counting */
const face = (seconds) =>
  seconds < 3600 ? dial(seconds) : `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;

/** @param {number} count */
const twoDigits = (count) => String(count).padStart(2, "0");
