/** @import { Game } from "../api/types.js" */
/** @import { Visit } from "../shell/router.js" */
import { me } from "../api/account.js";
import { presentGame } from "../api/history.js";
import { load, save } from "../shell/storage.js";
import { CLASSIC, lastSetup, startWith } from "./setup.js";

/** @param {Game} game */
export const rememberGame = (game) => save("game", { player: me()?.id, id: game.id });

/**
 * The front door leads straight to a board: the game left unfinished, or else a new one like the last.
 * @param {Visit} visit
 */
export async function homePage({ signal }) {
  return { redirect: `/games/${(await unfinishedGame(signal)) ?? (await newGame())}` };
}

function newGame() {
  const setup = lastSetup();
  if (setup.opponent !== "computer" && setup.opponent !== "guest") return startWith(CLASSIC);
  // The last choices can stop being valid, as when the player takes their guest's name.
  return startWith(setup).catch(() => startWith(CLASSIC));
}

/** @param {AbortSignal} signal */
async function unfinishedGame(signal) {
  const { player, id } = load("game", { player: "", id: "" });
  if (!id || player !== me()?.id) return null;
  const game = await presentGame(id, signal);
  return game && !game.result ? id : null;
}
