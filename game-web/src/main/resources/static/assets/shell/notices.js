import { html, keyed } from "../lit.js";
import { errandView } from "./errands.js";
import { redraw } from "./redraw.js";

/** @type {{text: string, applies: () => boolean} | null} */
let notice = null;
let timer = 0;

/**
 * Shows a passing message on whatever page is open, which screen readers also speak.
 * @param {string} text
 * @param {() => boolean} [applies] it goes as soon as this is false
 */
export function announce(text, applies = () => true) {
  notice = { text, applies };
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      notice = null;
      redraw();
    },
    2500 + 50 * text.length,
  );
  redraw();
}

/**
 * The same, for a message that belongs to the present page.
 * @param {string} text
 * @param {() => boolean} [applies]
 */
export function notify(text, applies = () => true) {
  const { href } = location;
  announce(text, () => location.href === href && applies());
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The API names fields as programs know them.
 * @param {unknown} error
 * @param {[RegExp, string][]} wordings the first that matches is put in
 */
export function inScreenWords(error, wordings) {
  const [pattern, words] = wordings.find(([api]) => api.test(messageOf(error))) ?? [];
  return pattern && words ? new Error(messageOf(error).replace(pattern, words)) : error;
}

/** @param {unknown} error */
export const wasCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export function report(error) {
  if (!wasCancelled(error)) notify(messageOf(error));
}

export function noticeView() {
  if (!notice?.applies()) notice = null;
  return html`<div role="status">${notice ? keyed(notice, html`<p class="notice">${notice.text}</p>`) : errandView()}</div>`;
}
