/** @import { Analysis, Frame, Game, Value, Verdict } from "../api/types.js" */
import { read } from "../api/requests.js";
import { counted, squareName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { messageOf } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

/** @type {Record<Value, string>} */
const PROMISES = { win: "wins", draw: "holds the tie", loss: "lasts longer", unknown: "was better" };

/**
 * Such a blunder is not proved to be worse: a longer win may remain, beyond the engine's reach.
 * @param {Verdict} blunder
 */
export const missesWin = ({ value }) => value === "unknown";

/** The engine's opinion of a finished game. It may take seconds, so the replay does not wait for it. */
export class Review {
  /** @type {Analysis | null} */
  #analysis = null;
  #failure = "";
  #game;
  #signal;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
  }

  get #possible() {
    return !!this.#game.result && this.#game.moves.length > 0;
  }

  async load() {
    if (!this.#possible) return;
    this.#failure = "";
    redraw();
    try {
      this.#analysis = await read(`/games/${this.#game.id}/analysis`, this.#signal);
    } catch (error) {
      this.#failure = messageOf(error);
    }
    redraw();
  }

  /** @param {Frame} frame */
  blunderAt({ event, game }) {
    if (event.type !== "SquareClaimed") return undefined;
    return this.#analysis?.moves.find(({ number, blunder }) => blunder && number === game.moves.length);
  }

  /** @param {Verdict} blunder */
  betterMove({ best: [square], bestValue }) {
    if (!square) return "";
    const name = squareName(this.#game.size, square);
    return `${name.charAt(0).toUpperCase()}${name.slice(1)} ${PROMISES[bestValue]}.`;
  }

  view() {
    return html`<p class="muted review" role="status">${this.#summary()}</p>`;
  }

  #summary() {
    if (!this.#possible) return this.#game.result ? nothing : "Blunders are marked once the game is over.";
    if (this.#failure) return html`${this.#failure} <button @click=${() => this.load()}>Analyse again</button>`;
    if (!this.#analysis) return "Looking for blunders…";
    const blunders = this.#analysis.moves.filter(({ blunder }) => blunder);
    const missed = blunders.filter(missesWin).length;
    const count = blunders.length - missed;
    const found = count === 0 ? "No blunders" : counted(count, "blunder");
    if (this.#analysis.exact) return `${found}. Every move was solved exactly.`;
    if (missed === 0) return `${found} that the engine could prove.`;
    return `${count > 0 ? `${found} and ` : ""}${counted(missed, "missed win")} that the engine could find.`;
  }
}
