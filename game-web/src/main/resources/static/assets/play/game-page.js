/** @import { Game } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { isBanned } from "../api/account.js";
import { liveGame } from "../api/history.js";
import { openGames } from "../api/inbox.js";
import { readsArePublic } from "../api/installation.js";
import { Board, focusSquare } from "../board/board.js";
import { withOpening } from "../board/openings.js";
import { isThreeByThree } from "../board/squares.js";
import { pairing, settingsName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { gameListView } from "../pages/game-list.js";
import { isDialogOpen } from "../shell/dialog.js";
import { linkCard } from "../shell/fields.js";
import { report } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { learnName, roundLink } from "../tournaments/names.js";
import { actionsView, restart } from "./actions.js";
import { Scoreboard } from "./scoreboard.js";
import { statusView } from "./status.js";
import { suggestionsView } from "./suggestions.js";
import { Table } from "./table.js";
import { keepUpToDate } from "./updates.js";

const OTHER_GAMES_SHOWN = 5;
const GONE = "The server has lost this game";

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function gamePage({ id, signal }) {
  const game = await liveGame(id, signal);
  const table = new Table(game, signal);
  const board = new Board(game.size);
  const scoreboard = new Scoreboard(table);
  await scoreboard.load().catch(report);

  keepUpToDate(table, scoreboard);
  if (game.tournament) learnName(game.tournament, signal).catch(report);
  addEventListener("keydown", (event) => claimByDigit(event, table), { signal });

  return {
    title: () => (table.gone ? GONE : table.playable && !table.atOneScreen ? "Your turn" : pairing(table.game)),
    view: () =>
      table.gone
        ? goneView()
        : html`
      <div class="game">
        ${statusView(table)}
        ${board.view({
          game: withOpening(table.game),
          playable: table.playable,
          pending: table.pending,
          suggested: table.hint,
          onClaim: (square) => table.claim(square).catch(report),
          onGridLine: () => restart(table),
        })}
        <div class="beside">
          ${captionView(table)} ${scoreboard.view()} ${shareView(table)} ${actionsView(table)} ${scoreboard.householdView()}
          ${otherGamesView(game)} ${table.againstComputer && table.seated && !isBanned() ? suggestionsView(table) : nothing}
        </div>
      </div>`,
  };
}

const goneView = () => html`
  <div class="page narrow" role="alert">
    <h1>${GONE}</h1>
    <p class="muted">Its records have gone back to a time before the game began.</p>
    <p><a class="button primary" href="${ROOT}/">Play a game</a></p>
  </div>`;

/**
 * @param {KeyboardEvent} event
 * @param {Table} table
 */
function claimByDigit(event, table) {
  const meantForBoard = !isDialogOpen() && !(event.target instanceof HTMLInputElement);
  const plain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!meantForBoard || !plain || !/^[1-9]$/.test(event.key) || !isThreeByThree(table.game.size)) return;
  focusSquare(Number(event.key));
  table.claim(Number(event.key)).catch(report);
}

/** @param {Table} table */
function captionView({ game, seated }) {
  // While the game waits, its status gives the settings.
  if (game.status === "waiting") return nothing;
  const board = game.tag && `${ROOT}/leaderboard?${new URLSearchParams({ tag: game.tag })}`;
  const tag = board ? html`: <a href=${board}><bdi>${game.tag}</bdi></a>` : nothing;
  const arranged = game.tournament ? html`${roundLink(game)} · ` : game.arranged && html`Arranged${tag} · `;
  return html`<p class="caption">${seated ? "" : "Watching · "}${arranged || nothing}${settingsName(game)}</p>`;
}

/** @param {Table} table */
function shareView({ game, seated }) {
  if (!seated || game.status !== "waiting" || game.opponent !== "link") return nothing;
  const note = `The first to join plays, and ${readsArePublic() ? "anyone else watches" : "other players can watch"}.`;
  return linkCard("Send this link to a friend", `/games/${game.id}`, note);
}

/** @param {Game} game */
function otherGamesView(game) {
  const others = openGames().filter(({ id }) => id !== game.id);
  if (others.length === 0) return nothing;
  return html`
    <section class="card">
      <h2>Your other games</h2>
      ${gameListView(others.slice(0, OTHER_GAMES_SHOWN))}
    </section>`;
}
