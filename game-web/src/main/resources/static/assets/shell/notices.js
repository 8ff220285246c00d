import { html, keyed, nothing } from "../lit.js";
import { redraw } from "./redraw.js";

/** @type {{text: string} | null} */
let notice = null;
let timer = 0;

/**
 * Shows a passing message, which screen readers also speak.
 * @param {string} text
 */
export function notify(text) {
  notice = { text };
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

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function report(error) {
  const leftThePage = error instanceof DOMException && error.name === "AbortError";
  if (!leftThePage) notify(messageOf(error));
}

export const noticeView = () =>
  html`<div role="status">${notice ? keyed(notice, html`<p class="notice">${notice.text}</p>`) : nothing}</div>`;
