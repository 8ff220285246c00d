/** @import { Game } from "./types.js" */
import { me } from "./account.js";
import { randomKey, sendOnce } from "./http.js";
import { isSeek, openGames, receive } from "./inbox.js";
import { line } from "./line.js";
import { asMe } from "./requests.js";
import { refusedAs, untilAnswered } from "./retries.js";

/** @typedef {"start" | "move" | "resign" | "join" | "abort" | "rematch"} Action */
/** @typedef {{type: Action, game?: string, body?: object, key?: string}} Command */

const WRONG_NODE = 421;

/**
 * Sends a command until it is answered, by the socket or else by HTTP, always with the same key.
 * @param {Command} command
 * @param {AbortSignal} [cancelled] nothing is sent after it aborts, but what is on its way is still answered
 * @param {() => void} [onSent]
 * @returns {Promise<Game>}
 */
export async function send({ type, game, body = {}, key = randomKey() }, cancelled, onSent) {
  const path = game ? `/games/${game}/${type === "move" ? "moves" : type}` : "/games";

  /** @type {(token: string, signal: AbortSignal, failures: number) => ReturnType<typeof sendOnce>} */
  async function attempt(token, signal, failures) {
    const { socket, changed } = await line();
    // A dead connection may yet deliver what it was given. So what can be cancelled waits for a sign of life.
    if (cancelled && !(await (socket?.ping() ?? sendOnce("GET", "/me", { token, signal }, failures)))) return null;
    signal.throwIfAborted();
    onSent?.();
    if (!socket) return sendOnce("POST", path, { body, token, key, signal: changed }, failures);
    const answer = await socket.ask({ type, game, body, key });
    return answer?.status === WRONG_NODE ? sendOnce("POST", path, { body, token, key }, failures) : answer;
  }

  /** @type {Game} */
  const answer = await asMe(
    (token, signal) => untilAnswered((failures) => attempt(token, signal, failures), { signal }),
    cancelled,
  );
  // The socket does not push what it has answered.
  receive(answer);
  return answer;
}

/**
 * Sends a command that puts the player in a game, which ends their search for any other.
 * @param {Command} wish
 * @param {AbortSignal} cancelled
 */
export async function enter(wish, cancelled) {
  const command = { ...wish, key: randomKey() };
  let sent = false;
  const game = await send(command, cancelled, () => (sent = true)).catch((error) => {
    if (cancelled.aborted && sent && command.type === "start") retract(command).catch(() => null);
    throw error;
  });
  if (cancelled.aborted && game.host === me()?.id && isJustStarted(game)) await callOff(game);
  cancelled.throwIfAborted();
  withdrawSeeks(game.id);
  return game;
}

/**
 * Takes back a start that went out and got no answer. A link game, which nobody else sees, uses up its key, so that it
 * cannot arrive late. If the key is used already, it has arrived, and repeating it only says which game it made.
 * @param {Command} start
 */
async function retract(start) {
  const game = await send({ ...start, body: { opponent: { type: "link" } } }).catch((error) =>
    refusedAs(error, "idempotency-key-reused") ? send(start) : Promise.reject(error),
  );
  if (isJustStarted(game)) await callOff(game);
}

/** @param {Game} game an opening's moves are stored with the start, unless that waits for someone */
const isJustStarted = ({ version, moves, opening = [] }) => version === 1 + Math.min(moves.length, opening.length);

/** @param {string} kept */
export const withdrawSeeks = (kept) =>
  openGames()
    .filter((game) => isSeek(game) && game.id !== kept)
    .forEach(callOff);

/**
 * Aborts a game that the player has no use for. If that is refused, the game has moved on and is worth keeping.
 * @param {Game} game
 */
export const callOff = ({ id, version }) =>
  send({ type: "abort", game: id, body: { expectedVersion: version } }).catch(() => null);
