/** @import { Profile, RatingHistory, Rule, SizeRating } from "../api/types.js" */
import { sizeFrom, sizeName } from "../board/words.js";
import { html } from "../lit.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";
import { Paged } from "./paged.js";
import { openPart } from "./part.js";
import { ratingChartView } from "./rating-chart.js";

// Each costs a request, and a player can have a rating on any number of custom boards.
const CHARTS_AT_ONCE = 4;

/** @param {{size: string, rule?: Rule}} rating as both the API and the leaderboard's address name it */
const queryOf = ({ size, rule }) => `size=${size}${rule === "exact" ? "&rule=exact" : ""}`;

/**
 * A player's rating on each size of board and under each rule, with how it came about.
 * @param {Profile} player
 * @param {AbortSignal} signal
 * @returns {Promise<() => unknown>} the view
 */
export async function openRatings({ id, bot, ratings: free, exactRatings = [] }, signal) {
  /** @type {(SizeRating & {rule?: Rule})[]} */
  const ratings = [...free, ...exactRatings.map((each) => ({ ...each, rule: /** @type {const} */ ("exact") }))];
  if (ratings.length === 0) {
    return () => html`<p class="muted">Ratings come from games between two ${bot ? "bots" : "people"}.</p>`;
  }
  /** @type {Map<string, () => unknown>} */
  const charts = new Map();

  /** @param {string} query */
  async function openChart(query) {
    /** @type {Paged<RatingHistory>} */
    const history = new Paged(`/players/${id}/rating-history?${query}&limit=200`, signal, { impatient: true });
    const part = await openPart(() => history.open(), signal);
    const view = () =>
      html`${ratingChartView(history.pages.flatMap((page) => page.changes))} ${history.moreView("Show earlier")}`;
    charts.set(query, () => part.view(view));
    redraw();
  }
  await Promise.all(ratings.slice(0, CHARTS_AT_ONCE).map(queryOf).map(openChart));

  const board = bot ? "bots=true&by=rating" : "board=rating";
  return () =>
    ratings.map(
      ({ size, rule, rating, deviation, provisional }) => html`
        <div class="rating">
          <h3>
            <a href="${ROOT}/leaderboard?${board}&${queryOf({ size, rule })}">${sizeName(sizeFrom(size), rule)}</a>
            <span><b>${rating}</b> <span class="muted">± ${Math.round(deviation)}${provisional ? ", provisional" : ""}</span></span>
          </h3>
          ${charts.get(queryOf({ size, rule }))?.() ?? html`<button @click=${() => openChart(queryOf({ size, rule }))}>Show chart</button>`}
        </div>`,
    );
}
