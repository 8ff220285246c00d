/** @import { Pairing, Placing } from "../api/types.js" */
/** @import { Followed } from "./followed.js" */
import { upTo } from "../board/squares.js";

// Up to here a round is one page, as in any round-robin.
const FEW_PLAYERS = 100;

/** The games of the players in a crosstable. After the first time, only what can have changed is read again. */
export class Results {
  /** @type {Map<string, Pairing[]>} By player, in the order of play. It is replaced, never changed. */
  byPlayer = new Map();
  /** @type {Pairing[][]} */
  #rounds = [];
  #readInRound = 0;
  /** @type {Map<string, string>} How each player stood when their games were read. */
  #stamps = new Map();
  #followed;

  /** @param {Followed} followed */
  constructor(followed) {
    this.#followed = followed;
  }

  /** @param {Placing[]} rows */
  load(rows) {
    return this.#followed.tournament.entrants <= FEW_PLAYERS ? this.#loadRounds() : this.#loadRows(rows);
  }

  async #loadRounds() {
    const { round } = this.#followed.tournament;
    const unsettled = upTo(round).filter((each) => each >= this.#readInRound);
    const filters = this.#readInRound ? unsettled.map((each) => `round=${each}`) : [""];
    const fresh = (await Promise.all(filters.map((filter) => this.#followed.readPairings(filter)))).flat();
    fresh.forEach((pairing) => (this.#rounds[pairing.round - 1] = []));
    fresh.forEach((pairing) => this.#rounds[pairing.round - 1]?.push(pairing));
    this.#readInRound = round;

    /** @type {Map<string, Pairing[]>} */
    const byPlayer = new Map([...this.#followed.players.keys()].map((id) => [id, []]));
    for (const pairing of this.#rounds.flat()) {
      for (const id of [pairing.X, pairing.O]) byPlayer.get(id ?? "")?.push(pairing);
    }
    this.byPlayer = byPlayer;
  }

  /** @param {Placing[]} rows */
  async #loadRows(rows) {
    const { round, status, awaitsNext } = this.#followed.tournament;
    const loading = rows.map(async ({ player: { id }, wins, ties, losses }) => {
      const stamp = [round, status, awaitsNext, wins, ties, losses].join();
      if (this.#stamps.get(id) === stamp) return;
      const pairings = await this.#followed.readPairings(`player=${id}`);
      this.byPlayer = new Map(this.byPlayer).set(id, pairings);
      this.#stamps.set(id, stamp);
    });
    await Promise.all(loading);
  }
}
