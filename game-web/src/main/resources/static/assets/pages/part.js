import { refusedAs } from "../api/http.js";
import { pause } from "../api/pause.js";
import { html } from "../lit.js";
import { messageOf } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

const ASK_AGAIN_MS = 3000;
const NOT_READY = html`<p class="empty" role="status">The server is catching up. This appears as soon as it is ready.</p>`;

/**
 * Reads a part that its page can do without. One that is unavailable, as after an upgrade, is asked for until it comes.
 * @template T
 * @param {() => Promise<T>} load with `impatient` reads
 * @param {AbortSignal} signal
 * @returns {Promise<{value?: T, view: (loaded: (value: T) => unknown) => unknown}>} after the first answer
 */
export async function openPart(load, signal) {
  /** @type {Awaited<ReturnType<typeof openPart<T>>>} */
  const part = { view: () => NOT_READY };

  async function attempt() {
    try {
      const value = (part.value = await load());
      part.view = (loaded) => loaded(value);
    } catch (error) {
      if (signal.aborted) return;
      if (refusedAs(error, "unavailable")) pause(ASK_AGAIN_MS, signal).then(attempt);
      else part.view = () => html`<p class="error" role="alert">${messageOf(error)}</p>`;
    }
    redraw();
  }
  await attempt();
  return part;
}
