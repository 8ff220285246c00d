// How the page speaks of boards, players and results.
/** @import { Game, Mark, Player, Rule, Settings, Size } from "../api/types.js" */
import { html, nothing } from "../lit.js";
import { icon } from "../shell/icons.js";
import { ROOT } from "../shell/root.js";
import { markName, other } from "./marks.js";
import { hasPlayed, openingLength, writeOpening } from "./openings.js";
import { coordinate, isThreeByThree, longestRun, markAt } from "./squares.js";

const PLACES = "top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right";
const SHORT_NAME = 8;
const LONG_NAME = 16;
const LONGEST_SPELLED_OPENING = 5;

/**
 * @param {Size} size
 * @param {number} square
 */
export const squareName = (size, square) =>
  (isThreeByThree(size) && PLACES.split(",")[square - 1]) || coordinate(size, square);

/** @type {(size: Size, rule?: Rule) => string} What wins. */
export const goalName = ({ inARow }, rule) => `${rule === "exact" ? "exactly " : ""}${inARow} in a row`;

/** @type {(size: Size, rule?: Rule) => string} */
export const sizeName = (size, rule) =>
  `${size.rows}×${size.columns}${isThreeByThree(size) && rule !== "exact" ? "" : `, ${goalName(size, rule)}`}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Size} size as the API writes it */
export const sizeCode = ({ rows, columns, inARow }) => `${rows}x${columns}x${inARow}`;

/**
 * @param {string} code as the API writes a size: "15x15x5"
 * @returns {Size}
 */
export function sizeFrom(code) {
  const [rows = 3, columns = 3, inARow = 3] = code.split("x").map(Number);
  return { rows, columns, inARow };
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} change */
export const signed = (change) => `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;

/** @param {number} change of a rating */
export const changeView = (change) => html`<span class=${change < 0 ? "drop" : "gain"}>${signed(change)}</span>`;

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** @param {string} time */
export const dayName = (time) => DAY.format(new Date(time));

/** @param {number} seconds */
export function durationName(seconds) {
  if (seconds % 86_400 === 0) return counted(seconds / 86_400, "day");
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** @param {Settings} settings */
function clockName({ moveSeconds, clock }) {
  if (!clock) return moveSeconds ? `${durationName(moveSeconds)} a move` : "no clock";
  return `${durationName(clock.seconds)} each${clock.increment ? ` + ${durationName(clock.increment)} a move` : ""}`;
}

/** @param {Settings} settings */
export function openingName({ size, opening = [] }) {
  if (opening.length > LONGEST_SPELLED_OPENING) return `opening of ${opening.length} moves`;
  return opening.length > 0 ? `opening ${writeOpening(size, opening)}` : "";
}

/** @param {Settings} settings */
export const settingsName = (settings) =>
  [sizeName(settings.size, settings.rule), clockName(settings), openingName(settings)].filter(Boolean).join(" · ");

/**
 * Says why play goes on, if this move has made too long a line.
 * @param {Game} game
 * @param {number} square
 */
export function overlineNote(game, square) {
  const mark = markAt(game, square);
  const run = mark && game.rule === "exact" ? longestRun(game, square) : 0;
  if (!mark || run <= game.size.inARow) return "";
  return `${markName(mark)}’s ${run} in a row is too long to win.`;
}

/**
 * What was played last, in a game that goes on.
 * @param {Game} game
 */
export function lastMoveView(game) {
  const last = game.moves.at(-1);
  const mark = last && markAt(game, last);
  if (!last || !mark) return nothing;
  const square = squareName(game.size, last);
  if (game.moves.length <= openingLength(game)) return `The opening gives ${markName(mark)} ${square}.`;
  return html`${who(game, mark)} played ${square}.`;
}

const BOT = html`<small class="bot" role="img" aria-label="Bot">${icon("bot")}bot</small>`;

/**
 * Goes before the name. It is a picture, to the eye and to a screen reader, which no name can be.
 * @param {Player | null} player
 */
const botBadge = (player) => (player?.bot ? BOT : nothing);

/** @param {Player} player for where only text will do */
export const plainName = ({ name, bot }) => (bot ? `${name} (bot)` : name);

/** @type {(game: Game, mark: Mark) => Player} */
const occupant = (game, mark) => game.players[mark] ?? game.invited ?? { id: "", name: "Free seat", kind: "guest" };

/** @type {(game: Game, mark: Mark) => string} */
export const seatName = (game, mark) => plainName(occupant(game, mark));

/**
 * Isolated, so that a name written from right to left does not turn its sentence around. Its class lets the status
 * choose a size that shows all of it.
 * @param {Game} game
 * @param {Mark} mark
 */
export function who(game, mark) {
  const player = occupant(game, mark);
  const { length } = plainName(player);
  const size = length <= SHORT_NAME ? "short" : length >= LONG_NAME ? "long" : "";
  return html`${botBadge(player)}<bdi class=${size}>${player.name}</bdi>`;
}

/** @param {Game} game */
export const pairing = (game) => `${seatName(game, "X")} v ${seatName(game, "O")}`;

/** @param {Player} player */
export const nameView = (player) => html`${botBadge(player)}<bdi>${player.name}</bdi>`;

/** @param {Player} player */
export function playerLink(player) {
  const name = html`<bdi>${player.name}</bdi>`;
  return player.kind === "person" ? html`${botBadge(player)}<a href="${ROOT}/players/${player.id}">${name}</a>` : name;
}

/**
 * @param {Game} game a game that is over
 * @returns {{headline: unknown, detail: unknown}}
 */
export function ending(game) {
  const { winner, reason } = game.result ?? {};
  if (game.voided) {
    const was = winner ? html`${who(game, winner)} had won` : "It was a tie";
    return { headline: "Result voided", detail: html`${was}. It no longer counts for any score or rating.` };
  }
  if (winner) {
    const headline = html`${who(game, winner)} wins`;
    const loser = who(game, other(winner));
    if (game.forfeit) return { headline, detail: html`${loser} left the tournament, and forfeits.` };
    if (reason === "resignation") return { headline, detail: html`${loser} resigned.` };
    if (reason === "timeout" && !hasPlayed(game, other(winner))) {
      return { headline, detail: html`${loser} made no move in time.` };
    }
    if (reason === "timeout") return { headline, detail: html`${loser} ran out of time.` };
    const goal = capitalised(goalName(game.size, game.rule));
    return { headline, detail: `${goal}, after ${counted(game.moves.length, "move")}.` };
  }
  if (game.status === "drawn") {
    const goal = game.rule === "exact" ? goalName(game.size, game.rule) : "a line";
    return { headline: "It’s a tie", detail: `The board is full and nobody has ${goal}.` };
  }
  if (reason === "declined") return { headline: "Invitation declined", detail: "The game never began." };
  if (reason === "expired" && game.opponent === "anyone" && !game.players.O) {
    return { headline: "The search has ended", detail: "Nobody came in time, or the connection was lost." };
  }
  if (reason === "expired") return { headline: "Game expired", detail: "Time ran out, and it counts for nobody." };
  return { headline: "Game called off", detail: "It counts for nobody." };
}
