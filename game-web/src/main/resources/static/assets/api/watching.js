/** @import { Socket } from "./socket.js" */
/** @import { Frame, Game } from "./types.js" */
import { workingToken } from "./account.js";
import { listen } from "./event-stream.js";
import { line } from "./line.js";
import { pause } from "./pause.js";
import { role } from "./tabs.js";

/** @typedef {{game: Game, accept: (game: Game) => void, refresh: () => Promise<void>, signal: AbortSignal}} Watcher */

/**
 * Reports a game's changes: from the socket, else from its stream while this tab leads, else by polling. The read after
 * each break is what notices an outage, waits it out, and shows whether the server has lost anything.
 * @param {Watcher} watcher
 * @param {boolean} [mayStream] not for one of many games, whose streams would take all of the browser's connections
 */
export async function watchGame(watcher, mayStream = true) {
  const { signal } = watcher;
  for (let first = true; !signal.aborted; first = false) {
    const { socket, changed } = await line();
    const interrupted = AbortSignal.any([signal, changed]);
    // A refusal can pass, as while a proxy is redeployed, so it only slows the loop down.
    const caughtUp = first ? null : watcher.refresh().catch(() => pause(3000, interrupted));
    if (socket) {
      await bySocket(socket, watcher, interrupted);
    } else {
      await Promise.race([caughtUp, pause(Infinity, interrupted)]);
      await byStream(watcher, AbortSignal.any([interrupted, role().changed]), mayStream);
    }
  }
}

/**
 * @param {Socket} socket
 * @param {Watcher} watcher
 * @param {AbortSignal} interrupted
 */
async function bySocket(socket, watcher, interrupted) {
  if (interrupted.aborted) return;
  const { id: game, version } = watcher.game;
  const refresh = () => watcher.refresh().catch(() => null);
  socket.onPush("frame", ({ body }) => watcher.accept(body.game), interrupted);
  socket.onPush("next", (push) => push.game === game && push.next !== watcher.game.next && refresh(), interrupted);
  // At once, so that it cannot end the watch of the next page.
  interrupted.addEventListener("abort", () => socket.ask({ type: "unwatch", game }));
  const answer = await socket.ask({ type: "watch", game, after: version });
  if (answer?.status === 404 || answer?.status === 409) refresh();
  else if (answer && answer.status >= 400) socket.close();
  await pause(Infinity, interrupted);
}

/**
 * @param {Watcher} watcher
 * @param {AbortSignal} signal
 * @param {boolean} mayStream
 */
async function byStream(watcher, signal, mayStream) {
  const { id, version, result } = watcher.game;
  if (mayStream && role().leading && !result) {
    await listen(`/games/${id}/stream`, { token: workingToken(), lastId: String(version), signal }, (data) =>
      watcher.accept(/** @type {Frame} */ (JSON.parse(data)).game),
    );
  }
  await pause((result ? 3000 : 1000) * (document.hidden ? 5 : 1), signal);
}
