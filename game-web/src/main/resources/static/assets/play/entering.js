// The ways into another game. Each warns of a running clock, can be cancelled, and replaces any other that is under way.
/** @import { Game, Player } from "../api/types.js" */
import { me } from "../api/account.js";
import { enter } from "../api/commands.js";
import { read } from "../api/http.js";
import { DELETED } from "../api/names.js";
import { cancelErrand, runErrand } from "../shell/errands.js";
import { report } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { mayLeave, ownMark } from "./own-games.js";

export const JOINING = "Joining the game…";

/**
 * @param {string} label
 * @param {(cancelled: AbortSignal) => Promise<Game>} find
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} whether the player got there
 */
async function goTo(label, find, signal) {
  let arrived = false;
  if (!(await mayLeave())) return false;
  await runErrand({ topic: "game", label, signal }, async (cancelled) => {
    const address = `/games/${(await find(cancelled)).id}`;
    arrived = true;
    if (location.pathname !== address) navigate(address);
  }).catch(report);
  return arrived;
}

/**
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export function accept(game, signal) {
  // A decline may still be waiting for the network.
  cancelErrand(game.id);
  return goTo(JOINING, (cancelled) => enter({ type: "join", game: game.id }, cancelled), signal);
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export const playAgain = (game, signal) =>
  goTo("Starting the next game…", (cancelled) => rematch(game, cancelled), signal);

/**
 * From an old game, the rematch may itself be over: the series goes on at its end.
 * @param {Pick<Game, "id" | "first" | "opponent">} game
 * @param {AbortSignal} cancelled
 * @param {boolean} [sameOpener] people take turns to open. Against the computer, the player has chosen who does
 * @returns {Promise<Game>}
 */
async function rematch({ id, first, opponent }, cancelled, sameOpener = opponent === "computer") {
  const next = await enter({ type: "rematch", game: id, body: sameOpener ? { first } : {} }, cancelled);
  return next.result ? rematch(next, cancelled) : next;
}

/** @param {Game} game */
export const mayInviteAgain = ({ result, host, invited }) =>
  !!result && host === me()?.id && !!invited && invited.name !== DELETED;

/**
 * Repeats an invitation or a rematch offer that fell through.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export function inviteAgain(game, signal) {
  const { size, moveSeconds, first, previous, invited } = game;
  /** @param {AbortSignal} cancelled */
  async function invite(cancelled) {
    if (previous) return rematch({ ...game, id: previous }, cancelled, true);
    /** @type {Player} */
    const { name } = await read(`/players/${invited?.id}`, cancelled);
    const body = { size, moveSeconds, first, mark: ownMark(game), opponent: { type: "player", name } };
    return enter({ type: "start", body }, cancelled);
  }
  return goTo("Inviting again…", invite, signal);
}
