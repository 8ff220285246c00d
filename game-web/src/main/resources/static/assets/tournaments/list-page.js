/** @import { Tournament, TournamentList } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { isBanned, me } from "../api/account.js";
import { html, nothing } from "../lit.js";
import { tab } from "../pages/boards.js";
import { age } from "../pages/game-list.js";
import { Paged } from "../pages/paged.js";
import { openPart } from "../pages/part.js";
import { BANNED } from "../play/banned.js";
import { icon } from "../shell/icons.js";
import { ROOT } from "../shell/root.js";
import { openNewTournament } from "./new-tournament.js";
import { stageName, termsName } from "./words.js";

/** @type {[query: string, label: string][]} */
const FILTERS = [
  ["", "All"],
  ["status=open", "Not started"],
  ["status=playing", "In play"],
  ["status=finished", "Finished"],
];

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function tournamentListPage({ query, signal }) {
  const chosen = FILTERS.find(([filter]) => filter === `status=${query.get("status")}`)?.[0] ?? "";
  /** @type {Paged<TournamentList>} */
  const list = new Paged(`/tournaments?limit=20&${chosen}`, signal, { impatient: true });
  const part = await openPart(() => list.open(), signal);

  function listView() {
    const tournaments = list.pages.flatMap((page) => page.tournaments);
    if (tournaments.length > 0)
      return html`<ul class="games tournaments">${tournaments.map(item)}</ul>${list.moreView()}`;
    return html`<p class="empty">${chosen ? "There are none." : "There are none yet. Make one, send its link around, and press Start."}</p>`;
  }

  const view = () => html`
    <div class="page narrow">
      <div class="page-head">
        <h1>Tournaments</h1>
        <div class="buttons">
          ${isBanned() ? nothing : html`<button class="primary" @click=${openNewTournament}>${icon("plus")} New tournament</button>`}
        </div>
      </div>
      ${isBanned() ? BANNED : nothing}
      <section class="card">
        <nav class="segments" aria-label="Tournaments in view">
          ${FILTERS.map(([filter, label]) => tab(`${ROOT}/tournaments${filter && "?"}${filter}`, label, filter === chosen, !!chosen))}
        </nav>
        ${part.view(listView)}
      </section>
    </div>`;
  return { title: () => "Tournaments", view };
}

/** @param {Tournament} tournament */
function item(tournament) {
  const { id, name, organiser, players, createdAt } = tournament;
  const entered = players?.some((player) => player.id === me()?.id && !player.withdrawn);
  const own = entered ? "you play" : organiser && organiser.id === me()?.id && "you organise";
  return html`
    <li>
      <a href="${ROOT}/tournaments/${id}">
        <span>
          <b><bdi>${name}</bdi> ${own ? html`<small>${own}</small>` : nothing}</b>
          <span class="muted">${termsName(tournament)} · ${age(createdAt)}</span>
        </span>
        <span class="stage ${tournament.status}">${stageName(tournament)}</span>
      </a>
    </li>`;
}
