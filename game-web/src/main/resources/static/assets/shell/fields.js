import { html, live, nothing } from "../lit.js";
import { icon } from "./icons.js";
import { messageOf, notify, report, wasCancelled } from "./notices.js";
import { redraw } from "./redraw.js";
import { ROOT } from "./root.js";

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

/** @type {(label: string, checked: boolean, toggle: () => void) => unknown} */
export const checkbox = (label, checked, toggle) =>
  html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${toggle} />${label}</label>`;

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

/**
 * @param {string} label
 * @param {string} address of this page, without the root
 * @param {string} note
 */
export function linkCard(label, address, note) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return html`
    <div class="card share">
      ${copyField({ id: "link", label, value: location.origin + ROOT + address })}
      <p class="muted">${note} ${local ? "This address works only on this computer." : nothing}</p>
    </div>`;
}

/**
 * A form that shows its own failure, and keeps what was typed until it succeeds.
 * @param {string} id
 * @param {string} label
 * @param {string} verb
 * @param {(value: string) => Promise<void>} action
 * @returns {(initial: string) => unknown}
 */
export function oneFieldForm(id, label, verb, action) {
  let failure = "";
  /** @param {string} text */
  function fail(text) {
    failure = text;
    redraw();
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const value = () => String(new FormData(form).get(id));
    const sent = value();
    fail("");
    try {
      await action(sent);
      if (value() === sent) form.reset();
    } catch (error) {
      if (!form.isConnected) report(error);
      else if (!wasCancelled(error)) fail(messageOf(error));
    }
  }

  return (initial) => html`
    <form class="field" @submit=${submit} @input=${() => fail("")}>
      <label for=${id}>${label}</label>
      <div class="inline">
        <input id=${id} name=${id} value=${initial} required autocomplete="off" spellcheck="false"
               aria-invalid=${!!failure} />
        <button>${verb}</button>
      </div>
      ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
    </form>`;
}
