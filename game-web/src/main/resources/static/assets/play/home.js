/** @import { Game } from "../api/types.js" */
/** @import { Visit } from "../shell/router.js" */
import { isBanned, me } from "../api/account.js";
import { presentGame } from "../api/history.js";
import { isSeek, openGames, readOpenGames } from "../api/inbox.js";
import { pause } from "../api/pause.js";
import { runErrand } from "../shell/errands.js";
import { announce, messageOf, wasCancelled } from "../shell/notices.js";
import { load, save } from "../shell/storage.js";
import { bannedPage } from "./banned.js";
import { ENTERING } from "./entering.js";
import { gamesOnTheClock } from "./own-games.js";
import { CLASSIC, lastSetup, startWith } from "./setup.js";

const LIST_PATIENCE_MS = 3000;

/** @param {Game} game */
export const rememberGame = (game) => save("game", { player: me()?.id, id: game.id });

/**
 * The front door leads straight to a board: a game that is under way, or else a new one like the last.
 * @param {Visit} visit
 */
export async function homePage({ signal }) {
  if (isBanned()) return bannedPage(signal);
  // Lists can fail while games work.
  await Promise.race([readOpenGames(signal).catch(() => null), pause(LIST_PATIENCE_MS, signal)]);
  let id = gamesOnTheClock()[0]?.id ?? (await unfinishedGame(signal)) ?? openGames().find(isSeek)?.id;
  const wish = { topic: ENTERING, label: "Setting up a game…", signal, final: true };
  if (!id) await runErrand(wish, async (cancelled) => (id = await newGame(cancelled)));
  return { redirect: `/games/${id}` };
}

/** @param {AbortSignal} signal */
async function newGame(signal) {
  const setup = lastSetup();
  const repeatable = setup.opponent === "computer" || setup.opponent === "guest";
  try {
    return await startWith(repeatable ? setup : CLASSIC, signal, repeatable);
  } catch (error) {
    // The last choices can stop being valid, as when the player takes their guest's name or is signed out.
    const id = await startWith(CLASSIC, signal, false);
    if (!wasCancelled(error)) announce(messageOf(error));
    return id;
  }
}

/** @param {AbortSignal} signal */
async function unfinishedGame(signal) {
  const { player, id } = load("game", { player: "", id: "" });
  if (!id || player !== me()?.id) return null;
  const game = await presentGame(id, signal);
  return game && !game.result ? id : null;
}
