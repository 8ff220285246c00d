/** @import { Game, Value } from "../api/types.js" */
/** @import { Table } from "./table.js" */
import { serverNow } from "../api/clock.js";
import { markName, markView, other } from "../board/marks.js";
import { markAt } from "../board/squares.js";
import { changeView, ending, nameView, settingsName, squareName, who } from "../board/words.js";
import { html, nothing } from "../lit.js";

const URGENT_SECONDS = 10;

/** @type {Record<Value, string>} */
const PROSPECTS = {
  win: "It wins by force.",
  draw: "It holds the tie.",
  loss: "Best play beats you anyway.",
  unknown: "It looks strongest.",
};

/**
 * Whose turn it is and what was played last, or the result. Screen readers speak each change.
 * @param {Table} table
 */
export function statusView(table) {
  const { game } = table;
  const { headline, detail } = game.result ? finished(table) : game.turn ? playing(table) : waiting(table);
  const mark = game.result ? !game.voided && game.result.winner : game.turn;
  return html`
    <div class="status">
      ${mark ? markView(mark) : nothing}
      <div role="status">
        <h1>${headline}</h1>
        <p>${detail}</p>
      </div>
      ${clockView(game)}
    </div>`;
}

/** @param {Table} table */
function finished({ game, ownMarks: [own] }) {
  const { headline, detail } = ending(game);
  const changes = !game.voided && game.ratingChanges;
  if (!changes) return { headline, detail };
  const ratings = own
    ? html`Your rating ${changeView(changes[own])}, theirs ${changeView(changes[other(own)])}.`
    : html`Ratings: ${markName("X")} ${changeView(changes.X)}, ${markName("O")} ${changeView(changes.O)}.`;
  return { headline, detail: html`${detail} ${ratings}` };
}

/** @param {Table} table */
function waiting(table) {
  const { game, seated, mayJoin } = table;
  const host = who(game, game.players.X ? "X" : "O");
  const detail = html`${absence(table)}${settingsName(game)}`;
  if (mayJoin) return { headline: html`${host} invites you`, detail };
  if (game.invited) return { headline: html`Waiting for ${nameView(game.invited)}`, detail };
  if (!seated) return { headline: html`${host} is waiting`, detail };
  return { headline: game.opponent === "link" ? "Waiting for a friend" : "Looking for an opponent", detail };
}

/** @param {Table} table */
function playing(table) {
  const { game, ownMarks } = table;
  const turn = game.turn ?? game.first;
  const detail = html`${absence(table)}${progress(table)}`;
  if (ownMarks.length === 1 && ownMarks[0] === turn) return { headline: "Your turn", detail };
  if (game.players[turn]?.kind === "computer") return { headline: "Thinking…", detail };
  return { headline: html`${who(game, turn)}’s turn`, detail };
}

/** @param {Table} table */
const absence = ({ game, away }) => (away ? html`<b>${who(game, away)} is not connected.</b> ` : nothing);

/** @param {Table} table */
function progress({ game, hint, seekingHint }) {
  if (game.graceUntil) return "The server was away, so this move has extra time.";
  if (seekingHint) return "Looking for a good move…";
  if (hint) return `Try ${squareName(game.size, hint.square)}. ${PROSPECTS[hint.value]}`;
  const last = game.moves.at(-1);
  const mark = last && markAt(game, last);
  if (!last || !mark) return `Get ${game.size.inARow} in a row to win.`;
  return html`${who(game, mark)} played ${squareName(game.size, last)}.`;
}

/** @param {Game} game */
export function secondsLeft({ deadline, graceUntil, moveSeconds }) {
  if (!deadline || !moveSeconds) return null;
  return Math.max(0, Math.min(moveSeconds, Math.ceil((Date.parse(graceUntil ?? deadline) - serverNow()) / 1000)));
}

/** @param {Game} game */
function clockView(game) {
  const seconds = secondsLeft(game);
  if (seconds === null) return nothing;
  const urgent = seconds <= Math.min(URGENT_SECONDS, (game.moveSeconds ?? 0) / 2);
  const minutes = Math.floor(seconds / 60);
  const shown =
    minutes < 60
      ? `${minutes}:${String(seconds % 60).padStart(2, "0")}`
      : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return html`
    <span class="clock ${urgent ? "urgent" : ""}" role="timer" aria-label="Time for this move">${shown}</span>
    <span class="unseen" role="status">${urgent ? "Time is running out." : nothing}</span>`;
}
