/** @import { Standing } from "../api/types.js" */
import { me } from "../api/account.js";
import { sameName } from "../api/names.js";
import { playerLink } from "../board/words.js";
import { html, nothing } from "../lit.js";

/**
 * @param {string} caption
 * @param {Standing[]} entries
 */
export function standingsView(caption, entries) {
  const rated = entries.some(({ rating }) => rating !== undefined && rating !== null);
  // A host's guests differ from each other, but may be mistaken for the host.
  const host = entries.find(({ player }) => player.kind === "person")?.player ?? me();
  return html`
    <table class="standings">
      <caption class="unseen">${caption}</caption>
      <thead>
        <tr>
          <th scope="col"><span aria-hidden="true">#</span><span class="unseen">Rank</span></th>
          <th scope="col">Player</th>
          ${rated ? html`<th scope="col">Rating</th>` : nothing}
          <th scope="col">Won</th>
          <th scope="col">Tied</th>
          <th scope="col">Lost</th>
        </tr>
      </thead>
      <tbody>${entries.map((entry) => row(entry, rated, host?.name ?? ""))}</tbody>
    </table>`;
}

/**
 * @param {Standing} entry
 * @param {boolean} rated
 * @param {string} hostName
 */
function row({ rank, player, wins, ties, losses, rating, provisional }, rated, hostName) {
  const own = player.id === me()?.id;
  const tag = own ? "you" : player.kind === "guest" && sameName(player.name, hostName) && "guest";
  return html`
    <tr class=${own ? "own" : nothing} tabindex=${own ? -1 : nothing}>
      <td>${rank}</td>
      <th scope="row">${playerLink(player)} ${tag ? html`<small>${tag}</small>` : nothing}</th>
      ${rated ? html`<td>${rating}${provisional ? html`<abbr title="provisional">?</abbr>` : nothing}</td>` : nothing}
      <td>${wins}</td>
      <td>${ties}</td>
      <td>${losses}</td>
    </tr>`;
}
