import { API, reportSilence } from "./http.js";

const HEARTBEAT_SECONDS = 2;
const LONGEST_SILENCE_MS = 4500;

/**
 * Reads server-sent events until the stream ends, for whatever reason; the caller finds out why and comes back.
 * EventSource would not do: it cannot send a token, and gives up for good on a 502 or 503.
 * @param {string} path
 * @param {{token?: string, lastId?: string, signal: AbortSignal, onOpen?: () => void}} options
 * @param {(data: string, id: string | undefined) => void} onEvent
 */
export async function listen(path, { token, lastId, signal, onOpen }, onEvent) {
  const silence = new AbortController();
  silence.signal.addEventListener("abort", () => signal.aborted || reportSilence());
  const watch = () => setTimeout(() => silence.abort(), LONGEST_SILENCE_MS);
  let watchdog = watch();
  const response = await fetch(`${API}${path}?heartbeat=${HEARTBEAT_SECONDS}`, {
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(lastId && { "Last-Event-ID": lastId }) },
    cache: "no-store",
    signal: AbortSignal.any([signal, silence.signal]),
  }).catch(() => null);
  const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : null;
  if (reader) onOpen?.();

  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(watchdog);
    if (!chunk || chunk.done) return;
    watchdog = watch();
    const blocks = (unfinished + chunk.value).split(/\r?\n\r?\n/);
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      const data = field(block, "data").join("\n");
      if (data) onEvent(data, field(block, "id").at(-1));
    }
  }
}

/**
 * @param {string} block
 * @param {string} name
 */
function field(block, name) {
  return block
    .split(/\r?\n/)
    .filter((line) => line.startsWith(`${name}:`))
    .map((line) => line.slice(name.length + 1).trimStart());
}
