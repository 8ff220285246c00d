// What a player can do to a game besides moving, and the buttons for it.
/** @import { Command } from "../api/commands.js" */
/** @import { Table } from "./table.js" */
import { isBanned, mayPlay } from "../api/account.js";
import { send } from "../api/commands.js";
import { installation } from "../api/installation.js";
import { DELETED } from "../api/names.js";
import { MARKS, other } from "../board/marks.js";
import { movesPlayed, openingLength } from "../board/openings.js";
import { seatName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { blockButton } from "../pages/blocks.js";
import { confirmed, isDialogOpen } from "../shell/dialog.js";
import { cancelErrand, runErrand } from "../shell/errands.js";
import { icon } from "../shell/icons.js";
import { notify, report } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { askToSignIn } from "../sign-in/views.js";
import { BANNED } from "./banned.js";
import { ENTERING, accept, playAgain, secondTry, tryAgain } from "./entering.js";
import { openNewGame } from "./new-game.js";
import { isRemote, ownMark } from "./own-games.js";

/**
 * @param {Table} table
 * @param {string} label
 * @param {Omit<Command, "game">} command
 * @returns {Promise<boolean>} whether the game has ended by it, and the player still wants that
 */
async function end(table, label, command) {
  const game = table.game.id;
  let ended = false;
  await runErrand({ topic: game, label }, async (cancelled) => {
    table.accept(await send({ ...command, game }, cancelled));
    ended = !cancelled.aborted;
  }).catch((error) => {
    report(error);
    // The game may not be as it is shown.
    table.refresh().catch(report);
  });
  return ended;
}

/**
 * The question goes when the game ends, so that no answer acts on a game that is gone.
 * @param {Table} table
 * @param {string} verb
 * @param {string} text
 */
const sure = (table, verb, text) =>
  confirmed({ title: `${verb}?`, text, yes: verb, no: "Keep playing", signal: table.over.signal });

/** @param {Table} table */
export async function restart(table) {
  const { game, mayAbort, pending, signal } = table;
  const binding = game.tournament || (game.arranged && !game.result);
  if (!table.seated || game.status === "waiting" || binding || isDialogOpen()) return;
  if (!game.result) {
    if (movesPlayed(game) === 0 && !pending) {
      const state = openingLength(game) > 0 ? "The game is still at its opening." : "The board is already clear.";
      return notify(state, () => movesPlayed(table.game) === 0);
    }
    const cost = mayAbort ? "The moves so far will be cleared." : "This game will count as a loss for you.";
    const offer = isRemote(game) ? ` ${seatName(game, other(ownMark(game)))} is then asked for a rematch.` : "";
    if (!(await sure(table, "Start again", cost + offer))) return;
    if (!(await end(table, "Starting again…", { type: mayAbort ? "abort" : "resign" }))) return;
  }
  if (!signal.aborted) await playAgain(table.game, signal);
}

/** @param {Table} table */
async function resign(table) {
  const { game } = table;
  const mark = table.atOneScreen ? game.turn : null;
  if (await sure(table, "Resign", `This game will count as a loss for ${mark ? seatName(game, mark) : "you"}.`)) {
    await end(table, "Resigning…", { type: "resign", body: { mark } });
  }
}

/** @param {Table} table */
export function actionsView(table) {
  const { game, seated, signal } = table;
  const playing = seated && game.status === "playing";
  const bothThere = MARKS.every((mark) => game.players[mark] && game.players[mark].name !== DELETED);
  const leaveByAbort = seated && !game.result && table.mayAbort && isRemote(game);
  /** @type {(label: string) => () => void} */
  const abort = (label) => () => {
    if (table.mayJoin) cancelErrand(ENTERING);
    end(table, label, { type: "abort" });
  };

  const next = game.tournament
    ? game.result &&
      html`<a class="button primary wide" href="${ROOT}/tournaments/${game.tournament}">Back to the table</a>`
    : !seated &&
      game.next &&
      html`<a class="button primary wide" href="${ROOT}/games/${game.next}">${icon("forward")} Next game</a>`;
  const replay =
    game.moves.length > 0 &&
    !playing &&
    html`<a class="button" href="${ROOT}/games/${game.id}/replay">${icon("play")} Replay</a>`;
  if (isBanned()) return html`${BANNED}<div class="actions">${next || nothing}${replay || nothing}</div>`;

  const buttons = [
    !mayPlay() &&
      html`<button class="primary wide" @click=${askToSignIn}>Sign in to ${table.mayJoin ? "join" : "play"}</button>`,
    mayPlay() &&
      table.mayJoin &&
      html`<button class="primary wide" @click=${() => accept(game, signal)}>Join the game</button>`,
    table.mayJoin &&
      game.invited &&
      html`<button @click=${abort("Declining…")}>Decline</button>${blockButton(game.players.X ?? game.players.O)}`,
    seated &&
      game.result &&
      bothThere &&
      !game.tournament &&
      html`<button class="primary wide" @click=${() => playAgain(game, signal)}>${icon("again")} Play again</button>`,
    secondTry(game) &&
      html`<button class="primary wide" @click=${() => tryAgain(game, signal)}>${icon("again")} ${secondTry(game)}</button>`,
    next,
    playing &&
      table.againstComputer &&
      installation.positionAnalysis &&
      html`<button aria-disabled=${!table.playable} @click=${() => table.seekHint()}>${icon("hint")} Hint</button>`,
    playing && !game.arranged && html`<button @click=${() => restart(table)}>${icon("again")} Restart</button>`,
    leaveByAbort && html`<button @click=${abort("Calling the game off…")}>${icon("close")} Call off</button>`,
    playing && !leaveByAbort && html`<button @click=${() => resign(table)}>${icon("flag")} Resign</button>`,
    replay,
    mayPlay() && html`<button @click=${() => openNewGame({}, table)}>${icon("plus")} New game</button>`,
  ];
  return html`<div class="actions">${buttons.map((button) => button || nothing)}</div>`;
}
