/** @import { Frame, Game } from "./types.js" */
import { requestAsMe } from "./account.js";
import { listen } from "./event-stream.js";
import { randomKey } from "./http.js";
import { pause } from "./pause.js";
import { role } from "./tabs.js";

/**
 * @param {object} body
 * @returns {Promise<Game>}
 */
export const startGame = (body) => requestAsMe("POST", "/games", { body, key: randomKey() });

/**
 * @param {Game} game
 * @param {"moves" | "resign" | "join" | "abort" | "rematch"} action
 * @param {object} [body]
 * @returns {Promise<Game>}
 */
export const command = (game, action, body = {}) =>
  requestAsMe("POST", `/games/${game.id}/${action}`, { body, key: randomKey() });

/**
 * Reports a game's changes until it ends: from its stream while this tab leads, else by polling. The read after a
 * broken stream is what notices an outage, waits it out and catches up.
 * @param {{game: Game, accept: (game: Game) => void, refresh: () => Promise<void>, signal: AbortSignal}} follower
 */
export async function followGame(follower) {
  const { signal } = follower;
  while (!follower.game.result && !signal.aborted) {
    const { leading, changed } = role();
    const interrupted = AbortSignal.any([signal, changed]);
    if (leading) {
      const { id, version } = follower.game;
      await listen(`/games/${id}/stream?after=${version}`, { signal: interrupted }, (data) =>
        follower.accept(/** @type {Frame} */ (JSON.parse(data)).game),
      );
    }
    await pause(document.hidden ? 5000 : 1000, interrupted);
    // A refusal can pass, as while a proxy is redeployed, so it only slows the loop down.
    if (!follower.game.result) await follower.refresh().catch(() => pause(3000, signal));
  }
}
