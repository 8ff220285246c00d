import { refusedAs } from "../api/http.js";
import { messageOf } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

let trouble = "";

/** Why the last try at signing in came to nothing, or blank. */
export const signInTrouble = () => trouble;

/** @param {string} text */
export function noteTrouble(text) {
  trouble = text;
  redraw();
}

/**
 * The server also tells a program how to send a token and where to get one, which is no help to a person.
 * @param {unknown} error
 */
export const reasonFor = (error) =>
  refusedAs(error, "unauthenticated")
    ? (/The JWT .*/.exec(error.message)?.[0] ?? "The server does not know the token.")
    : messageOf(error);
