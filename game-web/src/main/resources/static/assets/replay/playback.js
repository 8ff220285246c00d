/** @import { Frame } from "../api/types.js" */
import { pause } from "../api/pause.js";
import { redraw } from "../shell/redraw.js";

const STEP_MS = 800;

/** A position in a game's frames, which can advance by itself. */
export class Playback {
  index = 0;
  /** @type {AbortController | null} */
  #autoplay = null;

  /** @param {[Frame, ...Frame[]]} frames */
  constructor(frames) {
    this.frames = frames;
    this.last = frames.length - 1;
  }

  get frame() {
    return this.frames[this.index] ?? this.frames[0];
  }

  get playing() {
    return this.#autoplay !== null;
  }

  /** @param {number} index */
  goTo(index) {
    this.stop();
    this.#show(index);
  }

  async play() {
    const { signal } = (this.#autoplay = new AbortController());
    this.#show(this.index === this.last ? 0 : this.index + 1);
    while (this.index < this.last) {
      await pause(STEP_MS, signal);
      if (signal.aborted) return;
      this.#show(this.index + 1);
    }
    this.stop();
  }

  stop() {
    this.#autoplay?.abort();
    this.#autoplay = null;
    redraw();
  }

  /** @param {number} index */
  async #show(index) {
    this.index = Math.max(0, Math.min(this.last, index));
    await redraw();
    // Only the log scrolls: on a phone, scrollIntoView would take the board out of sight.
    const log = document.querySelector(".log");
    const entry = log?.querySelector("[aria-current]");
    if (log && entry instanceof HTMLElement) log.scrollTop = entry.offsetTop - log.clientHeight / 2;
  }
}
