// What the player's unfinished games ask of them.
/** @import { Game, Mark } from "../api/types.js" */
import { me } from "../api/account.js";
import { onOwnGame, openGames } from "../api/inbox.js";
import { other } from "../board/marks.js";
import { hasPlayed, movesPlayed } from "../board/openings.js";
import { seatName } from "../board/words.js";
import { confirmed } from "../shell/dialog.js";

// A longer clock is meant for coming and going.
const LONGEST_LIVE_CLOCK_S = 3600;

/** @param {Game} game */
export const isRemote = ({ opponent }) => opponent !== "computer" && opponent !== "guest";

/** @param {Game} game */
export const isTimed = ({ moveSeconds, clock }) => !!(moveSeconds || clock);

/** @param {Game} game */
export const isOnTheClock = ({ deadline, moveSeconds, clock }) =>
  !!deadline && (clock ? Math.min(clock.X, clock.O) / 1000 : (moveSeconds ?? 0)) <= LONGEST_LIVE_CLOCK_S;

/**
 * The player's mark, or the one that is kept for them.
 * @param {Game} game
 * @returns {Mark}
 */
export const ownMark = ({ players, invited }) => ((players.X ?? invited)?.id === me()?.id ? "X" : "O");

/** @param {Game} game */
export const hasMoved = (game) => (game.opponent === "guest" ? movesPlayed(game) > 0 : hasPlayed(game, ownMark(game)));

/**
 * A game with nobody else in it, in which the player has not moved, would only clutter their list.
 * @param {Game} game
 */
export const isUntouched = (game) => !isRemote(game) && !game.arranged && !hasMoved(game);

/**
 * Whether it is the player's move, with a person or a clock waiting for it.
 * @param {Game} game
 */
export const awaitsMove = (game) =>
  !!game.turn &&
  (game.opponent === "guest" || game.turn === ownMark(game)) &&
  (isRemote(game) || !!game.deadline) &&
  !isUntouched(game);

export const gamesAwaitingMove = () => openGames().filter((game) => game.opponent !== "guest" && awaitsMove(game));

export const gamesOnTheClock = () => openGames().filter((game) => isOnTheClock(game) && !isUntouched(game));

/**
 * Calls the listener when a clock starts by another's doing: someone joins a waiting game, or arranges one.
 * @param {(game: Game) => void} listener
 * @param {AbortSignal} [signal]
 */
export const onClockStarted = (listener, signal) =>
  onOwnGame(
    (game, before) => (before ? before.status === "waiting" : game.arranged) && isOnTheClock(game) && listener(game),
    signal,
  );

/** Asks before the player goes to another game while a clock runs. */
export async function mayLeave() {
  const [game] = gamesOnTheClock();
  if (!game) return true;
  const which = game.opponent === "guest" ? "at this screen" : `against ${seatName(game, other(ownMark(game)))}`;
  return confirmed({
    title: "Leave a game with a clock?",
    text: `Your game ${which} goes on, and its clock keeps running. Whoever runs out of time loses.`,
    yes: "Leave it running",
    no: "Keep playing",
  });
}
