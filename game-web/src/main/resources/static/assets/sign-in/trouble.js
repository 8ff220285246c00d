import { redraw } from "../shell/redraw.js";

let trouble = "";

/** Why the last try at signing in came to nothing, or blank. */
export const signInTrouble = () => trouble;

/** @param {string} text */
export function noteTrouble(text) {
  trouble = text;
  redraw();
}
