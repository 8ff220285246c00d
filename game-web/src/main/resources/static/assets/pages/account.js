/** @import { Account } from "../api/account.js" */
/** @import { Page } from "../shell/router.js" */
import { deleteAccount, me, rename, signIn } from "../api/account.js";
import { refusedAs } from "../api/http.js";
import { html, nothing } from "../lit.js";
import { confirmed } from "../shell/dialog.js";
import { copyField } from "../shell/fields.js";
import { messageOf, notify, report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

const UNKNOWN_KEY = "No player has that key. Copy it again from the other device.";

/** @returns {Page} */
export function accountPage() {
  const nameForm = oneFieldForm("name", "Your name", "Rename", async (name) => {
    await rename(name);
    notify(`You are now ${me()?.name}.`);
  });
  const keyForm = oneFieldForm("other-key", "Key from another device", "Sign in", signInWith);

  function view() {
    const account = me();
    return html`
      <div class="page narrow">
        <div class="page-head">
          <h1>Account</h1>
          ${account ? html`<a class="button" href="/players/${account.id}">Your record</a>` : nothing}
        </div>
        <section class="card">
          <h2>Name</h2>
          ${nameForm(account?.name ?? "")}
          <p class="muted">Up to 32 characters. Friends invite you by it.</p>
        </section>
        <section class="card">
          <h2>Other devices</h2>
          ${account ? keyView(account) : nothing} ${keyForm("")}
        </section>
        ${account ? deletionView() : nothing}
      </div>`;
  }
  return { title: () => "Account", view };
}

/** @param {Account} account */
const keyView = ({ token }) => html`
  ${copyField({ id: "key", label: "Your sign-in key", value: token, secret: true })}
  <p class="muted">There is no password: whoever has this key plays as you. Keep a copy somewhere safe.</p>`;

const deletionView = () => html`
  <section class="card">
    <h2>Leaving</h2>
    <p class="muted">Your name is erased and your open games end. Past games stay, under “Deleted player”.</p>
    <div class="buttons"><button class="danger" @click=${() => leave().catch(report)}>Delete account</button></div>
  </section>`;

/** @param {string} typed */
async function signInWith(typed) {
  const key = typed.trim();
  // Anything else could not be sent in a header.
  if (!/^[!-~]+$/.test(key)) throw new Error(UNKNOWN_KEY);
  const current = me();
  if (current && current.token !== key) {
    const text = `This browser will forget ${current.name}. Only that player’s own key brings them back.`;
    if (!(await confirmed({ title: "Switch player?", text, yes: "Switch", no: "Cancel" }))) return;
  }
  try {
    await signIn(key);
  } catch (error) {
    throw refusedAs(error, "unauthenticated") ? new Error(UNKNOWN_KEY) : error;
  }
  notify(`Signed in as ${me()?.name}.`);
}

async function leave() {
  const text = `${me()?.name} will be erased for good, on every device.`;
  if (await confirmed({ title: "Delete your account?", text, yes: "Delete for good", no: "Cancel" })) {
    await deleteAccount();
    notify("Your account is deleted.");
  }
}

/**
 * A form that shows its own failure, and keeps what was typed until it succeeds.
 * @param {string} id
 * @param {string} label
 * @param {string} verb
 * @param {(value: string) => Promise<void>} action
 * @returns {(initial: string) => unknown}
 */
function oneFieldForm(id, label, verb, action) {
  let failure = "";

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    try {
      await action(String(new FormData(form).get(id)));
      failure = "";
      form.reset();
    } catch (error) {
      failure = messageOf(error);
    }
    redraw();
  }

  return (initial) => html`
    <form class="field" @submit=${submit}>
      <label for=${id}>${label}</label>
      <div class="inline">
        <input id=${id} name=${id} value=${initial} required autocomplete="off" spellcheck="false"
               aria-invalid=${!!failure} />
        <button>${verb}</button>
      </div>
      ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
    </form>`;
}
