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
  const namesakes = namesakesIn(entries);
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
      <tbody>${entries.map((entry) => row(entry, rated, namesakes))}</tbody>
    </table>`;
}

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase();

/**
 * The names that a guest could be mistaken for. A host's guests already differ from each other.
 * @param {Standing[]} entries
 */
function namesakesIn(entries) {
  const people = entries.map(({ player }) => player).filter(({ kind }) => kind !== "guest");
  return new Set([...people, me()].map((person) => folded(person?.name ?? "")));
}

/**
 * @param {Standing} entry
 * @param {boolean} rated
 * @param {Set<string>} namesakes
 */
function row({ rank, player, wins, ties, losses, rating, provisional }, rated, namesakes) {
  const own = player.id === me()?.id;
  const tag = own ? "you" : player.kind === "guest" && namesakes.has(folded(player.name)) && "guest";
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
