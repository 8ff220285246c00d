/** @import { Frame } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { API } from "../api/http.js";
import { readsArePublic } from "../api/installation.js";
import { read } from "../api/requests.js";
import { Board } from "../board/board.js";
import { markView } from "../board/marks.js";
import { ending, pairing, settingsName, squareName, who } from "../board/words.js";
import { html, live, nothing } from "../lit.js";
import { isDialogOpen } from "../shell/dialog.js";
import { saveFile } from "../shell/downloads.js";
import { valueOf } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { focusPage } from "../shell/router.js";
import { Playback } from "./playback.js";
import { missesWin, Review } from "./review.js";

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function replayPage({ id, signal }) {
  /** @type {{frames: [Frame, ...Frame[]]}} */
  const { frames } = await read(`/games/${id}/replay`, signal);
  const { game } = frames.at(-1) ?? frames[0];
  const playback = new Playback(frames);
  const review = new Review(game, signal);
  const board = new Board(game.size);
  review.load();
  signal.addEventListener("abort", () => playback.stop());
  addEventListener("keydown", (event) => stepByArrow(event, playback), { signal });

  function view() {
    const { frame } = playback;
    const blunder = review.blunderAt(frame);
    const better = blunder?.best[0];
    const mark = frame.event.data.mark ?? frame.game.result?.winner;
    const { headline, detail } = describe(frame);
    const verdict = blunder && html`<b>${review.betterMove(blunder)}</b>`;
    return html`
      <div class="game" @mousedown=${keepFocusOffBoard}>
        <div class="status">
          ${mark ? markView(mark) : nothing}
          <div role="status">
            <h1>${headline}${blunder ? (missesWin(blunder) ? " misses a win" : " is a blunder") : nothing}</h1>
            <p>${verdict ?? detail}</p>
          </div>
        </div>
        ${board.view({ game: frame.game, suggested: better ? { square: better, mark: blunder.mark } : null })}
        <div class="beside">
          <p class="caption">${who(game, "X")} v ${who(game, "O")}</p>
          ${controlsView(playback)}
          <section class="card">
            <h2>Event log</h2>
            ${logView(playback, review)} ${review.view()}
          </section>
          <div class="actions">
            <a class="button" href="${ROOT}/games/${game.id}">${icon("back")} The game</a>
            <a class="button" href="${API}/games/${game.id}/events" download="noughts-${game.id}.json"
               @click=${(/** @type {Event} */ click) => readsArePublic() || download(click, game.id, signal).catch(report)}>
              ${icon("download")} Download log
            </a>
          </div>
        </div>
      </div>`;
  }
  return { title: () => `Replay of ${pairing(game)}`, view };
}

/**
 * Does a link's job where reads need the token, which a link cannot carry.
 * @param {Event} click
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function download(click, id, signal) {
  click.preventDefault();
  const log = JSON.stringify(await read(`/games/${id}/events`, signal));
  saveFile(new Blob([log], { type: "application/json" }), `noughts-${id}.json`, signal);
}

/** @param {Frame} frame */
function describe({ event, game }) {
  const { mark, square } = event.data;
  if (game.result) return ending(game);
  if (mark && square) {
    return {
      headline: `Move ${game.moves.length}`,
      detail: html`${who(game, mark)} played ${squareName(game.size, square)}.`,
    };
  }
  return { headline: "Replay", detail: mark ? html`${who(game, mark)} joined.` : settingsName(game) };
}

/** @param {Playback} playback */
function controlsView(playback) {
  const { index, last, playing, frame } = playback;
  const position = frame.event.data.square ? `Move ${frame.game.moves.length}` : frame.event.type;
  /** @type {(label: string, shape: Parameters<typeof icon>[0], to: number) => unknown} */
  const step = (label, shape, to) => html`
    <button class="quiet round" aria-label=${label} title=${label} aria-disabled=${to === index || to < 0 || to > last}
            @click=${() => playback.goTo(to)}>${icon(shape)}</button>`;
  return html`
    <div class="card playback">
      <input type="range" aria-label="Event" min="1" max=${last + 1} .value=${live(String(index + 1))}
             aria-valuetext=${position}
             @input=${(/** @type {Event} */ event) => playback.goTo(Number(valueOf(event)) - 1)} />
      <div>
        ${step("First event", "first", 0)} ${step("Previous event", "back", index - 1)}
        <button class="primary round" data-focus aria-label=${playing ? "Pause" : "Autoplay"}
                @click=${() => (playing ? playback.stop() : playback.play())}>${icon(playing ? "pause" : "play")}</button>
        ${step("Next event", "forward", index + 1)} ${step("Last event", "last", last)}
      </div>
    </div>`;
}

/**
 * @param {Playback} playback
 * @param {Review} review
 */
function logView(playback, review) {
  const entries = playback.frames.map((frame, index) => {
    const { type, at, data } = frame.event;
    const { result, size, moves } = frame.game;
    const blunder = review.blunderAt(frame);
    const mark = data.mark ?? result?.winner;
    const fault = blunder && missesWin(blunder) ? "Missed win." : "Blunder.";
    const current = index === playback.index;
    return html`
      <li>
        <button aria-current=${current ? "step" : nothing} title=${new Date(at).toLocaleString()}
                tabindex=${current ? 0 : -1} @click=${() => playback.goTo(index)}>
          <span class="number">${data.square ? moves.length : nothing}</span>
          <code>${type}</code>
          <span class="what">
            ${mark ? html`${markView(mark)}<span class="unseen">${mark}</span>` : nothing}
            ${data.square ? squareName(size, data.square) : result?.reason}
          </span>
          ${blunder ? html`<span class="blunder"><b>${fault}</b> ${review.betterMove(blunder)}</span>` : nothing}
        </button>
      </li>`;
  });
  return html`<ol class="log">${entries}</ol>`;
}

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
