/** @import { Game, Start } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { followGame } from "../api/games.js";
import { read } from "../api/http.js";
import { onInboxOpened, onOwnGame, openGames } from "../api/inbox.js";
import { pause } from "../api/pause.js";
import { Board, focusSquare } from "../board/board.js";
import { isThreeByThree } from "../board/squares.js";
import { pairing, settingsName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { gameListView } from "../pages/game-list.js";
import { isDialogOpen } from "../shell/dialog.js";
import { copyField } from "../shell/fields.js";
import { notify, report } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { redraw } from "../shell/redraw.js";
import { navigate } from "../shell/router.js";
import { actionsView, perform, playAgain, restart } from "./actions.js";
import { rememberGame } from "./home.js";
import { Scoreboard } from "./scoreboard.js";
import { secondsLeft, statusView } from "./status.js";
import { suggestionsView } from "./suggestions.js";
import { Table } from "./table.js";

const LOOK_AT_TIE_MS = 2000;
const OTHER_GAMES_SHOWN = 5;
const GONE = "The server has lost this game";

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function gamePage({ id, signal }) {
  /** @type {[Game, {events: [{data: Start}]}]} */
  const [game, log] = await Promise.all([read(`/games/${id}`, signal), read(`/games/${id}/events`, signal)]);
  const table = new Table(game, log.events[0].data, signal);
  const board = new Board(game.size);
  const scoreboard = new Scoreboard(table);
  await scoreboard.load().catch(report);

  keepUpToDate(table, scoreboard);
  runClock(table);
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
          game: table.game,
          playable: table.playable,
          pending: table.pending,
          suggested: table.hint,
          onClaim: (square) => table.claim(square).catch(report),
          onGridLine: () => perform(table, restart),
        })}
        <div class="beside">
          ${captionView(table)} ${scoreboard.view()} ${shareView(table)} ${actionsView(table)} ${scoreboard.householdView()}
          ${otherGamesView(game)} ${table.againstComputer && table.seated ? suggestionsView(table) : nothing}
        </div>
      </div>`,
  };
}

/**
 * @param {Table} table
 * @param {Scoreboard} scoreboard
 */
function keepUpToDate(table, scoreboard) {
  const { signal } = table;
  table.onChange = ({ status }) => {
    if (status === "waiting" || table.game.result) scoreboard.load().catch(report);
    if (table.seated) rememberGame(table.game);
    if (table.game.status === "drawn" && table.seated && preferences.continueAfterTie) continueAfterTie(table);
  };
  table.onRewind = () => {
    notify("The server has lost the last moves. This is the game as it now stands.");
    // Opening the page afresh leaves behind the score, the clock and any answer that is still on its way.
    navigate(location.pathname + location.search);
  };
  if (table.seated && !table.game.result) rememberGame(table.game);
  onOwnGame((game) => table.accept(game), signal);
  followGame(table).catch(report);

  // Nothing follows a finished game, yet its result can be lost.
  const checkResult = () => table.game.result && !document.hidden && table.refresh().catch(report);
  onInboxOpened(checkResult, signal);
  document.addEventListener("visibilitychange", checkResult, { signal });
}

const goneView = () => html`
  <div class="page narrow" role="alert">
    <h1>${GONE}</h1>
    <p class="muted">Its records have gone back to a time before the game began.</p>
    <p><a class="button primary" href="/">Play a game</a></p>
  </div>`;

/** @param {Table} table */
async function continueAfterTie(table) {
  notify("The next game starts in a moment.");
  await pause(LOOK_AT_TIE_MS, table.signal);
  if (!table.signal.aborted && !isDialogOpen()) await perform(table, playAgain);
}

/** @param {Table} table */
async function runClock(table) {
  while (table.game.moveSeconds && !table.game.result && !table.signal.aborted) {
    const shown = secondsLeft(table.game);
    await pause(200, table.signal);
    if (secondsLeft(table.game) !== shown) redraw();
  }
}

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
  return html`<p class="caption">${seated ? "" : "Watching · "}${settingsName(game)}</p>`;
}

/** @param {Table} table */
function shareView({ game, start, seated }) {
  if (!seated || game.status !== "waiting" || start.opponent !== "link") return nothing;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return html`
    <div class="card share">
      ${copyField({ id: "link", label: "Send this link to a friend", value: `${location.origin}/games/${game.id}` })}
      <p class="muted">
        The first to join plays, and anyone else watches. ${local ? "This address works only on this computer." : nothing}
      </p>
    </div>`;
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
