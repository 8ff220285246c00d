// A game has only its tournament's id.
/** @import { Game, Tournament } from "../api/types.js" */
import { read } from "../api/requests.js";
import { html } from "../lit.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";

/** @type {Map<string, string>} */
const names = new Map();

/** @param {Tournament} tournament */
export const noteName = ({ id, name }) => void names.set(id, name);

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function learnName(id, signal) {
  if (names.has(id)) return;
  noteName(await read(`/tournaments/${id}`, signal));
  redraw();
}

/** @param {Game} game */
export const roundLink = ({ tournament, round }) =>
  html`<a href="${ROOT}/tournaments/${tournament}"><bdi>${names.get(tournament ?? "") ?? "Tournament"}</bdi></a>, round ${round}`;
