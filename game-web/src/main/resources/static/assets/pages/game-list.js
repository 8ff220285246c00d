/** @import { Game, Mark } from "../api/types.js" */
import { me } from "../api/account.js";
import { serverNow } from "../api/clock.js";
import { thumbnail } from "../board/drawing.js";
import { withOpening } from "../board/openings.js";
import { changeView, ending, openingName, settingsName, sizeName, who } from "../board/words.js";
import { html } from "../lit.js";
import { ROOT } from "../shell/root.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** @param {Game[]} games */
export const gameListView = (games) => html`<ul class="games">${games.map(item)}</ul>`;

/** @param {Game} game */
const item = (game) => html`
  <li>
    <a href="${ROOT}/games/${game.id}">
      ${thumbnail(withOpening(game))}
      <span>
        <b>${side(game, "X")} <span class="muted">v</span> ${side(game, "O")}</b>
        <span class="muted">${state(game)} · ${terms(game)} · ${age(game.updatedAt)}</span>
      </span>
    </a>
  </li>`;

/** @type {(game: Game, mark: Mark) => unknown} */
function side(game, mark) {
  if (!game.ratingChanges || game.voided) return who(game, mark);
  return html`${who(game, mark)}<span class="unseen">, rating</span>&nbsp;${changeView(game.ratingChanges[mark])}`;
}

/** @param {Game} game its clock matters only to someone who may yet join */
const terms = (game) =>
  game.status === "waiting"
    ? settingsName(game)
    : [sizeName(game.size, game.rule), openingName(game)].filter(Boolean).join(" · ");

/** @param {Game} game */
function state(game) {
  if (game.result) return ending(game).headline;
  if (!game.turn) return game.invited && game.invited.id === me()?.id ? html`<em>You are invited</em>` : "Waiting";
  return game.players[game.turn]?.id === me()?.id ? html`<em>Your turn</em>` : "In play";
}

/** @param {string} time */
export function age(time) {
  const seconds = (serverNow() - Date.parse(time)) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? relative.format(-Math.floor(seconds / unit[1]), unit[0]) : "just now";
}
