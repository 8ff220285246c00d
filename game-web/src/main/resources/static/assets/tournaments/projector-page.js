// A tournament for a room to watch: the round's boards and the top of the table, on one screen.
/** @import { Mark, Pairing, Placing, Placings, Size } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { pause } from "../api/pause.js";
import { read } from "../api/requests.js";
import { diagram } from "../board/drawing.js";
import { MARKS, markName, markView } from "../board/marks.js";
import { upTo } from "../board/squares.js";
import { ending, nameView, settingsName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { icon } from "../shell/icons.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";
import { startButton } from "./actions.js";
import { Followed } from "./followed.js";
import { entrantsView, placingsView, winnersView } from "./placings.js";
import { Round } from "./round.js";
import { stageName, termsName } from "./words.js";

const LEADERS = 16;
const TURN_EVERY_MS = 15_000;

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function projectorPage({ id, signal }) {
  const followed = await Followed.open(id, signal);
  const round = new Round(followed);
  /** @type {Placing[]} */
  let leaders = [];
  async function readLeaders() {
    leaders = /** @type {Placings} */ (await read(`${followed.path}/standings?limit=${LEADERS}`, signal)).entries;
    redraw();
  }
  await followed.follow(async () => followed.tournament.round > 0 && Promise.all([readLeaders(), round.load()]));
  addEventListener("resize", redraw, { signal });
  const byHand = new AbortController();
  turnScreens(round, AbortSignal.any([signal, byHand.signal]));

  /** @type {(by: number, label: string, picture: "back" | "forward") => unknown} */
  const turnButton = (by, label, picture) => {
    const turn = () => {
      byHand.abort();
      round.turn(by);
    };
    return html`<button class="round" aria-label=${label} title=${label} @click=${turn}>${icon(picture)}</button>`;
  };
  const pagerView = () => html`
    ${turnButton(-1, "Earlier boards", "back")}
    <span>Boards ${round.inView[0]?.board} to ${round.inView.at(-1)?.board} of ${round.boards.at(-1)?.board}</span>
    ${turnButton(1, "Later boards", "forward")}`;

  const view = () => html`
    <div class="projector">
      <div class="page-head">
        <h1><bdi>${followed.tournament.name}</bdi></h1>
        <div class="buttons">
          <span class="stage ${followed.tournament.status}" role="status">${stageName(followed.tournament)}</span>
          ${round.screens > 1 ? pagerView() : nothing} ${startButton(followed)}
          <a class="button" href=${ROOT + followed.path}>The table</a>
        </div>
      </div>
      ${leaders.length > 0 ? html`${boardsView(followed, round)}${sideView(followed, round, leaders)}` : lobbyView(followed)}
    </div>`;
  // A room is watching the organiser's screen. An entrant who looks at the boards between games must not miss the next.
  return { title: () => `Boards of ${followed.tournament.name}`, view, staysOpen: () => followed.isOrganised };
}

/** @type {(round: Round, signal: AbortSignal) => Promise<void>} */
async function turnScreens(round, signal) {
  for (;;) {
    await pause(TURN_EVERY_MS, signal);
    if (signal.aborted) return;
    round.turn(1);
  }
}

/** @param {Followed} followed */
function lobbyView(followed) {
  const { name, status, organiser } = followed.tournament;
  // Nobody could copy its own address off a wall. The latest to join come first, since not all may fit.
  const link = html`<p class="address">Join at <b>${location.origin + ROOT}/tournaments</b> Choose <bdi>${name}</bdi> there.</p>`;
  return html`
    <section class="card lobby">
      ${status === "open" && organiser ? link : nothing}
      <p>${termsName(followed.tournament)}</p>
      ${entrantsView([...followed.players.values()].reverse())}
    </section>`;
}

/** @type {(followed: Followed, round: Round, leaders: Placing[]) => unknown} */
function sideView(followed, round, leaders) {
  const bye = followed.players.get(round.bye ?? "");
  return html`
    <section class="card leaders">
      ${winnersView(followed, leaders)} ${placingsView(leaders)} ${bye && !followed.isOver ? html`<p>${nameView(bye)} has a bye.</p>` : nothing}
      <p class="muted">${settingsName(followed.tournament)}</p>
    </section>`;
}

/** @type {(followed: Followed, round: Round) => unknown} */
function boardsView(followed, round) {
  const { size } = followed.tournament;
  const boards = round.inView;
  const across = columnsFor(boards.length, size);
  // The style is set as a property: the Content-Security-Policy forbids the attribute.
  const style = `--across: ${across}; --down: ${Math.ceil(boards.length / across)}; --rows: ${size.rows}; --columns: ${size.columns}`;
  return html`<ul class="boards" .style=${style}>${boards.map((pairing) => boardView(followed, round, pairing))}</ul>`;
}

/**
 * How many boards side by side makes them largest, in roughly the room that the style sheet gives them. A
 * close call goes to fewer, whose names have more room.
 * @param {number} count
 * @param {Size} size
 */
function columnsFor(count, { rows, columns }) {
  /** @param {number} across */
  const square = (across) =>
    Math.min((innerWidth * 0.7) / across / columns, (innerHeight * (0.85 / Math.ceil(count / across) - 0.07)) / rows);
  return upTo(count).reduce((best, across) => (square(across) > 1.1 * square(best) ? across : best), 1);
}

/** @type {(followed: Followed, round: Round, pairing: Pairing) => unknown} */
function boardView(followed, round, pairing) {
  const game = round.gameOf(pairing);
  const winner = game?.voided ? null : game?.result?.winner;
  /** @param {Mark} mark */
  const seatView = (mark) => {
    const player = followed.players.get(pairing[mark] ?? "");
    const score = winner ? Number(winner === mark) : game?.status === "drawn" && !game.voided ? "½" : "";
    return html`
      <span class="seat side-${mark} ${game?.turn === mark ? "to-move" : ""}">
        ${markView(mark)}<span class="unseen">${markName(mark)}:</span>${player && nameView(player)}<b>${score}</b>
      </span>`;
  };
  const [above, below] = MARKS.map(seatView);
  return html`
    <li>
      <a class="card" href="${ROOT}/games/${pairing.game}">
        ${above}<span class="drawn">${game ? diagram(game) : nothing}</span>${below}
        <span class="unseen">${game?.result ? ending(game).headline : "In play"}</span>
      </a>
    </li>`;
}
