// A game to step through, whether it was played here or comes from a record.
/** @import { Frame, Game } from "../api/types.js" */
/** @import { Review } from "./review.js" */
import { isBanned } from "../api/account.js";
import { Board } from "../board/board.js";
import { markView } from "../board/marks.js";
import { movesPlayed, writeOpening } from "../board/openings.js";
import { moverOf } from "../board/squares.js";
import { lastMoveView, overlineNote, who } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { openNewGame } from "../play/new-game.js";
import { lastSetup } from "../play/setup.js";
import { isDialogOpen } from "../shell/dialog.js";
import { download } from "../shell/downloads.js";
import { icon } from "../shell/icons.js";
import { notify } from "../shell/notices.js";
import { focusPage } from "../shell/router.js";
import { controlsView, logView } from "./controls.js";
import { Playback } from "./playback.js";
import { missesWin } from "./review.js";

/**
 * @typedef {object} Source
 * @property {[Frame, ...Frame[]]} frames
 * @property {"event" | "move"} step what leads from one frame to the next
 * @property {string} settings
 * @property {(game: Game) => {headline: unknown, detail: unknown}} ending
 * @property {Review} review
 * @property {string} fileName for its downloads
 * @property {(format: string, cancelled: AbortSignal) => Promise<Blob>} write
 * @property {() => unknown} linksView
 * @property {() => unknown} [notesView]
 */

/** @type {[format: string, label: string, extension: string][]} */
const FORMATS = [
  ["psq", "PSQ", "psq"],
  ["sgf", "SGF", "sgf"],
  ["moves", "Moves", "txt"],
];

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 * @returns {() => unknown} the view
 */
export function openReplay(source, signal) {
  const { frames, review, step } = source;
  const { game } = frames.at(-1) ?? frames[0];
  const playback = new Playback(frames);
  const board = new Board(game.size);
  review.load();
  signal.addEventListener("abort", () => playback.stop());
  addEventListener("keydown", (event) => stepByArrow(event, playback), { signal });

  return () => {
    const { frame } = playback;
    const blunder = review.blunderAt(frame);
    const better = blunder?.best[0];
    const mark = frame.event.data.mark ?? frame.game.result?.winner;
    const { headline, detail } = describe(frame, source);
    const verdict = blunder && html`<b>${review.betterMove(blunder)}</b>`;
    return html`
      <div class="game" @mousedown=${keepFocusOffBoard}>
        <div class="status">
          ${mark ? markView(mark) : nothing}
          <div role="status">
            <h1>${headline}${blunder ? (missesWin(blunder) ? " misses a win" : " is a blunder") : nothing}</h1>
            <p>${verdict ?? detail} ${overlineView(frame)}</p>
          </div>
        </div>
        ${board.view({ game: frame.game, suggested: better ? { square: better, mark: blunder.mark } : null })}
        <div class="beside">
          <p class="caption">${who(game, "X")} v ${who(game, "O")}<br />${source.settings}</p>
          ${controlsView(playback, step)} ${isBanned() ? nothing : playOnButton(frame.game)}
          <section class="card">
            <h2>${step === "event" ? "Event log" : "Moves"}</h2>
            ${logView(playback, review, step)} ${review.view()}
          </section>
          ${source.notesView?.()} ${downloadsView(source, signal)}
          <div class="actions">${source.linksView()}</div>
        </div>
      </div>`;
  };
}

/** @type {(frame: Frame, source: Source) => {headline: unknown, detail: unknown}} */
function describe({ event, game }, { ending, settings }) {
  const { mark, square } = event.data;
  if (game.result) return ending(game);
  if (square) return { headline: `Move ${game.moves.length}`, detail: lastMoveView(game) };
  return { headline: "Replay", detail: mark ? html`${who(game, mark)} joined.` : settings };
}

/** @param {Frame} frame */
const overlineView = ({ event: { data }, game }) =>
  data.square && game.turn ? overlineNote(game, data.square) : nothing;

/** @param {Game} game a position that was resigned or lost on time can still be played out */
function playOnButton(game) {
  const { size, rule = "free", first, moves, status, turn, result } = game;
  const resultFollows = status === "playing" && !turn && movesPlayed(game) > 0;
  const decided = resultFollows || result?.reason === "line" || result?.reason === "full-board";
  function playOn() {
    if (decided) return notify("The game is decided here. Step back to an earlier position.");
    const { opponent } = lastSetup();
    openNewGame({
      opponent: opponent === "anyone" ? "computer" : opponent,
      size,
      rule,
      opening: moves.length > 0 ? writeOpening(size, moves) : null,
      first,
      mark: moverOf(first, moves.length),
      opens: true,
    });
  }
  return html`<button aria-disabled=${decided} @click=${playOn}>${icon("plus")} Play on from here</button>`;
}

/** @type {(source: Source, signal: AbortSignal) => unknown} */
const downloadsView = ({ fileName, write }, signal) => html`
  <div class="actions" role="group" aria-label="Download the game">
    ${FORMATS.map(([format, label, extension]) => {
      const file = { what: "game", title: fileName, extension };
      return html`
        <button aria-label="Download ${label}" @click=${() => download(file, (cancelled) => write(format, cancelled), signal)}>
          ${icon("download")} ${label}
        </button>`;
    })}
  </div>`;

/**
 * With the focus, the board takes the arrow keys. Only someone who tabs into it wants that.
 * @param {MouseEvent} event
 */
function keepFocusOffBoard(event) {
  if (!(event.target instanceof Element && event.target.closest(".board"))) return;
  event.preventDefault();
  focusPage();
}

/**
 * @param {KeyboardEvent} event
 * @param {Playback} playback
 */
function stepByArrow(event, playback) {
  const spokenFor = event.defaultPrevented || isDialogOpen() || event.target instanceof HTMLInputElement;
  if (spokenFor || event.altKey || event.metaKey) return;
  if (event.key === "ArrowLeft") playback.goTo(playback.index - 1);
  if (event.key === "ArrowRight") playback.goTo(playback.index + 1);
}
