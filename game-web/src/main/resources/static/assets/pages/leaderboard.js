/** @import { GameList, Leaderboard, Season } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
/** @import { BoardChoice } from "./boards.js" */
import { me } from "../api/account.js";
import { read } from "../api/requests.js";
import { html, nothing } from "../lit.js";
import { downloadCsv } from "../shell/downloads.js";
import { icon } from "../shell/icons.js";
import { notify, report } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { addressWith, otherBoard, seasonBoard, tab } from "./boards.js";
import { gameListView } from "./game-list.js";
import { Paged } from "./paged.js";
import { openPart } from "./part.js";
import { standingsView } from "./standings.js";

const RECENT_GAMES = 6;
const IMPATIENT = { impatient: true };

/** @typedef {Awaited<ReturnType<typeof openBoard>>} OpenBoard */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function leaderboardPage({ query, signal }) {
  /** @type {Season[]} */
  let seasons = [];
  /** @returns {Promise<GameList>} */
  const readLatest = () => read(`/games?omit=unplayed&limit=${RECENT_GAMES}`, signal, IMPATIENT);
  const readSeasons = async () => ({ seasons } = await read("/seasons", signal, IMPATIENT));
  const [latest, ...boards] = await Promise.all([
    openPart(readLatest, signal),
    openBoard(
      seasonBoard(query, () => seasons),
      signal,
      readSeasons,
    ),
    openBoard(otherBoard(query), signal),
  ]);

  const latestView = () => html`
    <section class="card latest"><h2>Latest games</h2>${latest.view(({ games }) => gameListView(games))}</section>`;
  const view = () => html`
    <div class="page">
      <div class="page-head">
        <h1>Leaderboard</h1>
        ${me() ? html`<button @click=${() => findMe(boards, signal).catch(report)}>Find me</button>` : nothing}
      </div>
      ${query.get("players") ? narrowedView(query) : nothing}
      <nav class="segments switch" aria-label="Board in view">
        ${boards.map(({ address, label, inFront }) => tab(address, label, inFront))}
      </nav>
      <div class="split even">${boards.map((board) => boardView(board, signal))}</div>
      ${latest.value?.games.length === 0 ? nothing : latestView()}
    </div>`;
  return { title: () => "Leaderboard", view };
}

/**
 * @param {BoardChoice} choice
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} [prepare]
 */
async function openBoard(choice, signal, prepare) {
  /** @type {Paged<Leaderboard>} */
  const list = new Paged(`/leaderboard?limit=25&${choice.filter}`, signal, IMPATIENT);
  const part = await openPart(async () => {
    await prepare?.();
    return list.open();
  }, signal);
  return { ...choice, part };
}

/** @type {(board: OpenBoard, signal: AbortSignal) => unknown} */
const boardView = (board, signal) => html`
  <section class="card ranking ${board.inFront ? "" : "behind"}" id="${board.id}-board" aria-label="${board.title()} board">
    <div>
      <h2><bdi>${board.title()}</bdi></h2>
      ${board.datesView?.()}
      <p class="muted">${board.note}</p>
    </div>
    ${board.tabsView()}
    ${board.part.view((list) => {
      const entries = list.pages.flatMap((page) => page.entries);
      if (entries.length === 0) return nobodyView(board);
      return html`
        ${list.higherView()} ${standingsView(board.title(), entries)}
        <div class="actions">
          ${list.moreView()}
          <button @click=${() => download(board, signal)}>${icon("download")} Download CSV</button>
        </div>`;
    })}
  </section>`;

/** @param {BoardChoice} board */
function nobodyView({ filter }) {
  const closed = ["bots", "tag", "players"].some((name) => filter.has(name)) || Number(filter.get("season")) > 0;
  return html`<p class="empty">${closed ? "Nobody is on this board." : html`Nobody is here yet. <a href="${ROOT}/">Play a game</a>`}</p>`;
}

/** @param {URLSearchParams} query */
const narrowedView = (query) => html`
  <p class="muted">
    Only the players whom this address names, ranked among themselves.
    <a href=${addressWith(query, { players: null })}>Show everyone</a>
  </p>`;

/**
 * Turns each board that is in view to the player's row.
 * @param {OpenBoard[]} boards
 * @param {AbortSignal} signal
 */
async function findMe(boards, signal) {
  const inView = boards.filter(({ id }) => document.getElementById(`${id}-board`)?.checkVisibility());
  const ready = inView.filter(({ part }) => part.value);
  await Promise.all(ready.map((board) => turnTo(me()?.id ?? "", board, signal)));
  const rows = ["not(.behind)", "is(.behind)"].map((which) => document.querySelector(`.ranking:${which} tr.own`));
  const row = rows.find((each) => each?.checkVisibility());
  if (row instanceof HTMLElement) row.focus();
  else if (ready.length === 0) notify("There is no board to look on yet.");
  else notify(`You are not on ${ready.length > 1 ? "these boards" : "this board"} yet.`);
}

/**
 * Looks first, since most players are on only one of the two, and a browser logs each 404 as an error.
 * @type {(player: string, board: OpenBoard, signal: AbortSignal) => Promise<void>}
 */
async function turnTo(player, { filter, part }, signal) {
  if (filter.get("players")?.includes(player) === false) return;
  const alone = new URLSearchParams({ ...Object.fromEntries(filter), players: player });
  /** @type {Leaderboard} */
  const { entries } = await read(`/leaderboard?${alone}`, signal, IMPATIENT);
  if (entries.length > 0) await part.value?.readFrom(`&around=${player}`);
}

/** @type {(board: BoardChoice, signal: AbortSignal) => void} */
function download({ filter, title }, signal) {
  const words = [title(), filter.get("by"), filter.get("size"), filter.get("rule")].join(" ");
  downloadCsv({ path: `/leaderboard?format=csv&${filter}`, what: "board", title: words }, signal);
}
