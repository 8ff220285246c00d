import { html, live } from "../lit.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {[value: T, label: unknown][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const choices = (legend, options, chosen, choose) => html`
  <fieldset>
    <legend>${legend}</legend>
    <div class="segments">
      ${options.map(
        ([value, label]) => html`
          <label>
            <input type="radio" name=${legend} .checked=${live(value === chosen)} @change=${() => choose(value)} />
            ${label}
          </label>`,
      )}
    </div>
  </fieldset>`;

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {() => unknown} action
 * @returns {(event: SubmitEvent) => void}
 */
export const onSubmit = (action) => (event) => {
  event.preventDefault();
  action();
};

/**
 * A value to pass on, with a button that copies it.
 * @param {{id: string, label: string, value: string, secret?: boolean}} field
 */
export function copyField({ id, label, value, secret }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      notify("Copied.");
    } catch {
      // Plain HTTP has no clipboard API, and a password field cannot be copied from.
      const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
      input.type = "text";
      input.select();
      notify(document.execCommand("copy") ? "Copied." : "It is selected: copy it from there.");
    }
  }
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <div class="inline">
        <input id=${id} type=${secret ? "password" : "text"} readonly autocomplete="off" .value=${value} />
        <button type="button" @click=${copy}>${icon("copy")} Copy</button>
      </div>
    </div>`;
}
