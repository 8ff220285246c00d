import { ROOT } from "./root.js";

// Installations under different paths of one host share its storage.
const PREFIX = `noughts${ROOT}.`;

/**
 * What could not be stored, because storage is blocked or full. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** Forgets all that belongs to a player, rather than to the browser. */
export function forgetPlayersData() {
  for (const key of ["setup", "game", "seen", "unsent"]) save(key, null);
}

/**
 * @param {string} key
 * @param {() => void} listener called when another tab changes the value
 */
export function onChangeElsewhere(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
}
