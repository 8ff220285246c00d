/** @import { Mark, Size } from "../api/types.js" */
import { signedIn } from "../api/account.js";
import { startGame } from "../api/games.js";
import { refusedAs } from "../api/http.js";
import { other } from "../board/marks.js";
import { load, save } from "../shell/storage.js";

/**
 * The choices behind a new game.
 * @typedef {object} Setup
 * @property {"computer" | "guest" | "friend" | "anyone"} opponent
 * @property {"random" | "classic" | "expert"} level
 * @property {Mark} mark
 * @property {boolean} opens whether the player moves first
 * @property {Size} size
 * @property {number | null} moveSeconds
 * @property {string} friend whom to invite; blank for a link
 * @property {Record<Mark, string>} names of two people at one screen; a blank X is the account's owner
 */

/** @type {Setup} The traditional game: the player is O and always opens. */
export const CLASSIC = {
  opponent: "computer",
  level: "classic",
  mark: "O",
  opens: true,
  size: { rows: 3, columns: 3, inARow: 3 },
  moveSeconds: null,
  friend: "",
  names: { X: "", O: "" },
};

export const QUICK_MATCH_SECONDS = 60;

/** @returns {Setup} */
export const lastSetup = () => ({ ...CLASSIC, ...load("setup", {}) });

/** @param {Setup} setup */
export const rememberSetup = (setup) => save("setup", { ...setup, friend: "" });

/**
 * @param {Setup} setup
 * @returns {Promise<string>} the game's id
 */
export async function startWith(setup) {
  const { name } = await signedIn();
  try {
    return (await startGame({ size: setup.size, moveSeconds: setup.moveSeconds, ...seating(setup, name) })).id;
  } catch (error) {
    if (refusedAs(error, "already-waiting") && error.gameId) return error.gameId;
    throw error;
  }
}

/**
 * @param {Setup} setup
 * @param {string} ownName
 */
function seating({ opponent, level, mark, opens, friend, names }, ownName) {
  const sides = { mark, first: opens ? mark : other(mark) };
  switch (opponent) {
    case "computer":
      return { ...sides, opponent: { type: "computer", level } };
    case "friend":
      return { ...sides, opponent: friend.trim() ? { type: "player", name: friend } : { type: "link" } };
    case "anyone":
      return { opponent: { type: "anyone" } };
    case "guest":
      return atOneScreen(names.X.trim() || ownName, names.O.trim() || "Guest", ownName);
  }
}

/**
 * The account's owner plays as themselves on either side, so that the table has them once.
 * @param {string} x
 * @param {string} o
 * @param {string} ownName
 */
function atOneScreen(x, o, ownName) {
  /** @type {(a: string, b: string) => boolean} */
  const same = (a, b) => a.localeCompare(b, "en", { sensitivity: "accent" }) === 0;
  if (same(x, o)) throw new Error("Give the two players different names.");
  if (same(o, ownName)) return { mark: "O", opponent: { type: "guest", name: x } };
  return { mark: "X", opponent: { type: "guest", name: o }, as: same(x, ownName) ? null : x };
}
