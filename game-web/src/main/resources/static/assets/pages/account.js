/** @import { Account } from "../api/account.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { me, onAccountChange, signOut } from "../api/account.js";
import { refusedAs } from "../api/http.js";
import { sameName } from "../api/names.js";
import { deleteAccount, rename, signIn } from "../api/profile.js";
import { html, keyed, nothing } from "../lit.js";
import { namesakes } from "../play/seats.js";
import { lastSetup } from "../play/setup.js";
import { confirmed } from "../shell/dialog.js";
import { cancelErrand, runErrand } from "../shell/errands.js";
import { copyField } from "../shell/fields.js";
import { announce, inScreenWords, messageOf, report, wasCancelled } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";

const UNKNOWN_KEY = "No player has that key. Copy it again from the other device.";

/**
 * @param {Visit} visit
 * @returns {Page}
 */
export function accountPage({ signal }) {
  const nameForm = oneFieldForm("name", "Your name", "Rename", renameTo);
  const keyForm = oneFieldForm("other-key", "Key from another device", "Sign in", signInWith);
  let shared = false;
  async function findNamesake() {
    const guests = Object.values(lastSetup().seats).filter(({ is }) => is === "guest");
    shared = guests.some(({ name }) => sameName(name, me()?.name ?? ""));
    shared ||= (await namesakes(signal)).includes("guest");
    redraw();
  }
  findNamesake().catch(report);
  onAccountChange(() => findNamesake().catch(report), signal);

  function view() {
    const account = me();
    return html`
      <div class="page narrow">
        <div class="page-head">
          <h1>Account</h1>
          ${account ? html`<a class="button" href="${ROOT}/players/${account.id}">Your record</a>` : nothing}
        </div>
        <section class="card">
          <h2>Name</h2>
          ${nameForm(account?.name ?? "")}
          <p class="muted">Up to 32 characters. Friends invite you by it.</p>
          ${shared ? NAMESAKE : nothing}
        </section>
        <section class="card">
          <h2>Other devices</h2>
          ${account ? keyView(account) : nothing} ${keyForm("")}
        </section>
        ${account ? leavingView(account) : nothing}
      </div>`;
  }
  return { title: () => "Account", view };
}

const NAMESAKE = html`
  <p role="status">
    <b>A guest at your screen has this name too.</b> They keep their own score, and are marked “guest” beside you.
  </p>`;

/** @param {Account} account */
const keyView = ({ token }) => html`
  ${keyed(token, copyField({ id: "key", label: "Your sign-in key", value: token, secret: true }))}
  <p class="muted">There is no password: whoever has this key plays as you. Keep a copy somewhere safe.</p>`;

/** @param {Account} account */
const leavingView = (account) => html`
  <section class="card">
    <h2>Leaving</h2>
    <p class="muted">Deleting erases your name and ends your open games. Past games stay, under “Deleted player”.</p>
    <div class="buttons">
      <button @click=${async () => (await mayForget(account, "Sign out?", "Sign out")) && signOut()}>Sign out</button>
      <button class="danger" @click=${() => leave(account).catch(report)}>Delete account</button>
    </div>
  </section>`;

/** @type {(account: Account, title: string, yes: string) => Promise<boolean>} */
function mayForget({ name }, title, yes) {
  const text = `This browser will forget ${name}. Only that player’s own key brings them back.`;
  return confirmed({ title, text, yes, no: "Cancel" });
}

/** @param {string} name */
const renameTo = (name) =>
  runErrand({ topic: "account", label: `Renaming you to ${name}…` }, async (cancelled) => {
    await rename(name, cancelled).catch((error) => Promise.reject(inScreenWords(error, [[/^name\b/, "Your name"]])));
    announce(`You are now ${me()?.name}.`);
  });

/** @param {string} typed */
async function signInWith(typed) {
  const key = typed.trim();
  // Anything else could not be sent in a header.
  if (!/^[!-~]+$/.test(key)) throw new Error(UNKNOWN_KEY);
  const current = me();
  if (current && current.token !== key && !(await mayForget(current, "Switch player?", "Switch"))) return;
  // A second key replaces the first, where a second press of the same button would be ignored.
  cancelErrand("account");
  await runErrand({ topic: "account", label: "Signing in…" }, (cancelled) => signIn(key, cancelled)).catch((error) =>
    Promise.reject(refusedAs(error, "unauthenticated") ? new Error(UNKNOWN_KEY) : error),
  );
  announce(`Signed in as ${me()?.name}.`);
}

/** @param {Account} account */
async function leave(account) {
  const text = `${account.name} will be erased for good, on every device.`;
  if (!(await confirmed({ title: "Delete your account?", text, yes: "Delete for good", no: "Cancel" }))) return;
  await runErrand({ topic: "account", label: "Deleting your account…" }, async (cancelled) => {
    await deleteAccount(account, cancelled);
    announce("Your account is deleted.");
  });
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
