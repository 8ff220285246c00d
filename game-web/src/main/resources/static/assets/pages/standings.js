/** @import { Standing } from "../api/types.js" */
import { me } from "../api/account.js";
import { sameName } from "../api/names.js";
import { playerLink } from "../board/words.js";
import { html, nothing } from "../lit.js";

/**
 * @template {Standing} E
 * @typedef {object} Extras
 * @property {[heading: string, cell: (entry: E) => unknown][]} columns what the order rests on, before the results
 * @property {(entry: E) => unknown} [afterName]
 */

/** @param {Standing} entry */
const ratingView = ({ rating, provisional }) =>
  html`${rating}${provisional ? html`<abbr title="provisional">?</abbr>` : nothing}`;

/** @type {(entries: Standing[]) => Extras<Standing>} */
const ratingIfAny = (entries) => ({
  columns: entries.some(({ rating }) => rating !== undefined && rating !== null) ? [["Rating", ratingView]] : [],
});

/**
 * @template {Standing} E
 * @param {string} caption
 * @param {E[]} entries
 * @param {Extras<E>} extras
 */
export function standingsView(caption, entries, extras = ratingIfAny(entries)) {
  // A host's guests differ from each other, but may be mistaken for the host.
  const host = entries.find(({ player }) => player.kind === "person")?.player ?? me();
  return html`
    <table class="standings">
      <caption class="unseen">${caption}</caption>
      <thead>
        <tr>
          <th scope="col"><span aria-hidden="true">#</span><span class="unseen">Rank</span></th>
          <th scope="col">Player</th>
          ${extras.columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}
          <th scope="col">Won</th>
          <th scope="col">Tied</th>
          <th scope="col">Lost</th>
        </tr>
      </thead>
      <tbody>${entries.map((entry) => row(entry, extras, host?.name ?? ""))}</tbody>
    </table>`;
}

/**
 * @template {Standing} E
 * @param {E} entry
 * @param {Extras<E>} extras
 * @param {string} hostName
 */
function row(entry, { columns, afterName }, hostName) {
  const { rank, player, wins, ties, losses } = entry;
  const own = player.id === me()?.id;
  const tag = own ? "you" : player.kind === "guest" && sameName(player.name, hostName) && "guest";
  return html`
    <tr class=${own ? "own" : nothing} tabindex=${own ? -1 : nothing}>
      <td>${rank}</td>
      <th scope="row">${playerLink(player)} ${tag ? html`<small>${tag}</small>` : nothing}${afterName?.(entry)}</th>
      ${columns.map(([, cell]) => html`<td>${cell(entry)}</td>`)}
      <td>${wins}</td>
      <td>${ties}</td>
      <td>${losses}</td>
    </tr>`;
}
