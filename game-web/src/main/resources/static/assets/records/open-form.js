import { html, nothing } from "../lit.js";
import { cancelErrand, runErrand } from "../shell/errands.js";
import { onSubmit, valueOf } from "../shell/fields.js";
import { messageOf, wasCancelled } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { navigate } from "../shell/router.js";
import { RECORD_PAGE } from "./address.js";
import { openRecord } from "./opened.js";

const OPENING = "opening a record";

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @param {(problem: string) => void} tell
 */
function open(file, signal, tell) {
  cancelErrand(OPENING);
  runErrand({ topic: OPENING, label: "Reading the record…", signal }, async (cancelled) => {
    const [first, ...more] = await openRecord(file, cancelled);
    const ready = first && "moves" in first && more.length === 0;
    navigate(ready ? `${RECORD_PAGE}?game=${first.number}` : RECORD_PAGE);
  }).catch((error) => wasCancelled(error) || tell(`${file.name} was not opened. ${messageOf(error)}`));
}

/**
 * Opens a file that is dropped anywhere on the page.
 * @param {AbortSignal} signal
 * @param {(problem: string) => void} tell
 */
export function acceptDrops(signal, tell) {
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) open(file, signal, tell);
  }
  addEventListener("dragover", drag, { signal });
  addEventListener("drop", drag, { signal });
}

/**
 * Takes a record from the file picker, a drop or pasted text.
 * @param {AbortSignal} signal
 * @returns {() => unknown} the view
 */
export function recordForm(signal) {
  let pasted = "";
  let failure = "";

  /** @param {string} problem */
  function fail(problem) {
    failure = problem;
    redraw();
  }

  /** @param {Event} event */
  function pick(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) open(input.files[0], signal, fail);
    // The same file may be chosen again, once it is mended.
    input.value = "";
  }
  acceptDrops(signal, fail);

  return () => html`
    <form class="card" @submit=${onSubmit(() => open(new File([pasted], "Pasted text"), signal, fail))} @input=${() => fail("")}>
      <label class="file-choice">
        <input type="file" @change=${pick} />
        <b>Choose a file</b> <span class="muted">or drop one here: PSQ, SGF, PlayOK or moves</span>
      </label>
      ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
      <label class="field">
        Or paste a record
        <textarea required rows="4" placeholder="h8 i9 h9 h10" autocapitalize="none" spellcheck="false"
                  @input=${(/** @type {Event} */ event) => (pasted = valueOf(event))}></textarea>
      </label>
      <button class="primary">Open the text</button>
    </form>`;
}
