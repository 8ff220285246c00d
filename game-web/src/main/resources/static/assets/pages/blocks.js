// Blocking other players: the button for it, and the list of those who are blocked.
/** @import { Player } from "../api/types.js" */
import { me, onOtherPlayer } from "../api/account.js";
import { signOfLife } from "../api/profile.js";
import { read, requestAsMe } from "../api/requests.js";
import { plainName, playerLink } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { runErrand, underWay } from "../shell/errands.js";
import { announce, report } from "../shell/notices.js";
import { openPart } from "./part.js";

/** @type {Map<string, Player>} As last read, with this tab's changes since. */
let blocked = new Map();
onOtherPlayer(() => (blocked = new Map()));

/**
 * Reads the whole list, which the server bounds, now and for any player who signs in on this page.
 * @param {AbortSignal} signal
 * @returns {Promise<(loaded: () => unknown) => unknown>} shows what rests on the list, or why it is missing
 */
export async function openBlocks(signal) {
  async function readAll() {
    const reader = me()?.id;
    /** @type {Player[]} */
    const all = [];
    for (let query = reader && "?limit=200"; query;) {
      /** @type {{players: Player[], next: string | null}} */
      const { players, next } = await read(`/me/blocks${query}`, signal, { impatient: true });
      all.push(...players);
      query = next ? `?limit=200&cursor=${encodeURIComponent(next)}` : undefined;
    }
    if (reader === me()?.id) blocked = new Map(all.map((player) => [player.id, player]));
  }
  onOtherPlayer(async () => (part = await openPart(readAll, signal)), signal);
  let part = await openPart(readAll, signal);
  return (loaded) => part.view(loaded);
}

/** @param {Player} player */
export const isBlocked = ({ id }) => blocked.has(id);

/** @param {Player} player */
export const isBeingBlocked = ({ id }) => !!underWay(`block ${id}`);

/**
 * @param {Player} player
 * @param {boolean} wanted
 */
function setBlock(player, wanted) {
  const name = plainName(player);
  const label = `${wanted ? "Blocking" : "Unblocking"} ${name}…`;
  runErrand({ topic: `block ${player.id}`, label }, async (signal) => {
    await signOfLife(signal);
    await requestAsMe(wanted ? "PUT" : "DELETE", `/me/blocks/${player.id}`, { signal });
    if (wanted) blocked.set(player.id, player);
    else blocked.delete(player.id);
    announce(wanted ? `${name} is blocked. Your account page can undo that.` : `${name} is no longer blocked.`);
  }).catch(report);
}

/**
 * @param {Player | null} player
 * @param {boolean} [undo]
 */
export const blockButton = (player, undo = false) =>
  player ? html`<button @click=${() => setBlock(player, !undo)}>${undo ? "Unblock" : "Block"}</button>` : nothing;

export function blockListView() {
  if (blocked.size === 0)
    return html`<p class="muted">Nobody. You can block a player on their page or their invitation.</p>`;
  return html`
    <p class="muted">They cannot invite or join you, nor you them, and quick match keeps you apart.</p>
    <ul class="rows">
      ${[...blocked.values()].map((player) => html`<li><span>${playerLink(player)}</span>${blockButton(player, true)}</li>`)}
    </ul>`;
}
