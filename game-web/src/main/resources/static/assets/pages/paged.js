/** @import { Manner } from "../api/http.js" */
import { read } from "../api/requests.js";
import { html, nothing } from "../lit.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { keepPlace, keptPlace } from "../shell/router.js";

/** @param {string} cursor */
const at = (cursor) => `&cursor=${encodeURIComponent(cursor)}`;

/**
 * The pages of a list that have been read. History keeps only which they are, so Back shows them as they now stand.
 * @template {{previous?: string | null, next: string | null}} P
 */
export class Paged {
  /** @type {P[]} */
  pages = [];
  /** Called whenever they are replaced. */
  onShow = () => {};
  /** The end of the query that gave the first of them. */
  #start = "";
  #path;
  #signal;
  #manner;

  /**
   * @param {string} path with a query
   * @param {AbortSignal} signal
   * @param {Manner} [manner]
   */
  constructor(path, signal, manner) {
    this.#path = path;
    this.#signal = signal;
    this.#manner = manner;
  }

  async open() {
    const list = keptPlace().lists?.[this.#path];
    // The place may be gone, as when it was around a player who has since left.
    const kept = list && (await this.readFrom(list.start, list.pages).catch(() => null));
    if (!kept) await this.readFrom("");
    return this;
  }

  /**
   * Replaces the pages.
   * @param {string} start more of the query, which a cursor replaces on later pages
   * @param {number} count
   */
  async readFrom(start, count = 1) {
    const pages = await this.#readPages(start, count);
    await this.#show(pages, start);
    return pages;
  }

  /** Reads the same pages again. If the person turns to others meanwhile, those. */
  async refresh() {
    for (;;) {
      const shown = this.pages;
      const pages = await this.#readPages(this.#start, shown.length || 1);
      if (this.pages === shown) return this.#show(pages, this.#start);
    }
  }

  /**
   * Looks through a list from its top, and shows the first page that has what is wanted.
   * @param {(page: P) => boolean} hasIt
   */
  async turnTo(hasIt) {
    for (let start = ""; ;) {
      const page = await this.#read(start);
      if (hasIt(page) || !page.next) return this.#show([page], start);
      start = at(page.next);
    }
  }

  get isAtTop() {
    return this.#start === "";
  }

  moreView(label = "Show more") {
    const cursor = this.pages.at(-1)?.next;
    return cursor ? html`<button @click=${() => this.#append(cursor).catch(report)}>${label}</button>` : nothing;
  }

  higherView() {
    const cursor = this.pages[0]?.previous;
    return cursor ? html`<button @click=${() => this.#prepend(cursor).catch(report)}>Show higher</button>` : nothing;
  }

  /** @param {string} cursor */
  async #append(cursor) {
    const page = await this.#read(at(cursor));
    if (this.pages.at(-1)?.next === cursor) await this.#show([...this.pages, page], this.#start);
  }

  /** @param {string} cursor */
  async #prepend(cursor) {
    const page = await this.#read(at(cursor));
    if (this.pages[0]?.previous === cursor) await this.#show([page, ...this.pages], at(cursor));
  }

  /**
   * @param {string} start
   * @param {number} count
   */
  async #readPages(start, count) {
    const pages = [await this.#read(start)];
    for (let next; pages.length < count && (next = pages.at(-1)?.next);) pages.push(await this.#read(at(next)));
    return pages;
  }

  /**
   * @param {string} query
   * @returns {Promise<P>}
   */
  #read(query) {
    return read(this.#path + query, this.#signal, this.#manner);
  }

  /**
   * @param {P[]} pages
   * @param {string} start
   */
  #show(pages, start) {
    this.#signal.throwIfAborted();
    this.pages = pages;
    this.#start = start;
    keepPlace({ lists: { ...keptPlace().lists, [this.#path]: { start, pages: pages.length } } });
    this.onShow();
    return redraw();
  }
}
