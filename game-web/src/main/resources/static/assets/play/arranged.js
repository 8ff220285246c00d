// An arranged game begins without the player, who loses it if they do not come.
/** @import { Game } from "../api/types.js" */
import { onOwnGame, openGames } from "../api/inbox.js";
import { isDialogOpen } from "../shell/dialog.js";
import { pathOf } from "../shell/root.js";
import { isOpening, navigate } from "../shell/router.js";
import { gamesOnTheClock, hasMoved, isOnTheClock } from "./own-games.js";
import { seenVersion } from "./seen.js";

/** Opens a new arranged game, unless that would interrupt the player. Then the news tells them of it. */
export const leadIntoArrangedGames = () =>
  onOwnGame((game, before) => {
    const fresh = game.arranged && !before && isOnTheClock(game) && !hasMoved(game) && !seenVersion(game);
    if (fresh && !isBusy(game)) navigate(`/games/${game.id}`);
  });

/** @param {Game} arranged */
const isBusy = (arranged) =>
  isOpening() ||
  isDialogOpen() ||
  document.activeElement instanceof HTMLInputElement ||
  gamesOnTheClock().some(({ id }) => id !== arranged.id) ||
  // A click that was meant for this board would land on the other.
  openGames().some((game) => pathOf() === `/games/${game.id}` && hasMoved(game));
