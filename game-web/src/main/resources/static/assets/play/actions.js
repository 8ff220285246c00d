// What a player can do to a game besides moving, and the buttons for it.
/** @import { Table } from "./table.js" */
import { command } from "../api/games.js";
import { seatName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { confirmed } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { notify, report } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { openNewGame } from "./new-game.js";

const MOVES_WORTH_ASKING_ABOUT = 10;

/** @type {WeakSet<Table>} */
const busy = new WeakSet();

/**
 * Runs one action at a time, so that a double click acts once.
 * @param {Table} table
 * @param {(table: Table) => Promise<void>} action
 */
export async function perform(table, action) {
  if (busy.has(table)) return;
  busy.add(table);
  await action(table).catch((error) => {
    report(error);
    // The game may not be as it is shown.
    table.refresh().catch(report);
  });
  busy.delete(table);
}

/** @param {Table} table */
export async function playAgain({ game, againstComputer, signal }) {
  // People take turns to open. Against the computer, the player has chosen who does.
  let next = await command(game, "rematch", againstComputer ? { first: game.first } : {});
  // From an old game, the rematch may itself be over: the series goes on at its end.
  while (next.result && next.id !== game.id && !signal.aborted) {
    next = await command(next, "rematch", againstComputer ? { first: game.first } : {});
  }
  if (!signal.aborted) await navigate(`/games/${next.id}`);
}

/** @param {Table} table */
export async function restart(table) {
  const { game, mayAbort } = table;
  if (!table.seated || game.status === "waiting") return;
  if (!game.result) {
    if (game.moves.length === 0) return notify("The board is already clear.");
    const text = mayAbort ? "The moves so far will be cleared." : "This game will count as a loss for you.";
    const harmless = mayAbort && game.moves.length < MOVES_WORTH_ASKING_ABOUT;
    if (!harmless && !(await confirmed({ title: "Start again?", text, yes: "Start again", no: "Keep playing" }))) {
      return;
    }
    if (!table.game.result) table.accept(await command(game, mayAbort ? "abort" : "resign"));
  }
  await playAgain(table);
}

/** @param {Table} table */
async function resign(table) {
  const { game } = table;
  const mark = table.atOneScreen ? game.turn : null;
  const text = `This game will count as a loss for ${mark ? seatName(game, mark) : "you"}.`;
  if (await confirmed({ title: "Resign?", text, yes: "Resign", no: "Keep playing" })) {
    table.accept(await command(game, "resign", { mark }));
  }
}

/** @param {Table} table */
const join = async (table) => table.accept(await command(table.game, "join"));

/** @param {Table} table */
const abort = async (table) => table.accept(await command(table.game, "abort"));

/** @param {Table} table */
export function actionsView(table) {
  const { game, seated } = table;
  /** @type {(action: (table: Table) => Promise<void>) => () => void} */
  const run = (action) => () => perform(table, action);
  const playing = seated && game.status === "playing";
  const mayRepeat = seated && !!game.result && !!game.players.X && !!game.players.O;
  const leaveByAbort = seated && !game.result && table.mayAbort && !table.atOneScreen && !table.againstComputer;

  const buttons = [
    table.mayJoin && html`<button class="primary wide" @click=${run(join)}>Join the game</button>`,
    table.mayJoin && game.invited && html`<button @click=${run(abort)}>Decline</button>`,
    mayRepeat && html`<button class="primary wide" @click=${run(playAgain)}>${icon("again")} Play again</button>`,
    playing &&
      table.againstComputer &&
      html`<button aria-disabled=${!table.playable} @click=${() => table.seekHint()}>${icon("hint")} Hint</button>`,
    leaveByAbort && html`<button @click=${run(abort)}>${icon("close")} Call off</button>`,
    playing && !leaveByAbort && html`<button @click=${run(resign)}>${icon("flag")} Resign</button>`,
    game.moves.length > 0 &&
      !playing &&
      html`<a class="button" href="/games/${game.id}/replay">${icon("play")} Replay</a>`,
    !seated && game.next && html`<a class="button" href="/games/${game.next}">${icon("forward")} Next game</a>`,
    html`<button @click=${() => openNewGame({}, table)}>${icon("plus")} New game</button>`,
  ];
  return html`<div class="actions">${buttons.map((button) => button || nothing)}</div>`;
}
