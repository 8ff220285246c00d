/** @import { Game, GameList, Pairing } from "../api/types.js" */
/** @import { Followed } from "./followed.js" */
import { pause } from "../api/pause.js";
import { read } from "../api/requests.js";
import { watchGame } from "../api/watching.js";
import { Table } from "../play/table.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { reopen } from "../shell/router.js";

const BOARDS_ON_A_SCREEN = 16;
const LOOK_AT_RESULTS_MS = 3000;
const GAME_EXISTS_WITHIN_MS = 400;

/** The boards of a tournament's latest round, a screenful at a time. Those in view are watched over the one socket. */
export class Round {
  /** @type {Pairing[]} Each board's latest game. A pairing that was forfeited whole has none to look at. */
  boards = [];
  /** @type {string | undefined} */
  bye;
  screen = 0;
  /** @type {Map<string | null, {table?: Table, end: AbortController}>} By game. */
  #watched = new Map();
  #followed;

  /** @param {Followed} followed */
  constructor(followed) {
    this.#followed = followed;
  }

  get screens() {
    return Math.ceil(this.boards.length / BOARDS_ON_A_SCREEN);
  }

  get inView() {
    const each = Math.ceil(this.boards.length / this.screens);
    return this.boards.slice(this.screen * each, (this.screen + 1) * each);
  }

  /** @param {Pairing} pairing */
  gameOf({ game }) {
    return this.#watched.get(game)?.table?.game;
  }

  async load() {
    const { tournament, signal } = this.#followed;
    const pairings = await this.#followed.readPairings(`round=${tournament.round}`);
    const boards = [...new Map(pairings.filter(({ game }) => game).map((each) => [each.board, each])).values()];
    // The move that ends a game also starts the next, and nobody would see it.
    const replaced = this.inView.some((shown) => !boards.some(({ game }) => game === shown.game));
    if (replaced) await pause(LOOK_AT_RESULTS_MS, signal);
    signal.throwIfAborted();
    this.boards = boards;
    this.bye = pairings.find(({ O }) => !O)?.X;
    this.turn(0);
  }

  /** @param {number} by screens, going round at either end */
  turn(by) {
    this.screen = (this.screen + by + this.screens) % this.screens || 0;
    for (const [id, { end }] of this.#watched) {
      if (this.inView.some(({ game }) => game === id)) continue;
      end.abort();
      this.#watched.delete(id);
    }
    this.inView.filter(({ game }) => !this.#watched.has(game)).forEach((pairing) => this.#watch(pairing).catch(report));
    redraw();
  }

  /** @param {Pairing} pairing */
  async #watch(pairing) {
    /** @type {{table?: Table, end: AbortController}} */
    const watch = { end: new AbortController() };
    this.#watched.set(pairing.game, watch);
    const signal = AbortSignal.any([watch.end.signal, this.#followed.signal]);
    const table = (watch.table = new Table(await this.#find(pairing, signal), signal));
    table.onRewind = reopen;
    redraw();
    if (!table.game.result) await watchGame(table, false);
  }

  /**
   * A game exists a moment after its id shows. It is looked for in a list, since a browser logs each 404 as an error.
   * @param {Pairing} pairing
   * @param {AbortSignal} signal
   * @returns {Promise<Game>}
   */
  async #find({ game, round, X }, signal) {
    for (let tries = 1; ; tries++) {
      /** @type {GameList} */
      const { games } = await read(
        `/games?tournament=${this.#followed.tournament.id}&round=${round}&player=${X}`,
        signal,
      );
      const found = games.find(({ id }) => id === game);
      if (found) return found;
      await pause(GAME_EXISTS_WITHIN_MS * tries, signal);
    }
  }
}
