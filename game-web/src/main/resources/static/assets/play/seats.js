// Who sits at one screen. The host is remembered as the host, whatever they are called by then, and a guest as a guest.
/** @import { Leaderboard, Mark } from "../api/types.js" */
import { me } from "../api/account.js";
import { sameName } from "../api/names.js";
import { checkAccount } from "../api/profile.js";
import { read, signedIn } from "../api/requests.js";
import { markName } from "../board/marks.js";

/** @typedef {{name: string, is?: "host" | "guest"}} Seat with no `is`, a name that has just been typed */
/** @typedef {Record<Mark, Seat>} Seats */

/** @param {Mark} mark */
export const seatLabel = (mark) => `Who plays ${markName(mark)}`;

/**
 * Works out whom the typed names mean. A blank X is the host.
 * @param {Seats} seats
 * @param {AbortSignal} signal
 * @returns {Promise<Seats>}
 */
export async function identify(seats, signal) {
  await checkAccount(signal);
  const host = await signedIn(signal);
  /** @type {(seat: Seat, blank: Seat) => Promise<Seat>} */
  const settle = async (seat, blank) => {
    const { name, is } = seat.is || seat.name.trim() ? seat : blank;
    const isHost = is ? is === "host" : sameName(name, host.name) && !(await playedOnlyAsGuest(signal));
    return isHost ? { name: "", is: "host" } : { name: name.trim(), is: "guest" };
  };
  const X = await settle(seats.X, { name: "", is: "host" });
  const O = await settle(seats.O, { name: "Guest" });
  if (sameName(X.name || host.name, O.name || host.name)) {
    throw new Error(`Both players would be called ${X.name || host.name}. Give the two players different names.`);
  }
  return { X, O };
}

/**
 * A host who takes the name that they played under keeps its score.
 * @param {AbortSignal} signal
 */
const playedOnlyAsGuest = async (signal) => (await namesakes(signal)).join() === "guest";

/**
 * The kinds of those on the host's table who have the host's name.
 * @param {AbortSignal} [signal]
 */
export async function namesakes(signal) {
  const host = me();
  if (!host) return [];
  /** @type {Leaderboard} */
  const { entries } = await read(`/leaderboard?host=${host.id}&limit=200`, signal);
  return entries.filter(({ player }) => sameName(player.name, host.name)).map(({ player }) => player.kind);
}

/**
 * The seats as the API takes them.
 * @param {Seats} seats
 */
export const seating = ({ X, O }) =>
  O.is === "host"
    ? { mark: "O", opponent: { type: "guest", name: X.name } }
    : { mark: "X", opponent: { type: "guest", name: O.name }, as: X.is === "host" ? null : X.name };
