// The ways into another game. Each warns of a running clock, can be cancelled, and replaces any other that is under way.
/** @import { Game, Player } from "../api/types.js" */
import { isBanned, me } from "../api/account.js";
import { enter, withdrawSeeks } from "../api/commands.js";
import { DELETED } from "../api/names.js";
import { read } from "../api/requests.js";
import { cancelErrand, runErrand } from "../shell/errands.js";
import { report } from "../shell/notices.js";
import { pathOf } from "../shell/root.js";
import { navigate } from "../shell/router.js";
import { mayLeave, onClockStarted, ownMark } from "./own-games.js";
import { settingsOf } from "./settings.js";
import { QUICK_MATCH } from "./setup.js";

/** The topic of every errand that leads into a game. */
export const ENTERING = "entering";
export const JOINING = "Joining the game…";

onClockStarted(({ id }) => withdrawSeeks(id));

/**
 * @param {string} label
 * @param {(cancelled: AbortSignal) => Promise<Game>} find
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} whether the player got there
 */
async function goTo(label, find, signal) {
  let arrived = false;
  if (!(await mayLeave())) return false;
  await runErrand({ topic: ENTERING, label, signal }, async (cancelled) => {
    const address = `/games/${(await find(cancelled)).id}`;
    arrived = true;
    if (pathOf() !== address) navigate(address);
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

/**
 * What to call a second try at a game that never began, if the player can have one.
 * @param {Game} game
 */
export function secondTry({ result, host, invited, opponent, players }) {
  if (!result || host !== me()?.id || isBanned()) return null;
  return invited ? invited.name !== DELETED && "Invite again" : opponent === "anyone" && !players.O && "Search again";
}

/**
 * Repeats an invitation, a rematch offer or a search that fell through.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export function tryAgain(game, signal) {
  const { first, previous, invited } = game;
  /** @param {AbortSignal} cancelled */
  async function invite(cancelled) {
    if (previous) return rematch({ ...game, id: previous }, cancelled, true);
    if (!invited) return enter({ type: "start", body: { ...settingsOf(game), ...QUICK_MATCH } }, cancelled);
    /** @type {Player} */
    const { name } = await read(`/players/${invited.id}`, cancelled);
    const body = { ...settingsOf(game), first, mark: ownMark(game), opponent: { type: "player", name } };
    return enter({ type: "start", body }, cancelled);
  }
  return goTo(invited ? "Inviting again…" : "Searching again…", invite, signal);
}
