/** @import { Answer } from "./retries.js" */
import { noteServerTime } from "./clock.js";
import { API } from "./http.js";

/** One WebSocket, from its opening to its end. */
export class Socket {
  /** When anything last came, by `performance.now()`. */
  heardAt = performance.now();
  /** Whether the server is asked to find out soon if this page goes silent. */
  probed = false;
  #wire = new WebSocket(`${location.origin.replace("http", "ws")}${API}/socket`);
  #end = new AbortController();
  #pushes = new EventTarget();
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #opened = new Promise((resolve) => (this.#wire.onopen = resolve));

  constructor() {
    this.#wire.onclose = () => this.close();
    this.#wire.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      const message = JSON.parse(data);
      if (message.type) this.#pushes.dispatchEvent(new CustomEvent(message.type, { detail: message }));
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    };
  }

  get ended() {
    return this.#end.signal;
  }

  get awaitsAnswer() {
    return this.#waiting.size > 0;
  }

  /**
   * @param {object} request
   * @returns {Promise<Answer | null>} null if the socket ends first
   */
  ask(request) {
    return new Promise((resolve) => {
      if (this.ended.aborted) return resolve(null);
      const id = ++this.#lastId;
      this.#waiting.set(id, resolve);
      this.#opened.then(() => this.ended.aborted || this.#wire.send(JSON.stringify({ id, ...request })));
    });
  }

  /** Whether the server answered. */
  async ping() {
    const asked = performance.now();
    const answer = await this.ask({ type: "ping", probe: this.probed });
    if (answer?.body?.now) noteServerTime(answer.body.now, asked);
    return answer !== null;
  }

  /**
   * @param {"game" | "frame" | "next"} type
   * @param {(push: any) => void} listener
   * @param {AbortSignal} [signal]
   */
  onPush(type, listener, signal) {
    this.#pushes.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  /** Ends it at once. The browser would wait for a goodbye that a dead connection never brings. */
  close() {
    this.#wire.close();
    this.#end.abort();
    this.#waiting.forEach((resolve) => resolve(null));
    this.#waiting.clear();
  }
}
