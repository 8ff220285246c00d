/** @import { Leaderboard, Mark, Standing, Tally } from "../api/types.js" */
/** @import { Table } from "./table.js" */
import { me } from "../api/account.js";
import { sameName } from "../api/names.js";
import { read } from "../api/requests.js";
import { markName, markView } from "../board/marks.js";
import { playerLink, who } from "../board/words.js";
import { html, keyed, nothing } from "../lit.js";
import { standingsView } from "../pages/standings.js";
import { redraw } from "../shell/redraw.js";

/** The two players' record against each other. The server keeps it, so it lasts across games, reloads and devices. */
export class Scoreboard {
  /** @type {Tally} for X */
  #tally = { wins: 0, ties: 0, losses: 0 };
  /** @type {Standing[]} */
  #household = [];
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  async load() {
    const { game, atOneScreen, signal } = this.#table;
    const { X, O } = game.players;
    if (X && O) this.#tally = await read(`/players/${X.id}/versus/${O.id}`, signal);
    if (atOneScreen) {
      /** @type {Leaderboard} */
      const { entries } = await read(`/leaderboard?host=${game.host}`, signal);
      this.#household = entries;
    }
    redraw();
  }

  view() {
    const { wins, ties, losses } = this.#tally;
    const { result, opening } = this.#table.game;
    const uncounted = html`<p class="muted">A game with an opening does not change this score.</p>`;
    return html`
      <section class="card scoreboard" aria-label="Scoreboard">
        ${this.#seat("X", wins)}
        <div class="ties"><span>Ties</span>${score("ties", ties)}</div>
        ${this.#seat("O", losses)}
      </section>
      ${result && opening?.length ? uncounted : nothing}`;
  }

  householdView() {
    if (this.#household.length === 0) return nothing;
    return html`
      <section class="card">
        <h2>At this screen</h2>
        ${standingsView("Everyone who has played at this screen", this.#household)}
      </section>`;
  }

  /**
   * @param {Mark} mark
   * @param {number} wins
   */
  #seat(mark, wins) {
    const { game, ownMarks } = this.#table;
    const player = game.players[mark];
    const namesake = player?.kind === "guest" && sameName(player.name, me()?.name ?? "");
    const tag = ownMarks.length === 1 && ownMarks[0] === mark ? "you" : namesake && "guest";
    return html`
      <div class="seat side-${mark} ${game.turn === mark ? "to-move" : ""}">
        ${markView(mark)}
        <span class="name">
          <span class="unseen">${markName(mark)}:</span>
          ${player ? playerLink(player) : html`<span class="muted">${who(game, mark)}</span>`}
          ${tag ? html`<small>${tag}</small>` : nothing}
        </span>
        ${score(mark, wins)}<span class="unseen">wins</span>
      </div>`;
  }
}

/**
 * @param {string} of
 * @param {number} count
 */
const score = (of, count) => keyed(count, html`<b data-score=${of}>${count}</b>`);
