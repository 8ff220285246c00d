import { read } from "../api/http.js";
import { html, nothing } from "../lit.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

/**
 * Reads the first page of a list, and gives a button that reads on.
 * @template {{next: string | null}} P
 * @param {string} path with a query
 * @param {AbortSignal} signal
 * @param {string} [firstOnly] more of the query, which the cursor replaces on later pages
 * @returns {Promise<{pages: P[], moreView: () => unknown}>}
 */
export async function paged(path, signal, firstOnly = "") {
  /** @type {P[]} */
  const pages = [await read(path + firstOnly, signal)];

  /** @param {string} cursor */
  async function more(cursor) {
    /** @type {P} */
    const page = await read(`${path}&cursor=${encodeURIComponent(cursor)}`, signal);
    if (pages.at(-1)?.next === cursor) pages.push(page);
    redraw();
  }

  function moreView() {
    const cursor = pages.at(-1)?.next;
    return cursor ? html`<button @click=${() => more(cursor).catch(report)}>Show more</button>` : nothing;
  }
  return { pages, moreView };
}
