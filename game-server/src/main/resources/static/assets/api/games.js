/** @import { Frame, Game } from "./types.js" */
import { requestAsMe } from "./account.js";
import { listen } from "./event-stream.js";
import { randomKey, read } from "./http.js";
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
 * @param {() => Game} latest
 * @param {(game: Game) => void} onChange
 * @param {AbortSignal} signal
 */
export async function followGame(latest, onChange, signal) {
  const path = `/games/${latest().id}`;
  while (!latest().result && !signal.aborted) {
    const { leading, changed } = role();
    const interrupted = AbortSignal.any([signal, changed]);
    if (leading) {
      await listen(`${path}/stream?after=${latest().version}`, { signal: interrupted }, (data) =>
        onChange(/** @type {Frame} */ (JSON.parse(data)).game),
      );
    }
    await pause(document.hidden ? 5000 : 1000, interrupted);
    // A refusal can pass, as while a proxy is redeployed, so it only slows the loop down.
    if (!latest().result) await read(path, signal).then(onChange, () => pause(3000, signal));
  }
}
