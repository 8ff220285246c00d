/** @import { Analysis, Frame, Game, Value, Verdict } from "../api/types.js" */
import { isThreeByThree } from "../board/squares.js";
import { capitalised, counted, squareName } from "../board/words.js";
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

/** The engine's opinion of a game. It may take seconds, so the replay does not wait for it. */
export class Review {
  /** @type {Analysis | null} */
  #analysis = null;
  #failure = "";
  #game;
  #analyse;

  /**
   * @param {Game} game
   * @param {(() => Promise<Analysis>) | string} analyse or why there is no analysis
   */
  constructor(game, analyse) {
    this.#game = game;
    this.#analyse = analyse;
  }

  async load() {
    if (typeof this.#analyse === "string" || this.#game.moves.length === 0) return;
    this.#failure = "";
    redraw();
    try {
      this.#analysis = await this.#analyse();
    } catch (error) {
      this.#failure = messageOf(error);
    }
    redraw();
  }

  /** @param {Frame} frame */
  blunderAt({ event, game }) {
    if (!event.data.square) return undefined;
    return this.#analysis?.moves.find(({ number, blunder }) => blunder && number === game.moves.length);
  }

  /** @param {Verdict} blunder */
  betterMove({ best: [square], bestValue }) {
    if (!square) return "";
    const name = squareName(this.#game.size, square);
    return `${isThreeByThree(this.#game.size) ? capitalised(name) : name} ${PROMISES[bestValue]}.`;
  }

  view() {
    return html`<p class="muted review" role="status">${this.#summary()}</p>`;
  }

  #summary() {
    if (typeof this.#analyse === "string") return this.#analyse;
    if (this.#game.moves.length === 0) return nothing;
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
