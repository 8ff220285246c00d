/** @import { GameList, Profile } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { isBanned, me } from "../api/account.js";
import { DELETED } from "../api/names.js";
import { read } from "../api/requests.js";
import { nameView, plainName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { BANNED } from "../play/banned.js";
import { openNewGame } from "../play/new-game.js";
import { ROOT } from "../shell/root.js";
import { blockButton, isBlocked, openBlocks } from "./blocks.js";
import { gameListView } from "./game-list.js";
import { Paged } from "./paged.js";
import { openRatings } from "./ratings.js";

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function playerPage({ id, signal }) {
  /** @type {Profile} */
  const player = await read(`/players/${id}`, signal);
  /** @type {Paged<GameList>} */
  const list = new Paged(`/games?player=${player.id}&omit=aborted&limit=20`, signal);
  const [ratingsView, withBlocks] = await Promise.all([openRatings(player, signal), openBlocks(signal), list.open()]);

  function view() {
    const games = list.pages.flatMap((page) => page.games);
    return html`
      <div class="page">
        <div class="page-head">
          <h1>${nameView(player)}</h1>
          ${actionView(player, withBlocks)}
        </div>
        ${isBanned() ? BANNED : nothing}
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
            ${ratingsView()}
          </section>
        </div>
      </div>`;
  }
  return { title: () => plainName(player), view };
}

/**
 * @param {Profile} player
 * @param {(loaded: () => unknown) => unknown} withBlocks
 */
function actionView(player, withBlocks) {
  const { id, name, kind } = player;
  if (isBanned()) return nothing;
  if (id === me()?.id) return html`<a class="button" href="${ROOT}/account">Change name</a>`;
  if (kind !== "person" || name === DELETED) return nothing;
  const invite = () => openNewGame({ opponent: "friend", friend: name });
  return html`
    <div class="buttons">
      ${isBlocked(player) ? nothing : html`<button class="primary" @click=${invite}>Invite to a game</button>`}
      ${me() ? withBlocks(() => blockButton(player, isBlocked(player))) : nothing}
    </div>`;
}

/**
 * @param {string} label
 * @param {unknown} value
 */
const figure = (label, value) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
