/** @import { Standing } from "../api/types.js" */
import { me } from "../api/account.js";
import { playerLink } from "../board/words.js";
import { html, nothing } from "../lit.js";

/**
 * @param {string} caption
 * @param {Standing[]} entries
 */
export function standingsView(caption, entries) {
  const rated = entries.some(({ rating }) => rating !== undefined && rating !== null);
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
      <tbody>${entries.map((entry) => row(entry, rated))}</tbody>
    </table>`;
}

/**
 * @param {Standing} entry
 * @param {boolean} rated
 */
function row({ rank, player, wins, ties, losses, rating, provisional }, rated) {
  const own = player.id === me()?.id;
  return html`
    <tr class=${own ? "own" : nothing} tabindex=${own ? -1 : nothing}>
      <td>${rank}</td>
      <th scope="row">${playerLink(player)} ${own ? html`<small>you</small>` : nothing}</th>
      ${rated ? html`<td>${rating}${provisional ? html`<abbr title="provisional">?</abbr>` : nothing}</td>` : nothing}
      <td>${wins}</td>
      <td>${ties}</td>
      <td>${losses}</td>
    </tr>`;
}
