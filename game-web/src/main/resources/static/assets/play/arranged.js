// An arranged game begins without the player, who loses it if they do not come.
/** @import { Game } from "../api/types.js" */
import { onOwnGame, openGames } from "../api/inbox.js";
import { pause } from "../api/pause.js";
import { isDialogOpen } from "../shell/dialog.js";
import { notify } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { pathOf } from "../shell/root.js";
import { currentPage, isOpening, navigate } from "../shell/router.js";
import { gamesOnTheClock, hasMoved, isOnTheClock } from "./own-games.js";
import { seenVersion } from "./seen.js";

const LOOK_AT_RESULT_MS = 4000;
const TRY_AGAIN_MS = 250;

let lookingAtResult = false;

/** @param {Game} game one that the player need not be told of, since it is about to open */
export const opensNext = (game) => lookingAtResult && !!game.tournament && !game.result;

/** Opens a new arranged game, unless that would interrupt the player. Then the news tells them of it. */
export const leadIntoArrangedGames = () =>
  onOwnGame((game, before) => {
    const expected = !!game.tournament && pathOf() === `/tournaments/${game.tournament}`;
    if (game.arranged && !before && (isOnTheClock(game) || expected)) leadInto(game.id);
  });

/**
 * It waits for a page that is loading. A tournament's game often begins just as the last one ends, so that one also
 * waits for the player to be free.
 * @param {string} id
 */
async function leadInto(id) {
  for (;;) {
    const game = openGames().find((each) => each.id === id);
    if (!game || hasMoved(game) || seenVersion(game) || pathOf() === `/games/${id}`) return;
    if (!isBusy(game)) return navigate(`/games/${id}`);
    if (!game.tournament && !isOpening()) return;
    await pause(TRY_AGAIN_MS);
  }
}

/**
 * Shows the result of a tournament's game that has just ended, and goes on to the next game or the table. A game that
 * is opened after its end, as by Back, stays.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function leadOnFrom({ tournament, moveSeconds, clock }, signal) {
  lookingAtResult = true;
  notify("Moving on in a moment.", () => lookingAtResult);
  // The next game's clock may be running already.
  await pause(Math.min(LOOK_AT_RESULT_MS, ((moveSeconds ?? clock?.seconds ?? Infinity) * 1000) / 4), signal);
  lookingAtResult = false;
  redraw();
  if (signal.aborted || isDialogOpen()) return;
  const next = ownGameIn(tournament);
  navigate(next ? `/games/${next.id}` : `/tournaments/${tournament}`);
}

/** @param {Game["tournament"]} id */
export const ownGameIn = (id) => openGames().find(({ tournament }) => tournament === id);

const isTyping = () => document.activeElement?.matches("input:not([readonly]), textarea");

/** @param {Game} arranged */
const isBusy = (arranged) =>
  isOpening() ||
  isDialogOpen() ||
  isTyping() ||
  lookingAtResult ||
  currentPage()?.staysOpen?.() ||
  gamesOnTheClock().some(({ id }) => id !== arranged.id) ||
  // A click that was meant for this board would land on the other.
  openGames().some((game) => pathOf() === `/games/${game.id}` && hasMoved(game));
