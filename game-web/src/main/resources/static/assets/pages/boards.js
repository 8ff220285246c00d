// Which two boards the leaderboard's address asks for, and the links to the others.
/** @import { Season } from "../api/types.js" */
import { me } from "../api/account.js";
import { allowsLongerLine } from "../board/squares.js";
import { dayName, sizeFrom, sizeName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { ROOT } from "../shell/root.js";

/** @typedef {Record<string, string | null | undefined | false>} Choices those that are not text are left out */

/**
 * @typedef {object} BoardChoice
 * @property {string} id
 * @property {string} label a word or two, for the switch on a phone
 * @property {() => string} title
 * @property {string} note what counts on it
 * @property {URLSearchParams} filter as the API takes it
 * @property {boolean} inFront whether it is the one that a phone shows
 * @property {string} address which brings it to the front
 * @property {() => unknown} tabsView
 * @property {() => unknown} [datesView]
 */

const SIZES = ["3x3x3", "4x4x4", "15x15x5"];
const PROVISIONAL = "“?” means provisional.";

/** @param {Choices} choices */
const queryOf = (choices) =>
  new URLSearchParams(Object.entries(choices).flatMap(([name, value]) => (value ? [[name, value]] : [])));

/** @type {(query: URLSearchParams, change: Choices) => string} */
export const addressWith = (query, change) =>
  `${ROOT}/leaderboard?${queryOf({ ...Object.fromEntries(query), ...change })}`.replace(/\?$/, "");

/** @param {URLSearchParams} query */
const ruleOf = (query) => query.get("rule") === "exact" && "exact";

/** @param {URLSearchParams} query */
const namesOtherBoard = (query) => !!(query.get("board") || query.get("tag"));

/** @param {URLSearchParams} query */
const seasonInFront = (query) => !namesOtherBoard(query) || query.get("show") === "season";

/**
 * @param {URLSearchParams} query
 * @param {() => Season[]} seasons none until they are known
 * @returns {BoardChoice}
 */
export function seasonBoard(query, seasons) {
  const season = query.get("season") || "current";
  const bots = query.get("bots") === "true";
  const size = query.get("by") === "rating" && (query.get("size") || "3x3x3");
  const rule = size && ruleOf(query);
  const inFront = seasonInFront(query);
  const shown = () => (season === "current" ? seasons().at(-1) : seasons().find(({ number }) => number === +season));
  /** @param {Choices} change */
  const to = (change) => addressWith(query, { ...change, show: namesOtherBoard(query) && "season" });
  const counted = `The season’s games between two ${bots ? "bots" : "people"} in which both moved, up to 10 a day for each pair.`;

  /** @param {Season} each */
  const seasonView = (each) => html`
    <li>
      <a href=${to({ season: each.endedAt && String(each.number) })} aria-current=${each === shown() ? "true" : nothing}><bdi>${each.name}</bdi></a>
      <span class="muted">${span(each)}</span>
    </li>`;

  return {
    id: "season",
    label: "Season",
    title: () => `${shown()?.name ?? "Season"}${bots ? ": bots" : ""}`,
    note: size ? `${counted} Its ratings start afresh. ${PROVISIONAL}` : counted,
    filter: queryOf({ season, bots: bots && "true", by: size && "rating", size, rule, players: query.get("players") }),
    inFront,
    address: to({}),
    tabsView: () => html`
      <div class="columns">
        <nav class="segments" aria-label="The season’s order">
          ${tab(to({ by: null }), "By wins", !size, inFront)} ${tab(to({ by: "rating" }), "By rating", !!size, inFront)}
        </nav>
        <nav class="segments" aria-label="The season’s players">
          ${tab(to({ bots: null }), "People", !bots)} ${tab(to({ bots: "true" }), "Bots", bots)}
        </nav>
      </div>
      ${size ? rulesView("The season’s board sizes", size, !!rule, to) : nothing}`,
    datesView() {
      const known = shown();
      const all = html`<ul class="rows">${seasons().toReversed().map(seasonView)}</ul>`;
      return seasons().length > (known ? 1 : 0)
        ? html`<details class="seasons"><summary>${known ? `${span(known)} · ` : ""}Other seasons</summary>${all}</details>`
        : html`<p class="muted">${known && span(known)}</p>`;
    },
  };
}

/** @param {Season} season */
const span = ({ number, startedAt, endedAt }) => {
  if (number === 1) return endedAt ? `Until ${dayName(endedAt)}` : "Since the first game";
  return endedAt ? `${dayName(startedAt)} to ${dayName(endedAt)}` : `Since ${dayName(startedAt)}`;
};

/**
 * The all-time board, or one that takes its place.
 * @param {URLSearchParams} query
 * @returns {BoardChoice}
 */
export function otherBoard(query) {
  const tag = query.get("tag");
  const size = query.get("size") || "3x3x3";
  const host = me()?.id;
  const wins = {
    key: "wins",
    name: "Wins",
    label: "All time",
    note: "Every game against a person, a bot or the computer, by wins and then ties.",
    filter: {},
  };
  const boards = [
    wins,
    { key: "week", name: "This week", note: "Games finished since Monday, UTC.", filter: { period: "week" } },
    {
      key: "rating",
      name: "Rating",
      label: "All time",
      note: `Glicko-2, from every game between two people in which both moved, unless it had an opening. ${PROVISIONAL}`,
      filter: { by: "rating", size, rule: ruleOf(query) },
    },
    host && {
      key: "screen",
      name: "My screen",
      note: "Everyone who has shared your screen for a game.",
      filter: { host },
    },
    tag && { key: "tag", name: "Arranged", note: "The arranged games with this tag, bots included.", filter: { tag } },
  ].filter((board) => !!board);
  const chosen = boards.find(({ key }) => key === (query.get("board") || "tag")) ?? wins;
  const label = chosen.label ?? chosen.name;
  const inFront = !seasonInFront(query);
  /** @param {Choices} change */
  const to = (change) => addressWith(query, { board: chosen.key, ...change, show: null });

  return {
    id: "other",
    label,
    title: () => (chosen.key === "tag" && tag) || label,
    note: chosen.note,
    filter: queryOf({ ...chosen.filter, players: query.get("players") }),
    inFront,
    address: to({}),
    tabsView: () => html`
      <nav class="segments" aria-label="Boards">
        ${boards.map(({ key, name }) => tab(to({ board: key }), name, key === chosen.key, inFront))}
      </nav>
      ${chosen.key === "rating" ? rulesView("Board sizes", size, !!ruleOf(query), to) : nothing}`,
  };
}

/** @type {(label: string, chosen: string, exact: boolean, to: (change: Choices) => string) => unknown} */
function rulesView(label, chosen, exact, to) {
  const { inARow } = sizeFrom(chosen);
  /** @param {string} size */
  const sizeTab = (size) => {
    const address = allowsLongerLine(sizeFrom(size)) ? to({ size }) : to({ size, rule: null });
    return tab(address, sizeName(sizeFrom(size)), size === chosen);
  };
  const rules = html`
    <nav class="segments" aria-label="${label}: the rule">
      ${tab(to({ rule: null }), `${inARow} or more`, !exact)} ${tab(to({ rule: "exact" }), `Exactly ${inARow}`, exact)}
    </nav>`;
  return html`
    <nav class="segments" aria-label=${label}>${[...new Set([...SIZES, chosen])].map(sizeTab)}</nav>
    ${exact || allowsLongerLine(sizeFrom(chosen)) ? rules : nothing}`;
}

/** @type {(address: string, label: string, current: boolean, takesFocus?: boolean) => unknown} */
export const tab = (address, label, current, takesFocus) =>
  html`<a href=${address} aria-current=${current ? "true" : nothing} ?data-focus=${current && takesFocus}>${label}</a>`;
