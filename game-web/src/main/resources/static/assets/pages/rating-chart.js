/** @import { RatingStep } from "../api/types.js" */
import { counted, dayName, signed } from "../board/words.js";
import { html, nothing, svg } from "../lit.js";
import { ROOT } from "../shell/root.js";

const GRID_STEPS = [10, 20, 50, 100, 200, 500];
const MOST_GRID_STEPS = 4;
const MOST_DOTS = 40;

/**
 * A rating over time, with the same as a table. Changes are evenly spaced, since games come in bursts.
 * @param {RatingStep[]} changes newest first
 */
export function ratingChartView(changes) {
  const [newest, oldest] = [changes[0], changes.at(-1)];
  if (!newest || !oldest) return nothing;
  const ratings = [oldest.rating - oldest.change, ...changes.map(({ rating }) => rating).reverse()];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = GRID_STEPS.find((each) => high - low <= each * MOST_GRID_STEPS) ?? 1000;
  const bottom = Math.floor(low / step) * step;
  const top = Math.max(Math.ceil(high / step) * step, bottom + step);
  const grid = Array.from({ length: (top - bottom) / step + 1 }, (_, index) => bottom + index * step);

  // In percent, so that the chart takes any width while its text and dots keep their size.
  /** @param {number} rating */
  const height = (rating) => (100 * (top - rating)) / (top - bottom);
  const points = ratings.map((rating, index) => [(100 * index) / changes.length, height(rating)]);
  const dots = points.slice(changes.length > MOST_DOTS ? -1 : 1);
  const summary =
    `Rating from ${ratings[0]} on ${dayName(oldest.at)} to ${newest.rating} on ${dayName(newest.at)}, ` +
    `in ${counted(changes.length, "change")}. Lowest ${low}, highest ${high}.`;

  return html`
    <div class="chart" role="img" aria-label=${summary}>
      <svg>
        ${grid.map(
          (rating) => svg`
            <line x2="100%" y1="${height(rating)}%" y2="${height(rating)}%" />
            <text x="-8" y="${height(rating)}%">${rating}</text>`,
        )}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=${points.join(" ")} /></svg>
        ${dots.map(([x, y]) => svg`<circle cx="${x}%" cy="${y}%" r="3.5" />`)}
      </svg>
      <p><span>${dayName(oldest.at)}</span><span>${dayName(newest.at)}</span></p>
    </div>
    <details>
      <summary>${counted(changes.length, "change")}, as a table</summary>
      <table class="changes">
        <thead>
          <tr><th scope="col">Game</th><th scope="col">Change</th><th scope="col">Rating</th></tr>
        </thead>
        <tbody>${changes.map(rowView)}</tbody>
      </table>
    </details>`;
}

/** @param {RatingStep} step */
const rowView = ({ at, game, change, rating, voiding }) => html`
  <tr>
    <th scope="row"><a href="${ROOT}/games/${game}">${dayName(at)}</a> ${voiding ? html`<small>taken back</small>` : nothing}</th>
    <td>${signed(change)}</td>
    <td>${rating}</td>
  </tr>`;
