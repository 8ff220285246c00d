/** @import { Page } from "../shell/router.js" */
import { isBanned, onAccountChange } from "../api/account.js";
import { html } from "../lit.js";
import { reopen } from "../shell/router.js";

/** Stands where the buttons that start or join a game would. */
export const BANNED = html`
  <p class="banned" role="status">
    <b>You are banned from playing here.</b> You can still watch games. To have it lifted, ask whoever runs this site.
  </p>`;

/**
 * @param {AbortSignal} signal
 * @returns {Page}
 */
export function bannedPage(signal) {
  onAccountChange(() => isBanned() || reopen(), signal);
  return { title: () => "Banned", view: () => html`<div class="page narrow"><h1>You cannot play</h1>${BANNED}</div>` };
}
