// What the person has asked for and the server has yet to answer. It can be cancelled, or replaced by a later wish.
import { html, nothing } from "../lit.js";
import { redraw } from "./redraw.js";

/**
 * @typedef {object} Wish
 * @property {string} topic a later wish on the same topic replaces this one
 * @property {string} label what is under way. The same again is a double click, and only waits for the first
 * @property {AbortSignal} [signal] also cancels it
 * @property {boolean} [final] whether it cannot be cancelled
 */

const WORTH_SHOWING_AFTER_MS = 500;

/** @type {Map<string, Wish & {controller: AbortController, signal: AbortSignal, slow: boolean, done: Promise<unknown>}>} */
const errands = new Map();

/** @param {string} topic */
export const underWay = (topic) => (errands.get(topic)?.signal.aborted ? undefined : errands.get(topic)?.label);

/** @param {string} topic */
export function cancelErrand(topic) {
  errands.get(topic)?.controller.abort();
  redraw();
}

/**
 * @param {Wish} wish
 * @param {(cancelled: AbortSignal) => Promise<unknown>} work begins when what it replaces has ended
 */
export async function runErrand(wish, work) {
  const { topic, label } = wish;
  if (underWay(topic) === label) return void (await errands.get(topic)?.done);
  cancelErrand(topic);
  const controller = new AbortController();
  const signal = AbortSignal.any([controller.signal, ...(wish.signal ? [wish.signal] : [])]);
  const done = Promise.allSettled([errands.get(topic)?.done]).then(() => {
    signal.throwIfAborted();
    return work(signal);
  });
  const errand = { ...wish, controller, signal, slow: false, done };
  errands.set(topic, errand);
  const timer = setTimeout(() => {
    errand.slow = true;
    redraw();
  }, WORTH_SHOWING_AFTER_MS);
  try {
    await done;
  } finally {
    clearTimeout(timer);
    if (errands.get(topic) === errand) errands.delete(topic);
    redraw();
  }
}

export function errandView() {
  const errand = [...errands.values()].findLast(({ slow, signal }) => slow && !signal.aborted);
  if (!errand) return nothing;
  const cancel = html`<button @click=${() => cancelErrand(errand.topic)}>Cancel</button>`;
  return html`<p class="notice">${errand.label} ${errand.final ? nothing : cancel}</p>`;
}
