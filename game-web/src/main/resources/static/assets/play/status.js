/** @import { Value } from "../api/types.js" */
/** @import { Table } from "./table.js" */
import { markName, markView, other } from "../board/marks.js";
import { movesPlayed } from "../board/openings.js";
import {
  changeView,
  ending,
  goalName,
  lastMoveView,
  nameView,
  overlineNote,
  settingsName,
  squareName,
  who,
} from "../board/words.js";
import { html, nothing } from "../lit.js";
import { clocksView } from "./clocks.js";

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
      ${clocksView(game)}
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
  const goal = `Get ${goalName(game.size, game.rule)} to win.`;
  if (movesPlayed(game) === 0) return game.moves.length > 0 ? `The opening is on the board. ${goal}` : goal;
  // The computer answers before anyone could read a note on the move before.
  const notes = game.moves.slice(-2).map((square) => overlineNote(game, square));
  const note = notes.findLast(Boolean);
  return html`${lastMoveView(game)}${note ? html` <b>${note}</b>` : nothing}`;
}
