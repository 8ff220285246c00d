// Keeps a game's page as the server has it: the moves, the clock, who is there, and the score.
/** @import { Game } from "../api/types.js" */
/** @import { Scoreboard } from "./scoreboard.js" */
/** @import { Table } from "./table.js" */
import { onAccountChange } from "../api/account.js";
import { isMine, onOwnGame } from "../api/inbox.js";
import { hurryWhile } from "../api/line.js";
import { pause } from "../api/pause.js";
import { watchGame } from "../api/watching.js";
import { isDialogOpen } from "../shell/dialog.js";
import { notify, report } from "../shell/notices.js";
import { preferences } from "../shell/preferences.js";
import { redraw } from "../shell/redraw.js";
import { pathOf } from "../shell/root.js";
import { navigate } from "../shell/router.js";
import { leadOnFrom } from "./arranged.js";
import { secondsLeft } from "./clocks.js";
import { playAgain } from "./entering.js";
import { rememberGame } from "./home.js";
import { isOnTheClock, isRemote, isTimed } from "./own-games.js";
import { markSeen } from "./seen.js";

const TICK_MS = 200;
const LOOK_AT_TIE_MS = 2000;
const RATING_WAITS_MS = [200, 500, 1000, 2000, 4000, 8000];

/**
 * @param {Table} table
 * @param {Scoreboard} scoreboard
 */
export function keepUpToDate(table, scoreboard) {
  const { signal } = table;
  const look = () => isMine(table.game) && !document.hidden && markSeen(table.game);
  table.onChange = ({ status }) => {
    look();
    if (status === "waiting" || table.game.result) scoreboard.load().catch(report);
    if (table.seated) rememberGame(table.game);
    if (!table.seated || !table.game.result) return;
    if (table.game.tournament) leadOnFrom(table.game, signal);
    else if (table.game.status === "drawn" && preferences.continueAfterTie) continueAfterTie(table);
  };
  table.onRewind = () => {
    notify("The server has lost the last moves. This is the game as it now stands.");
    // Opening the page afresh leaves behind the score, the clock and any answer that is still on its way.
    navigate(pathOf() + location.search);
  };
  look();
  document.addEventListener("visibilitychange", look, { signal });
  if (table.seated && !table.game.result) rememberGame(table.game);

  onOwnGame((game) => table.accept(game), signal);
  onAccountChange((before) => before && Promise.all([table.refresh(), scoreboard.load()]).catch(report), signal);
  hurryWhile(() => !!table.game.deadline, signal);
  watchGame(table).catch(report);
  runClock(table);
  readWhenQuiet(table).then(() => readRatingChanges(table));
}

/** @param {Table} table */
async function runClock(table) {
  for (let shown = null; isTimed(table.game) && !table.game.result && !table.signal.aborted;) {
    if (shown !== (shown = secondsLeft(table.game))) redraw();
    await pause(TICK_MS, table.signal);
  }
}

/**
 * Nothing pushes that an opponent has gone, or that an outage has put the timeout off.
 * @param {Table} table
 */
async function readWhenQuiet(table) {
  while (!table.game.result && !table.signal.aborted) {
    await pause(TICK_MS, table.signal);
    const { game, seated, heardAt } = table;
    const watchful = !document.hidden && (isOnTheClock(game) || (seated && isRemote(game)));
    const quiet = secondsLeft(game) === 0 ? 1000 : watchful ? 5000 : Infinity;
    if (performance.now() - heardAt >= quiet) await table.refresh().catch(() => pause(3000, table.signal));
  }
}

/** @param {Game} game */
const awaitsRating = ({ players: { X, O }, status, moves, opening, voided, forfeit, ratingChanges }) =>
  ratingChanges === null &&
  !voided &&
  !forfeit &&
  (status === "won" || status === "drawn") &&
  moves.length >= 2 &&
  !opening?.length &&
  X?.kind === "person" &&
  O?.kind === "person" &&
  !X.bot === !O.bot;

/**
 * They are worked out a moment after the end, and nothing pushes them.
 * @param {Table} table
 */
async function readRatingChanges(table) {
  for (const wait of RATING_WAITS_MS) {
    await pause(wait, table.signal);
    if (table.signal.aborted || !awaitsRating(table.game)) return;
    await table.refresh().catch(report);
  }
}

/** @param {Table} table */
async function continueAfterTie({ game, signal }) {
  notify("The next game starts in a moment.");
  await pause(LOOK_AT_TIE_MS, signal);
  if (!signal.aborted && !isDialogOpen()) await playAgain(game, signal);
}
