import { ROOT } from "./root.js";

// Installations under different paths of one host share its storage.
export const STORAGE_PREFIX = `noughts${ROOT}.`;

/** What belongs to a player, rather than to the browser. */
const PLAYERS_DATA = ["setup", "game", "seen", "unsent"];

/**
 * What could not be stored, because storage is blocked or full. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/** @type {string | undefined} */
let owner;

/** @param {string | undefined} id a player who is signed in over the one whose key is saved, or none for that one */
export const keepPlayersDataApart = (id) => void (owner = id);

/** @type {(key: string, id?: string) => string} */
const nameOf = (key, id = owner) => STORAGE_PREFIX + (id && PLAYERS_DATA.includes(key) ? `${id}.${key}` : key);

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(nameOf(key)) ?? localStorage.getItem(nameOf(key)) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export const save = (key, value) => write(nameOf(key), value);

/**
 * @param {string} name
 * @param {unknown} value
 */
function write(name, value) {
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

/** @param {string} [id] as for `keepPlayersDataApart` */
export function forgetPlayersData(id = "") {
  for (const key of PLAYERS_DATA) write(nameOf(key, id), null);
}

/**
 * @param {string} key
 * @param {() => void} listener called when another tab changes the value
 */
export function onChangeElsewhere(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === nameOf(key)) listener();
  });
}
