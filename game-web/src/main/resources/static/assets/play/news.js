// What has happened in the player's other games, on whatever page is open: one card at a time, the most pressing first.
/** @import { Game } from "../api/types.js" */
import { me, onAccountChange } from "../api/account.js";
import { send } from "../api/commands.js";
import { onOwnGame, ownGames } from "../api/inbox.js";
import { other } from "../board/marks.js";
import { starter } from "../board/openings.js";
import { ending, settingsName, who } from "../board/words.js";
import { html, keyed, nothing } from "../lit.js";
import { blockButton, isBeingBlocked } from "../pages/blocks.js";
import { runErrand, underWay } from "../shell/errands.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { pathOf, ROOT } from "../shell/root.js";
import { opensNext } from "./arranged.js";
import { ENTERING, JOINING, accept, secondTry, tryAgain } from "./entering.js";
import { awaitsMove, hasMoved, isOnTheClock, isRemote, ownMark } from "./own-games.js";
import { awaitNewsOf, markSeen, reloadSeen, seenVersion } from "./seen.js";

/** @typedef {{headline: unknown, detail: unknown, buttons: unknown, close: string}} News */

/** @type {Map<string, number>} What is still to be done, but was put off in this tab: versions, by game. */
const putOff = new Map();

onAccountChange(reloadSeen);
onOwnGame((game) => {
  if (!game.result) awaitNewsOf(game);
  else if (seenVersion(game) !== undefined && !outcome(game)) markSeen(game);
  // If the server then loses what came next, the invitation must show again.
  if (putOff.get(game.id) !== game.version) putOff.delete(game.id);
});

export function newsView() {
  const games = ownGames().filter(
    (game) => !putOff.has(game.id) && pathOf() !== `/games/${game.id}` && !opensNext(game),
  );
  const urgent = games.filter((game) => isOnTheClock(game) && (awaitsMove(game) || isNewlyArranged(game)));
  const game = [...urgent, ...games].find(newsOf);
  const news = game && newsOf(game);
  return html`<div aria-live="polite">${news ? keyed(`${game.id} ${game.status}`, card(game, news)) : nothing}</div>`;
}

/**
 * @param {Game} game
 * @param {News} news
 */
function card(game, { headline, detail, buttons, close }) {
  const dismiss = () => {
    putOff.set(game.id, game.version);
    markSeen(game);
    redraw();
  };
  return html`
    <div class="card invitation ${isNewlyArranged(game) ? "pressing" : ""}">
      <p><b>${headline}</b> <span class="muted">${detail}</span></p>
      <div class="buttons">
        ${buttons}
        <button class="quiet round" aria-label=${close} title=${close} @click=${dismiss}>${icon("close")}</button>
      </div>
    </div>`;
}

/**
 * @param {Game} game
 * @returns {News | null}
 */
function newsOf(game) {
  const seen = seenVersion(game) ?? Infinity;
  if (game.result) return seen < game.version ? result(game) : null;
  if (game.status === "waiting") return game.invited?.id === me()?.id ? invitation(game) : null;
  if (isNewlyArranged(game)) return summons(game);

  const joined = isRemote(game) && !hasMoved(game) && seen < 2 && !underWay(ENTERING);
  if (!joined && !(awaitsMove(game) && (seen < game.version || isOnTheClock(game)))) return null;
  const turn =
    game.opponent === "guest" ? "The clock is running at this screen" : html`Your turn against ${rival(game)}`;
  const begun =
    game.host === me()?.id ? html`${rival(game)} has joined your game` : html`Your game with ${rival(game)} has begun`;
  return {
    headline: joined ? begun : turn,
    detail: settingsName(game),
    buttons: wayInto(game),
    close: "Later",
  };
}

/** @param {Game} game */
const isNewlyArranged = (game) => !!game.arranged && !game.result && !hasMoved(game);

/** @param {Game} game */
const summons = (game) => ({
  headline: game.tournament
    ? html`Your game of round ${game.round} with ${rival(game)} has begun`
    : html`A game with ${rival(game)} has been arranged for you`,
  detail: `The clock is running, and whoever does not move loses. ${settingsName(game)}`,
  buttons: wayInto(game),
  close: "Later",
});

/** @param {Game} game */
const wayInto = ({ id }) => html`<a class="button primary" href="${ROOT}/games/${id}">Go to the game</a>`;

/** @param {Game} game */
const rival = (game) => who(game, other(ownMark(game)));

/** @param {Game} game */
function invitation(game) {
  const decline = () =>
    runErrand({ topic: game.id, label: "Declining…" }, (cancelled) =>
      send({ type: "abort", game: game.id }, cancelled),
    ).catch(report);
  const inviter = game.players[other(ownMark(game))];
  const look = game.opening?.length ? html` · <a href="${ROOT}/games/${game.id}">See the board</a>` : nothing;
  return underWay(game.id) || (inviter && isBeingBlocked(inviter)) || underWay(ENTERING) === JOINING
    ? null
    : {
        headline: html`${rival(game)} ${game.previous ? "wants a rematch" : "invites you to play"}`,
        detail: html`${settingsName(game)} · you move ${starter(game) === ownMark(game) ? "first" : "second"}${look}`,
        buttons: html`
          <button class="primary" @click=${() => accept(game)}>Accept</button>
          <button @click=${decline}>Decline</button>
          ${blockButton(inviter)}`,
        close: "Decide later",
      };
}

/** @param {Game} game */
function result(game) {
  const headline = outcome(game);
  const again = () => tryAgain(game).then((arrived) => arrived && markSeen(game));
  const button = secondTry(game)
    ? html`<button class="primary" @click=${again}>${secondTry(game)}</button>`
    : game.moves.length > 0 && html`<a class="button" href="${ROOT}/games/${game.id}">See the game</a>`;
  return headline ? { headline, detail: settingsName(game), buttons: button || nothing, close: "Dismiss" } : null;
}

/**
 * Nothing for what the player did themselves. A game does not say who called it off, so that is always told.
 * @param {Game} game
 */
function outcome(game) {
  const { reason, winner } = game.result ?? {};
  const won = winner === ownMark(game);
  const hosting = game.host === me()?.id;
  const offer = game.previous ? "rematch" : "invitation";
  if (game.voided) return html`Your game with ${rival(game)} was voided`;
  if (game.forfeit) return won && html`${rival(game)} left the tournament: you win`;
  if (game.opponent === "guest") return reason === "timeout" && ending(game).detail;
  if (reason === "timeout")
    return won ? html`${rival(game)} ran out of time: you win` : html`You lost on time to ${rival(game)}`;
  if (!isRemote(game) && !(game.arranged && reason === "cancelled")) return false;
  if (reason === "resignation") return won && html`${rival(game)} resigned: you win`;
  if (reason === "line") return !won && html`${rival(game)} has won your game`;
  if (reason === "declined") return hosting && html`${rival(game)} declined your ${offer}`;
  if (game.players.X && game.players.O) {
    const how = { cancelled: "was called off", expired: "has expired" }[reason ?? ""] ?? "is a tie";
    return html`Your game with ${rival(game)} ${how}`;
  }
  if (reason === "expired")
    return hosting && (game.opponent === "anyone" ? "Your search has ended" : "Nobody joined your game in time");
  return !hosting && html`${rival(game)} withdrew the ${offer}`;
}
