// In a frame, the page around it signs the player in by posting their token.
import { followParent } from "../api/account.js";
import { installation } from "../api/installation.js";
import { pause } from "../api/pause.js";
import { signIn, TOKEN } from "../api/profile.js";
import { wasCancelled } from "../shell/notices.js";
import { noteTrouble, reasonFor } from "./trouble.js";

// A site may also embed the game and sign nobody in.
const PARENT_ANSWERS_WITHIN_MS = 3000;

/** The message holds nothing secret, and only allowed origins can frame the page. */
export const askParent = () => parent.postMessage({ type: "noughts-token-wanted" }, "*");

/**
 * Listens from this call on. Made while the modules run, that is before the frame's `load` event.
 * @param {Promise<unknown>} installationKnown
 * @returns {Promise<void>} resolves when it is known who plays, or that was waited for long enough
 */
export async function listenToParent(installationKnown) {
  const answered = new AbortController();
  /** @type {AbortController | undefined} Gives up on a message when the next comes. */
  let latest;
  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== parent || data?.type !== "noughts-token") return;
    await installationKnown;
    if (!installation.frameAncestors.includes(origin)) return;
    latest?.abort();
    const { signal } = (latest = new AbortController());
    await take(data.token, signal);
    if (!signal.aborted) answered.abort();
  });
  await installationKnown;
  await pause(PARENT_ANSWERS_WITHIN_MS, answered.signal);
  if (!latest) followParent(false);
}

/**
 * @param {unknown} token null says that nobody is signed in
 * @param {AbortSignal} signal
 */
async function take(token, signal) {
  if (token === null) {
    noteTrouble("");
    return followParent(false);
  }
  try {
    if (typeof token !== "string" || !TOKEN.test(token)) throw new Error("What it sent is not a token.");
    await signIn(token, signal, "parent");
  } catch (error) {
    if (wasCancelled(error)) return;
    // Playing on as whoever this browser has saved would put the games on the wrong record.
    followParent(true);
    noteTrouble(`This site could not sign you in. ${reasonFor(error)}`);
  }
}
