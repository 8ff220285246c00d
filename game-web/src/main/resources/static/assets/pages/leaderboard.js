/** @import { GameList, Leaderboard } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { me } from "../api/account.js";
import { refusedAs } from "../api/http.js";
import { read } from "../api/requests.js";
import { sizeFrom, sizeName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { notify, report } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { gameListView } from "./game-list.js";
import { Paged } from "./paged.js";
import { standingsView } from "./standings.js";

const BOARDS = [
  { key: "wins", label: "Wins", note: "Games against people and the computer, by wins and then ties." },
  { key: "week", label: "This week", note: "Games finished since Monday, UTC." },
  { key: "rating", label: "Rating", note: "Glicko-2, from games between two people. “?” means provisional." },
  { key: "screen", label: "My screen", note: "Everyone who has shared your screen for a game." },
];
const SIZES = ["3x3x3", "4x4x4", "15x15x5"];
const RECENT_GAMES = 6;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function leaderboardPage({ query, signal }) {
  const player = me()?.id;
  const boards = BOARDS.filter(({ key }) => player || key !== "screen");
  const board = boards.find(({ key }) => key === query.get("board")) ?? boards[0];
  const size = query.get("size") ?? "3x3x3";
  /** @type {Record<string, string>} */
  const filters = {
    week: "&period=week",
    rating: `&by=rating&size=${encodeURIComponent(size)}`,
    screen: `&host=${player}`,
  };
  const path = `/leaderboard?limit=25${filters[board?.key ?? ""] ?? ""}`;

  /** @type {Paged<Leaderboard>} */
  const list = new Paged(path, signal);
  /** @type {[GameList, void]} */
  const [{ games }] = await Promise.all([read(`/games?omit=unplayed&limit=${RECENT_GAMES}`, signal), list.open()]);

  async function findMe() {
    try {
      await list.readFrom(`&around=${player}`);
    } catch (error) {
      return refusedAs(error, "not-found") ? notify("You are not on this board yet.") : report(error);
    }
    /** @type {HTMLElement | null} */ (document.querySelector("tr.own"))?.focus();
  }

  function view() {
    const entries = list.pages.flatMap((page) => page.entries);
    return html`
      <div class="page">
        <div class="page-head">
          <h1>Leaderboard</h1>
          ${player ? html`<button @click=${findMe}>Find me</button>` : nothing}
        </div>
        <div class="split">
          <div class="card">
            <nav class="segments" aria-label="Boards">
              ${boards.map(({ key, label }) => tab(`board=${key}`, label, key === board?.key))}
            </nav>
            ${board?.key === "rating" ? sizesView(size) : nothing} ${list.higherView()}
            ${entries.length > 0 ? standingsView(board?.label ?? "", entries) : NOBODY} ${list.moreView()}
            <p class="muted">${board?.note}</p>
          </div>
          ${games.length > 0 ? html`<section class="card"><h2>Latest games</h2>${gameListView(games)}</section>` : nothing}
        </div>
      </div>`;
  }
  return { title: () => "Leaderboard", view };
}

const NOBODY = html`<p class="empty">Nobody is here yet. <a href="${ROOT}/">Play a game</a></p>`;

/** @param {string} chosen */
const sizesView = (chosen) => html`
  <nav class="segments" aria-label="Board sizes">
    ${[...new Set([...SIZES, chosen])].map((size) =>
      tab(`board=rating&size=${size}`, sizeName(sizeFrom(size)), size === chosen),
    )}
  </nav>`;

/**
 * @param {string} query
 * @param {string} label
 * @param {boolean} current
 */
const tab = (query, label, current) =>
  html`<a href="${ROOT}/leaderboard?${query}" aria-current=${current ? "true" : nothing} ?data-focus=${current}>${label}</a>`;
