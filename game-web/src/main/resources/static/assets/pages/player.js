/** @import { GameList, Profile } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { me } from "../api/account.js";
import { DELETED } from "../api/names.js";
import { read } from "../api/requests.js";
import { botBadge, plainName, sizeFrom, sizeName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { openNewGame } from "../play/new-game.js";
import { ROOT } from "../shell/root.js";
import { gameListView } from "./game-list.js";
import { Paged } from "./paged.js";

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function playerPage({ id, signal }) {
  /** @type {Profile} */
  const player = await read(`/players/${id}`, signal);
  /** @type {Paged<GameList>} */
  const list = new Paged(`/games?player=${player.id}&omit=aborted&limit=20`, signal);
  await list.open();

  function view() {
    const games = list.pages.flatMap((page) => page.games);
    return html`
      <div class="page">
        <div class="page-head">
          <h1>${botBadge(player)}<bdi>${player.name}</bdi></h1>
          ${actionView(player)}
        </div>
        <dl class="card record">
          ${figure("Won", player.wins)} ${figure("Tied", player.ties)} ${figure("Lost", player.losses)}
          ${figure("Rank", player.rank ?? "–")}
        </dl>
        <div class="split">
          <section class="card">
            <h2>Games</h2>
            ${games.length > 0 ? gameListView(games) : html`<p class="empty">No games yet.</p>`} ${list.moreView()}
          </section>
          <section class="card">
            <h2>Ratings</h2>
            ${ratingsView(player)}
          </section>
        </div>
      </div>`;
  }
  return { title: () => plainName(player), view };
}

/** @param {Profile} player */
function actionView({ id, name, kind }) {
  if (id === me()?.id) return html`<a class="button" href="${ROOT}/account">Change name</a>`;
  if (kind !== "person" || name === DELETED) return nothing;
  const invite = () => openNewGame({ opponent: "friend", friend: name });
  return html`<button class="primary" @click=${invite}>Invite to a game</button>`;
}

/**
 * @param {string} label
 * @param {unknown} value
 */
const figure = (label, value) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

/** @param {Profile} player */
function ratingsView({ ratings }) {
  if (ratings.length === 0) return html`<p class="muted">Ratings come from games between two people.</p>`;
  return html`
    <dl class="pairs">
      ${ratings.map(
        ({ size, rating, deviation, provisional }) => html`
          <dt><a href="${ROOT}/leaderboard?board=rating&size=${size}">${sizeName(sizeFrom(size))}</a></dt>
          <dd>
            <b>${rating}</b> <span class="muted">± ${Math.round(deviation)}${provisional ? ", provisional" : ""}</span>
          </dd>`,
      )}
    </dl>`;
}
