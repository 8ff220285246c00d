/** @import { Setup } from "./setup.js" */
/** @import { Table } from "./table.js" */
import { command } from "../api/games.js";
import { markName } from "../board/marks.js";
import { html, nothing } from "../lit.js";
import { openDialog } from "../shell/dialog.js";
import { onSubmit } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { messageOf } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { navigate } from "../shell/router.js";
import { SetupForm } from "./setup-form.js";
import { CLASSIC, lastSetup, rememberSetup, startWith } from "./setup.js";

/**
 * @param {Partial<Setup>} preset
 * @param {Table} [leaving] the game in view
 */
export function openNewGame(preset, leaving) {
  const form = new SetupForm({ ...lastSetup(), ...preset });
  let starting = false;
  let failure = "";

  /** @param {Setup} setup */
  async function start(setup) {
    if (starting) return;
    starting = true;
    try {
      const id = await startWith(setup);
      rememberSetup(setup);
      if (leaving && leaving.game.id !== id) await discardIfUntouched(leaving);
      await navigate(`/games/${id}`);
    } catch (error) {
      failure = messageOf(error);
    }
    starting = false;
    redraw();
  }

  openDialog(
    "New game",
    () => html`
      <button class="preset" @click=${() => start({ ...CLASSIC, names: form.setup.names })}>
        <b>Classic</b>
        <span>3×3 against the computer. You are ${markName("O")} and always open.</span>
        ${icon("forward")}
      </button>
      <form @submit=${onSubmit(() => start(form.setup))}>
        ${form.view()} ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
        <button class="primary">Start game</button>
      </form>`,
  );
}

/**
 * A game that the player never moved in would only clutter their list. Any other stays there, to come back to,
 * but for a quick match that still waits: a stranger would find nobody in it.
 * @param {Table} table
 */
async function discardIfUntouched({ game, start, ownMarks, againstComputer, atOneScreen }) {
  const seeking = game.status === "waiting" && start.opponent === "anyone";
  const untouched = game.moves.length <= (ownMarks.includes(game.first) ? 0 : 1);
  if (ownMarks.length > 0 && !game.result && untouched && (againstComputer || atOneScreen || seeking)) {
    // If it is refused, the game has moved on in another tab and is worth keeping.
    await command(game, "abort", { expectedVersion: game.version }).catch(() => null);
  }
}
