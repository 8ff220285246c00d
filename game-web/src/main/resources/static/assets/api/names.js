const MOODS = `Amber Bold Brave Breezy Bright Calm Clever Cosy Daring Eager Fleet Gentle Glad Jolly Keen Kind Lively
  Lucky Mellow Merry Nimble Plucky Quick Quiet Sly Snug Spry Steady Sunny Swift Wily Witty`.split(/\s+/);
const ANIMALS = `Badger Beaver Bison Crane Dingo Falcon Ferret Finch Gecko Hare Heron Ibis Koala Lark Lemur Lynx Magpie
  Marten Moose Newt Otter Panda Puffin Quail Raven Robin Seal Stoat Tapir Walrus Wombat Wren`.split(/\s+/);

/** What the server calls a player who has been erased. Nobody else can have this name. */
export const DELETED = "Deleted player";

/** @param {string} name */
const folded = (name) =>
  name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toUpperCase();

/** @type {(a: string, b: string) => boolean} As the server counts them. */
export const sameName = (a, b) => folded(a) === folded(b);

/** @param {string[]} words */
const pick = (words) => words[Math.floor(Math.random() * words.length)];

/**
 * A name to start with. Each one that turns out to be taken adds a digit to the next.
 * @param {number} taken
 */
export function inventName(taken) {
  const name = `${pick(MOODS)} ${pick(ANIMALS)}`;
  return taken === 0 ? name : `${name} ${Math.ceil(Math.random() * 10 ** taken)}`;
}
