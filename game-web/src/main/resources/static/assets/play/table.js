/** @import { Advice, Game, Mark, Value } from "../api/types.js" */
import { me } from "../api/account.js";
import { continues, presentGame } from "../api/history.js";
import { pendingMove, play } from "../api/moves.js";
import { requestAsMe } from "../api/requests.js";
import { MARKS, markName } from "../board/marks.js";
import { movesPlayed } from "../board/openings.js";
import { markAt } from "../board/squares.js";
import { seatName } from "../board/words.js";
import { cancelErrand } from "../shell/errands.js";
import { notify, report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

/** One game as this browser sees it: who sits where, and the move or hint that is under way. */
export class Table {
  /** @type {Mark | undefined} The other side, if that person is not connected. */
  away;
  /** When the game was last read or changed, by `performance.now()`. */
  heardAt = performance.now();
  /** @type {{square: number, mark: Mark, value: Value} | null} */
  hint = null;
  seekingHint = false;
  /** Aborts when the game ends. */
  over = new AbortController();
  /** Whether the server has lost the whole game. */
  gone = false;
  /** @type {(before: Game) => void} */
  onChange = () => {};
  /** Called when the server has the game, but not as it is shown. */
  onRewind = () => {};

  /**
   * @param {Game} game
   * @param {AbortSignal} signal aborts when the player leaves the page
   */
  constructor(game, signal) {
    this.game = game;
    this.away = game.away?.[0];
    this.signal = signal;
  }

  /** The marks that this browser moves: both at one screen, none when watching. */
  get ownMarks() {
    const id = me()?.id;
    if (!id) return [];
    return MARKS.filter((mark) => id === (this.atOneScreen ? this.game.host : this.game.players[mark]?.id));
  }

  get seated() {
    return this.ownMarks.length > 0;
  }

  get atOneScreen() {
    return this.game.opponent === "guest";
  }

  /** Whether it is a game for practice, where the page may help. */
  get againstComputer() {
    return this.game.opponent === "computer" && !this.game.tournament;
  }

  /** The player's move that the server has yet to confirm. */
  get pending() {
    return pendingMove(this.game);
  }

  /** The mark that can be placed right now, if any. */
  get playable() {
    const { turn } = this.game;
    return turn && !this.pending && this.ownMarks.includes(turn) ? turn : null;
  }

  get mayJoin() {
    const { status, invited } = this.game;
    const welcome = invited ? invited.id === me()?.id : this.game.opponent === "link";
    return status === "waiting" && !this.seated && welcome;
  }

  get mayAbort() {
    return !this.game.arranged && (this.atOneScreen || movesPlayed(this.game) < 2);
  }

  /**
   * Takes in a state of the game. They come from answers, streams and polls, in any order.
   * @param {Game} game
   */
  accept(game) {
    // A result, or the rest of the opening, is stored together with this state.
    const moreFollows = game.status === "playing" && !game.turn;
    if (game.id !== this.game.id || moreFollows || continues(this.game, game)) return;
    if (!continues(game, this.game)) return void this.refresh().catch(report);
    const before = this.game;
    this.game = game;
    this.hint = null;
    this.heardAt = performance.now();
    if (before.turn === this.away || !before.turn) this.away = undefined;
    if (game.result) this.over.abort();
    this.onChange(before);
    redraw();
  }

  /** Reads the game, which also shows whether the server has lost any of it. */
  async refresh() {
    const known = this.game;
    const game = await presentGame(known.id, this.signal);
    this.gone = !game;
    this.heardAt = performance.now();
    redraw();
    if (!game) return;
    if (!continues(game, known)) return this.onRewind();
    // The same moves may have been lost and made again, with another deadline or without their rematch.
    if (game.version === known.version && this.game === known) this.game = game;
    else this.accept(game);
    if (this.game === game) this.away = game.away?.[0];
  }

  /** @param {number} square */
  async claim(square) {
    const { game, pending, playable } = this;
    if (square === pending?.square) return;
    if (!playable || markAt(game, square)) {
      return notify(this.#whyNot(square), () => this.game.version === game.version && this.pending === pending);
    }
    // Whoever plays on has thought better of resigning.
    cancelErrand(game.id);
    const played = play(game, square, playable);
    redraw();
    if (!(await played)) await this.refresh();
  }

  /** @param {number} square */
  #whyNot(square) {
    const { game } = this;
    const owner = markAt(game, square);
    if (this.pending) return "The last move is still on its way.";
    if (game.result) return "This game is over.";
    if (!game.turn) return this.mayJoin ? "Join the game first." : "The game starts when both players are here.";
    if (!this.seated) return "You are watching this game.";
    return owner ? `That square is taken by ${markName(owner)}.` : `It is ${seatName(game, game.turn)}’s turn.`;
  }

  async seekHint() {
    const mark = this.playable;
    if (!mark || this.seekingHint) return;
    const { size, rule, first, moves, version } = this.game;
    const body = { size, first, moves, ...(rule === "exact" && { rule }) };
    this.seekingHint = true;
    redraw();
    try {
      /** @type {Advice} */
      const advice = await requestAsMe("POST", "/analysis", { body, signal: this.signal });
      const [square] = advice.best;
      if (square && this.game.version === version) this.hint = { square, mark, value: advice.value };
    } catch (error) {
      report(error);
    } finally {
      this.seekingHint = false;
      redraw();
    }
  }
}
