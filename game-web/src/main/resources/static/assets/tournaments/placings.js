// Who is in a tournament: its entrants before the start, and its table after.
/** @import { Placing } from "../api/types.js" */
/** @import { Followed } from "./followed.js" */
import { me } from "../api/account.js";
import { nameView, playerLink } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { standingsView } from "../pages/standings.js";
import { pointsName } from "./words.js";

/** @typedef {(player: Placing["player"]) => unknown} Control goes after the name of each who is still in */

/** @type {(players: Placing["player"][], control?: Control) => unknown} */
export function entrantsView(players, control) {
  if (players.length === 0) return html`<p class="empty">Nobody has joined yet.</p>`;
  return html`
    <ul class="rows entrants">
      ${players.map(
        (player) => html`
          <li>
            <span>${playerLink(player)} ${player.id === me()?.id ? html`<small>you</small>` : nothing}</span>
            ${control?.(player)}
          </li>`,
      )}
    </ul>`;
}

/** @type {(followed: Followed, entries: Placing[]) => unknown} */
export function winnersView({ isDecided }, [first, second]) {
  if (!isDecided || !first) return nothing;
  const how = second?.points === first.points ? "on tie-break" : "the tournament";
  return html`<p class="winner">${second?.rank === 1 ? "First place is shared" : html`${nameView(first.player)} wins ${how}`}</p>`;
}

/** @type {(entries: Placing[], control?: Control) => unknown} */
export const placingsView = (entries, control) =>
  standingsView("Standings", entries, {
    columns: [
      ["Points", ({ points }) => pointsName(points)],
      ["Tie-break", ({ tieBreak }) => pointsName(tieBreak)],
    ],
    afterName: ({ player, withdrawn }) => (withdrawn ? html`<small>withdrawn</small>` : control?.(player)),
  });
