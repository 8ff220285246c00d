// The two ways through a replay: its buttons, and its list of steps.
/** @import { Playback } from "./playback.js" */
/** @import { Source } from "./replay.js" */
/** @import { Review } from "./review.js" */
import { markView } from "../board/marks.js";
import { openingLength } from "../board/openings.js";
import { capitalised, squareName, who } from "../board/words.js";
import { html, live, nothing } from "../lit.js";
import { valueOf } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { missesWin } from "./review.js";

/** @type {(playback: Playback, noun: Source["step"]) => unknown} */
export function controlsView(playback, noun) {
  const { index, last, playing, frame } = playback;
  const position = frame.event.data.square ? `Move ${frame.game.moves.length}` : frame.event.type;
  /** @type {(label: string, shape: Parameters<typeof icon>[0], to: number) => unknown} */
  const step = (label, shape, to) => html`
    <button class="quiet round" aria-label=${label} title=${label} aria-disabled=${to === index || to < 0 || to > last}
            @click=${() => playback.goTo(to)}>${icon(shape)}</button>`;
  return html`
    <div class="card playback">
      <input type="range" aria-label=${capitalised(noun)} min="1" max=${last + 1} .value=${live(String(index + 1))}
             aria-valuetext=${position}
             @input=${(/** @type {Event} */ event) => playback.goTo(Number(valueOf(event)) - 1)} />
      <div>
        ${step(`First ${noun}`, "first", 0)} ${step(`Previous ${noun}`, "back", index - 1)}
        <button class="primary round" data-focus aria-label=${playing ? "Pause" : "Autoplay"}
                @click=${() => (playing ? playback.stop() : playback.play())}>${icon(playing ? "pause" : "play")}</button>
        ${step(`Next ${noun}`, "forward", index + 1)} ${step(`Last ${noun}`, "last", last)}
      </div>
    </div>`;
}

/**
 * @param {Playback} playback
 * @param {Review} review
 * @param {Source["step"]} noun
 */
export function logView(playback, review, noun) {
  const entries = playback.frames.map((frame, index) => {
    const { type, at, data } = frame.event;
    const { result, size, moves } = frame.game;
    const blunder = review.blunderAt(frame);
    const mark = data.mark ?? result?.winner;
    const fault = blunder && missesWin(blunder) ? "Missed win." : "Blunder.";
    const current = index === playback.index;
    return html`
      <li>
        <button aria-current=${current ? "step" : nothing} title=${at ? new Date(at).toLocaleString() : nothing}
                tabindex=${current ? 0 : -1} @click=${() => playback.goTo(index)}>
          <span class="number">${data.square ? moves.length : nothing}</span>
          ${noun === "event" ? html`<code>${type}</code>` : html`<span class="mover">${data.square ? who(frame.game, data.mark ?? "X") : type}</span>`}
          <span class="what">
            ${mark ? html`${markView(mark)}<span class="unseen">${mark}</span>` : nothing}
            ${data.square ? squareName(size, data.square) : result?.reason}
            ${data.square && moves.length <= openingLength(frame.game) ? html`<small>opening</small>` : nothing}
          </span>
          ${blunder ? html`<span class="blunder"><b>${fault}</b> ${review.betterMove(blunder)}</span>` : nothing}
        </button>
      </li>`;
  });
  return html`<ol class="log">${entries}</ol>`;
}
