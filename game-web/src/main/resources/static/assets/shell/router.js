import { refusedAs } from "../api/http.js";
import { html } from "../lit.js";
import { closeDialog } from "./dialog.js";
import { messageOf } from "./notices.js";
import { redraw } from "./redraw.js";
import { pathOf, ROOT } from "./root.js";

/**
 * @typedef {object} Page
 * @property {() => string} title
 * @property {() => unknown} view
 * @property {boolean} [offersSignIn]
 * @property {() => boolean} [staysOpen] whether it does so when a game is arranged for the player
 */
/** @typedef {{id: string, query: URLSearchParams, signal: AbortSignal}} Visit the signal aborts on leaving */
/** @typedef {(visit: Visit) => Page | Promise<Page | {redirect: string}>} Opener */
/**
 * Where the person was on a page, for when they return to its entry in the history.
 * @typedef {{top?: number, link?: string, unfolded?: boolean, shown?: number, lists?: Record<string, {start: string, pages: number}>}} Place
 */

// Browsers limit how often the history may be written.
const SCROLL_SETTLES_MS = 150;

/** @type {[RegExp, Opener][]} */
let routes = [];
/** @type {Page | null} */
let page = null;
let visit = new AbortController();
let opening = true;
let scrolling = 0;

export const currentPage = () => page;

/** The last page stays in view until the next has its data, so that nothing flashes in between. */
export const isOpening = () => opening;

/** @param {[RegExp, Opener][]} table */
export function startRouter(table) {
  routes = table;
  // The browser would scroll before the page has its data.
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(keepScroll, SCROLL_SETTLES_MS);
  });
  addEventListener("popstate", open);
  addEventListener("click", followLink);
  open();
}

/** @param {string} address without the root */
export function navigate(address) {
  keepScroll();
  if (address === pathOf() + location.search) history.replaceState(null, "");
  else history.pushState(null, "", ROOT + address);
  return open();
}

/** @param {string} [address] without the root. It takes the present one's place in the history */
export function reopen(address = pathOf() + location.search) {
  history.replaceState(null, "", location.origin + ROOT + address);
  return open();
}

/** @returns {Place} */
export const keptPlace = () => history.state ?? {};

/** @param {Place} change */
export const keepPlace = (change) => history.replaceState({ ...keptPlace(), ...change }, "");

function keepScroll() {
  if (!opening) keepPlace({ top: scrollY });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) {
    return;
  }
  if (routes.some(([pattern]) => pattern.test(pathOf(link)))) {
    event.preventDefault();
    if (!opening) keepPlace({ link: link.pathname + link.search });
    navigate(pathOf(link) + link.search);
  }
}

/** @returns {Promise<void>} */
async function open() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  opening = true;
  closeDialog();
  redraw();

  const next = await load(signal).catch(failurePage);
  if (signal.aborted) return;
  if ("redirect" in next) return reopen(next.redirect);
  const arriving = page === null;
  page = next;
  opening = false;
  await redraw();
  const { top = 0, link, lists } = keptPlace();
  scrollTo(0, top);
  if (arriving) return;
  const followed = lists && link && document.querySelector(`main a[href="${CSS.escape(link)}"]`);
  if (followed instanceof HTMLElement) followed.focus({ preventScroll: true });
  else focusPage();
}

/** Puts the keyboard where the page wants it, or else at its start. */
export function focusPage() {
  const target = document.querySelector("main [data-focus]") ?? document.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {AbortSignal} signal */
async function load(signal) {
  for (const [pattern, opener] of routes) {
    const match = pattern.exec(pathOf());
    if (match) return opener({ id: match[1] ?? "", query: new URLSearchParams(location.search), signal });
  }
  throw new Error("There is no page at this address.");
}

/**
 * @param {unknown} error
 * @returns {Page}
 */
function failurePage(error) {
  const missing = refusedAs(error, "not-found");
  const title = missing ? "Nothing here" : "That did not work";
  return {
    title: () => title,
    view: () => html`
      <div class="page narrow">
        <h1>${title}</h1>
        <p class="muted">${missing ? "Check that the whole address was copied." : messageOf(error)}</p>
        <p><a class="button primary" href="${ROOT}/">Play a game</a></p>
      </div>`,
  };
}
