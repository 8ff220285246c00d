import { html, keyed, nothing } from "../lit.js";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";

/** @type {{title: string, body: () => unknown, closed: () => void} | null} */
let current = null;

const element = () => document.querySelector("dialog");

/**
 * Resolves when the dialog has closed.
 * @param {string} title
 * @param {() => unknown} body
 * @returns {Promise<void>}
 */
export function openDialog(title, body) {
  return new Promise((closed) => {
    current?.closed();
    current = { title, body, closed };
    redraw().then(() => element()?.showModal());
  });
}

export function closeDialog() {
  element()?.close();
  current?.closed();
  current = null;
  redraw();
}

export const isDialogOpen = () => current !== null;

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, yes: string, no: string, signal?: AbortSignal}} question the signal withdraws it
 */
export async function confirmed({ title, text, yes, no, signal }) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    closeDialog();
  };
  signal?.addEventListener("abort", closeDialog);
  await openDialog(
    title,
    () => html`
      <p>${text}</p>
      <div class="buttons end">
        <button autofocus @click=${closeDialog}>${no}</button>
        <button class="danger" @click=${agree}>${yes}</button>
      </div>`,
  );
  signal?.removeEventListener("abort", closeDialog);
  return agreed;
}

export function dialogView() {
  if (!current) return nothing;
  return keyed(
    current,
    html`
      <dialog aria-labelledby="dialog-title" @cancel=${closeDialog}>
        <div class="dialog-head">
          <h2 id="dialog-title">${current.title}</h2>
          <button class="quiet round" aria-label="Close" @click=${closeDialog}>${icon("close")}</button>
        </div>
        ${current.body()}
      </dialog>`,
  );
}
