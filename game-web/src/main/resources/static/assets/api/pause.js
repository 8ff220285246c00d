/**
 * Resolves after the time, which may be infinite, or as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const delay = signal?.aborted ? 0 : milliseconds;
    const timer = delay === Infinity ? undefined : setTimeout(finish, delay);
    signal?.addEventListener("abort", finish);

    function finish() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    }
  });
}
