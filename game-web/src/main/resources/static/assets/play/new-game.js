/** @import { Setup } from "./setup.js" */
/** @import { Table } from "./table.js" */
import { mayPlay } from "../api/account.js";
import { callOff } from "../api/commands.js";
import { isDisconnected } from "../api/retries.js";
import { markName } from "../board/marks.js";
import { html, nothing } from "../lit.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { cancelErrand, runErrand, underWay } from "../shell/errands.js";
import { onSubmit } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { messageOf, wasCancelled } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { askToSignIn } from "../sign-in/views.js";
import { ENTERING } from "./entering.js";
import { isUntouched, mayLeave, onClockStarted } from "./own-games.js";
import { SetupForm } from "./setup-form.js";
import { CLASSIC, lastSetup, startWith } from "./setup.js";

/**
 * @param {Partial<Setup>} preset
 * @param {Table} [leaving] the game in view
 */
export async function openNewGame(preset, leaving) {
  if (!mayPlay()) return askToSignIn();
  if (!(await mayLeave())) return;
  const form = new SetupForm({ ...lastSetup(), ...preset });
  const closed = new AbortController();
  let failure = "";

  /** @type {(setup: Setup, label: string) => Promise<void>} */
  const start = (setup, label) =>
    runErrand({ topic: ENTERING, label, signal: closed.signal, final: true }, async (cancelled) => {
      failure = "";
      try {
        const id = await startWith(setup, cancelled);
        if (leaving?.seated && !leaving.game.result && isUntouched(leaving.game)) callOff(leaving.game);
        navigate(`/games/${id}`);
      } catch (error) {
        if (!wasCancelled(error)) failure = messageOf(error);
      }
    }).catch(() => {});

  function reconsider() {
    failure = "";
    cancelErrand(ENTERING);
  }

  const progress = () => underWay(ENTERING) && (isDisconnected() ? "Waiting for a connection…" : "Starting…");
  reconsider();
  // The dialog would hide the news, and a game started from it would leave that clock running unasked.
  onClockStarted(() => underWay(ENTERING) || closeDialog(), closed.signal);
  const classicView = () => html`
    <button class="preset" @click=${() => start({ ...CLASSIC, seats: form.setup.seats }, "Starting a classic game…")}>
      <b>Classic</b>
      <span>3×3 against the computer. You are ${markName("O")} and always open.</span>
      ${icon("forward")}
    </button>`;
  await openDialog(
    preset.opening ? "Play on from here" : "New game",
    () => html`
      ${preset.opening ? nothing : classicView()}
      <form @submit=${onSubmit(() => start(form.setup, "Starting the game…"))} @input=${reconsider}>
        ${form.view()} ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
        <button class="primary">${progress() || "Start game"}</button>
      </form>`,
  );
  closed.abort();
}
