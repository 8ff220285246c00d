/** @import { Clock, Mark, Rule, Size } from "../api/types.js" */
/** @import { Level } from "./levels.js" */
/** @import { Seats } from "./seats.js" */
import { enter, withdrawSeeks } from "../api/commands.js";
import { refusedAs } from "../api/http.js";
import { other } from "../board/marks.js";
import { inScreenWords } from "../shell/notices.js";
import { load, save } from "../shell/storage.js";
import { identify, seatLabel, seating } from "./seats.js";
import { SETTINGS_WORDINGS, settingsFrom } from "./settings.js";

/**
 * The choices behind a new game.
 * @typedef {object} Setup
 * @property {"computer" | "guest" | "friend" | "anyone"} opponent
 * @property {Level} level
 * @property {Mark} mark
 * @property {boolean} opens whether the player moves first, where there is no opening
 * @property {Size} size
 * @property {Rule} rule
 * @property {number | null} moveSeconds
 * @property {Clock | null} clock
 * @property {string | null} opening as it was typed
 * @property {Mark} first who has the opening's first square
 * @property {string} friend whom to invite; blank for a link
 * @property {Seats} seats for two people at one screen
 */

/** @type {Setup} The traditional game: the player is O and always opens. */
export const CLASSIC = {
  opponent: "computer",
  level: "classic",
  mark: "O",
  opens: true,
  size: { rows: 3, columns: 3, inARow: 3 },
  rule: "free",
  moveSeconds: null,
  clock: null,
  opening: null,
  first: "X",
  friend: "",
  seats: { X: { name: "" }, O: { name: "" } },
};

export const QUICK_MATCH = { opponent: { type: "anyone" }, attended: true };

/** @param {Setup} setup */
export const hasOpening = ({ opening, opponent }) => opening !== null && opponent !== "anyone";

/** @returns {Setup} */
export function lastSetup() {
  // Version 1.0.0 saved only how the seats were spelled.
  const { names, ...saved } = load("setup", /** @type {{names?: Record<Mark, string>}} */ ({}));
  return { ...CLASSIC, ...(names && { seats: { X: { name: names.X }, O: { name: names.O } } }), ...saved };
}

/**
 * @param {Setup} setup
 * @param {AbortSignal} cancelled
 * @param {boolean} [remember] whether these choices are the next game's too
 * @returns {Promise<string>} the game's id
 */
export async function startWith(setup, cancelled, remember = true) {
  const seats = setup.opponent === "guest" ? await identify(setup.seats, cancelled) : setup.seats;
  const body = {
    ...settingsFrom(hasOpening(setup) ? setup : { ...setup, opening: null }),
    ...opposition({ ...setup, seats }),
    ...(hasOpening(setup) && { first: setup.first }),
  };
  const id = await enter({ type: "start", body }, cancelled).then(
    (game) => game.id,
    (error) => {
      if (!refusedAs(error, "already-waiting") || !error.gameId) throw explained(error, setup.opponent, seats);
      withdrawSeeks(error.gameId);
      return error.gameId;
    },
  );
  if (remember) save("setup", { ...setup, seats, friend: "", opening: null, first: CLASSIC.first });
  return id;
}

/** @param {Setup} setup */
function opposition({ opponent, level, mark, opens, friend, seats }) {
  const sides = { mark, first: opens ? mark : other(mark) };
  switch (opponent) {
    case "computer":
      return { ...sides, opponent: { type: "computer", level } };
    case "friend":
      return { ...sides, opponent: friend.trim() ? { type: "player", name: friend } : { type: "link" } };
    case "anyone":
      return QUICK_MATCH;
    case "guest":
      return seating(seats);
  }
}

/**
 * @param {unknown} error
 * @param {Setup["opponent"]} opponent
 * @param {Seats} seats
 */
const explained = (error, opponent, seats) =>
  inScreenWords(error, [
    [/^as and opponent\.name.*/, "Give the two players different names."],
    [/^opponent\.name is the computer.*/, "That name is the computer’s. Choose Computer as the opponent."],
    [/use a guest opponent/, "choose Same screen"],
    [/^opponent\.name/, `“${opponent === "guest" ? seatLabel(seats.O.is === "host" ? "X" : "O") : "Friend’s name"}”`],
    [/^as\b/, `“${seatLabel("X")}”`],
    ...SETTINGS_WORDINGS,
  ]);
