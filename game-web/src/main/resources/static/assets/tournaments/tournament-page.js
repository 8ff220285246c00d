/** @import { Placing, Placings } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { me } from "../api/account.js";
import { playerLink } from "../board/words.js";
import { guard, html, nothing } from "../lit.js";
import { Paged } from "../pages/paged.js";
import { downloadCsv } from "../shell/downloads.js";
import { linkCard } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";
import { keepPlace, keptPlace } from "../shell/router.js";
import { entryCard, organiserView, removeButton } from "./actions.js";
import { crosstableView } from "./crosstable.js";
import { Followed } from "./followed.js";
import { entrantsView, placingsView, winnersView } from "./placings.js";
import { Results } from "./results.js";
import { stageName, termsName } from "./words.js";

// A round-robin's crosstable needs all of its players. A Swiss has a read for each row.
const ROWS = { "round-robin": 100, swiss: 50 };
const CROSSTABLE_UNASKED_UP_TO = 40;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function tournamentPage({ id, signal }) {
  const followed = await Followed.open(id, signal);
  /** @type {Paged<Placings>} */
  const table = new Paged(`${followed.path}/standings?limit=${ROWS[followed.tournament.format]}`, signal);
  const results = new Results(followed);
  const entryView = entryCard(followed);
  const rows = () => table.pages.flatMap((page) => page.entries);
  const hasCrosstable = () => keptPlace().unfolded || followed.tournament.entrants <= CROSSTABLE_UNASKED_UP_TO;

  /** One at a time, so that an old answer never replaces a newer. */
  let loading = Promise.resolve();
  table.onShow = () => {
    if (hasCrosstable()) loading = loading.then(() => results.load(rows()).then(redraw, report));
  };
  await followed.follow(async () => {
    if (followed.tournament.round === 0) return;
    await (table.pages.length > 0 ? table.refresh() : table.open());
    await Promise.all([loading, followed.readOwnBye()]);
  });

  async function unfold() {
    keepPlace({ unfolded: true });
    table.onShow();
    await redraw();
    focusOn(".crosstable");
  }

  // Up to 10,000 cells, which are worth drawing only when they change.
  const crosstable = () =>
    guard([table.pages, results.byPlayer, me()?.id], () => crosstableView(followed, rows(), results.byPlayer));

  function view() {
    const { name, status, organiser } = followed.tournament;
    const begun = table.pages.length > 0;
    const joinable = status === "open" && organiser;
    return html`
      <div class="page tournament">
        <div class="page-head">
          <h1><bdi>${name}</bdi></h1>
          <div class="buttons">
            <span class="stage ${status}" role="status">${stageName(followed.tournament)}</span>
            <a class="button" href="${ROOT}${followed.path}/boards">${icon("screen")} Boards</a>
          </div>
        </div>
        <p class="muted">${termsName(followed.tournament)}${organiser ? html` · organised by ${playerLink(organiser)}` : nothing}</p>
        <div class="sides">
          <div class="controls">
            ${entryView()}
            ${joinable ? linkCard("Link to join by", followed.path, "Whoever opens it can join until the start.") : nothing}
            ${organiserView(followed)}
          </div>
          <section class="card placings">${begun ? tableView(followed, table, rows()) : playersView(followed)}</section>
        </div>
        ${begun ? html`<section class="card"><h2>Crosstable</h2>${hasCrosstable() ? crosstable() : html`<button @click=${unfold}>Show the crosstable</button>`}</section>` : nothing}
      </div>`;
  }
  return { title: () => followed.tournament.name, view };
}

/** @param {string} selector what has taken the place of the button that was pressed */
const focusOn = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

/** @param {Followed} followed */
const playersView = (followed) =>
  html`<h2>Players</h2>${entrantsView([...followed.players.values()], (player) => removeButton(followed, player))}`;

/** @type {(followed: Followed, table: Paged<Placings>, rows: Placing[]) => unknown} */
function tableView(followed, table, rows) {
  const { path, tournament, signal, ownEntry } = followed;
  /** @param {Placing} row */
  const isOwn = ({ player }) => player.id === ownEntry?.id;
  async function findMe() {
    await table.turnTo(({ entries }) => entries.some(isOwn));
    focusOn(".standings .own");
  }
  const download = () =>
    downloadCsv({ path: `${path}/standings?format=csv`, what: "table", title: tournament.name }, signal);
  return html`
    <h2>${followed.isDecided ? "Final standings" : "Standings"}</h2>
    ${table.isAtTop ? winnersView(followed, rows) : nothing}
    ${table.isAtTop ? nothing : html`<button @click=${() => table.readFrom("").catch(report)}>Show the top</button>`}
    ${ownEntry && !rows.some(isOwn) ? html`<button @click=${() => findMe().catch(report)}>Find me</button>` : nothing}
    ${placingsView(rows, (player) => removeButton(followed, player))}
    <div class="actions">${table.moreView()}<button @click=${download}>${icon("download")} Download CSV</button></div>`;
}
