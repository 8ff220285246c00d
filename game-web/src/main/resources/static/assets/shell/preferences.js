import { redraw } from "./redraw.js";
import { load, onChangeElsewhere, save } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {"letters" | "colours" | "pictures"} marks
 * @property {"system" | "light" | "dark"} theme
 * @property {boolean} continueAfterTie
 */

/** @type {Preferences} */
export const preferences = { marks: "letters", theme: "system", continueAfterTie: false };

function adoptStored() {
  Object.assign(preferences, load("preferences", {}));
  document.documentElement.dataset.theme = preferences.theme;
  redraw();
}

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  save("preferences", { ...preferences, ...change });
  adoptStored();
}

onChangeElsewhere("preferences", adoptStored);
adoptStored();
