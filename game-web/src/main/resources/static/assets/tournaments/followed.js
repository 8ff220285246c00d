/** @import { Entrant, GameEvent, Pairing, Pairings, Tournament } from "../api/types.js" */
import { me, workingToken } from "../api/account.js";
import { listen } from "../api/event-stream.js";
import { pause } from "../api/pause.js";
import { read } from "../api/requests.js";
import { role } from "../api/tabs.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { reopen } from "../shell/router.js";
import { noteName } from "./names.js";

const AFTER_A_REFUSAL_MS = 5000;

/** One tournament as this browser sees it, kept as the server has it. */
export class Followed {
  /** @type {Map<string, Entrant>} By id, in the order of entry. */
  players = new Map();
  /** The versions at which the players were read, and at which they last changed. */
  #playersRead = 0;
  #playersChanged = 0;
  #changed = new AbortController();
  /** The version at which what the page shows was read. */
  #loaded = 0;
  #ownRound = { filter: "", bye: false };

  /**
   * @param {string} id
   * @param {AbortSignal} signal aborts when the person leaves the page
   */
  static async open(id, signal) {
    return new Followed(await read(`/tournaments/${id}`, signal), signal);
  }

  /**
   * @param {Tournament} tournament
   * @param {AbortSignal} signal
   */
  constructor(tournament, signal) {
    this.tournament = tournament;
    this.signal = signal;
    /** The same in the API and in the page. */
    this.path = `/tournaments/${tournament.id}`;
    this.accept(tournament);
    noteName(tournament);
  }

  get isOver() {
    return this.tournament.status === "finished" || this.tournament.status === "cancelled";
  }

  /** Whether it is finished and the table has caught up, which until then may have another leader. */
  get isDecided() {
    return this.tournament.status === "finished" && this.#loaded === this.tournament.version;
  }

  /** Whether this browser's player can start, pace and cancel it. */
  get isOrganised() {
    return !this.isOver && !!me() && this.tournament.organiser?.id === me()?.id;
  }

  get ownEntry() {
    return this.players.get(me()?.id ?? "");
  }

  get hasOwnBye() {
    return this.#ownRound.bye && this.#ownRound.filter === this.#ownFilter;
  }

  get #ownFilter() {
    return `round=${this.tournament.round}&player=${me()?.id}`;
  }

  /** Between reads. A larger tournament has more to read, more often, for more who watch. */
  get #restMs() {
    return Math.min(5000, 500 + 20 * this.tournament.entrants) * (document.hidden ? 3 : 1);
  }

  /**
   * Takes in a state of the tournament. They come from answers, streams and polls, in any order.
   * @param {Tournament} next
   */
  accept(next) {
    if (next.players && next.version >= this.#playersRead) {
      this.players = new Map(next.players.map((player) => [player.id, player]));
      this.#playersRead = next.version;
    }
    if (next.version > this.tournament.version) {
      this.tournament = next;
      this.#changed.abort();
    }
    redraw();
  }

  /**
   * @param {string} filter
   * @returns {Promise<Pairing[]>} every page of them
   */
  async readPairings(filter) {
    const all = [];
    for (let at = ""; ;) {
      /** @type {Pairings} */
      const { pairings, next } = await read(`${this.path}/pairings?limit=200&${filter}${at}`, this.signal);
      all.push(...pairings);
      if (!next) return all;
      at = `&cursor=${encodeURIComponent(next)}`;
    }
  }

  /** Once a round. */
  async readOwnBye() {
    const filter = this.#ownFilter;
    if (!this.ownEntry || this.#ownRound.filter === filter) return;
    this.#ownRound = { filter, bye: (await this.readPairings(filter)).some(({ O }) => !O) };
  }

  /** @param {() => Promise<unknown>} load reads what the page shows: now, and after changes, however many, once */
  async follow(load) {
    const { version } = this.tournament;
    await load();
    this.#loaded = version;
    this.#listen();
    this.#loadAfterChanges(load);
  }

  /** From its stream while this tab leads, else by polling. The read after a break is what waits an outage out. */
  async #listen() {
    while (!this.signal.aborted && !this.isOver) {
      const signal = AbortSignal.any([this.signal, role().changed]);
      const options = { token: workingToken(), lastId: String(this.tournament.version), signal };
      if (role().leading) await listen(`${this.path}/stream`, options, (data) => this.#hear(JSON.parse(data)));
      await pause(Math.max(1000, this.#restMs), signal);
      await this.#refresh().catch((error) => this.#slowDown(error));
    }
  }

  /** @param {{event: GameEvent, tournament: Tournament}} frame */
  #hear({ event, tournament }) {
    if (event.type === "PlayerEntered" || event.type === "PlayerLeft") this.#playersChanged = event.version;
    this.accept(tournament);
  }

  /** @param {() => Promise<unknown>} load */
  async #loadAfterChanges(load) {
    while (!this.signal.aborted) {
      this.#changed = new AbortController();
      if (this.#loaded === this.tournament.version)
        await pause(Infinity, AbortSignal.any([this.signal, this.#changed.signal]));
      const { version } = this.tournament;
      try {
        if (this.#playersRead < this.#playersChanged) await this.#refresh();
        await load();
        this.#loaded = version;
      } catch (error) {
        await this.#slowDown(error);
      }
      redraw();
      await pause(this.#restMs, this.signal);
    }
  }

  async #refresh() {
    const known = this.tournament.version;
    /** @type {Tournament} */
    const present = await read(this.path, this.signal);
    // The server has lost events, as when a backup is restored, so all that was read before is in doubt.
    if (present.version < known) reopen();
    else this.accept(present);
  }

  /** @param {unknown} error */
  #slowDown(error) {
    report(error);
    return pause(AFTER_A_REFUSAL_MS, this.signal);
  }
}
