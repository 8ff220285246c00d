// How the page asks someone to sign in.
/** @import { Opener, Page } from "../shell/router.js" */
import { followsParent, mayRegister, me, onOtherPlayer, workingToken } from "../api/account.js";
import { refusedAs } from "../api/http.js";
import { signIn, TOKEN } from "../api/profile.js";
import { signedIn } from "../api/requests.js";
import { html, nothing } from "../lit.js";
import { openDialog } from "../shell/dialog.js";
import { cancelErrand, runErrand } from "../shell/errands.js";
import { oneFieldForm } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { announce, report } from "../shell/notices.js";
import { reopen } from "../shell/router.js";
import { goToProvider, leaveProvider, providerOffered } from "./provider.js";
import { noteTrouble, signInTrouble } from "./trouble.js";

const UNKNOWN_KEY = "No player has that key. Check that all of it was copied.";

export const providerButton = () => html`<button class="primary" @click=${goToProvider}>Sign in</button>`;

/**
 * @param {string} label
 * @param {(key: string) => Promise<boolean>} [agreed] asked before the key is tried
 */
export function keyForm(label, agreed = async () => true) {
  const form = oneFieldForm("other-key", label, providerOffered() ? "Use key" : "Sign in", async (typed) => {
    const key = typed.trim();
    if (!TOKEN.test(key)) throw new Error(UNKNOWN_KEY);
    if (!(await agreed(key))) return;
    // A second key replaces the first, where a second press of the same button would be ignored.
    cancelErrand("account");
    await runErrand({ topic: "account", label: "Signing in…" }, (cancelled) => signIn(key, cancelled)).catch((error) =>
      Promise.reject(refusedAs(error, "unauthenticated") ? new Error(UNKNOWN_KEY) : error),
    );
    noteTrouble("");
    announce(`Signed in as ${me()?.name}.`);
  });
  return () => form("");
}

/** The ways in that this installation has, for someone who is nobody yet. */
export function waysIn() {
  const key = keyForm("Your sign-in key");
  const newcomer = () => html`<button @click=${() => signedIn().catch(report)}>Start as a new player</button>`;
  return () =>
    followsParent()
      ? html`<p>Waiting for this site to sign you in.</p>`
      : html`
        ${providerOffered() ? providerButton() : nothing} ${mayRegister() ? newcomer() : nothing} ${key()}
        <p class="muted">A key comes from whoever runs this site, or from the account page of your other device.</p>`;
}

/**
 * Has a visitor sign in before the page opens, at the same address.
 * @param {Opener} opener
 * @param {() => boolean} openToAll
 * @returns {Opener}
 */
export const forPlayers = (opener, openToAll) => (visit) => {
  onOtherPlayer(() => (barred || !openToAll()) && reopen(), visit.signal);
  const barred = !me() && !openToAll();
  return barred ? signInPage() : opener(visit);
};

/** @returns {Page} */
function signInPage() {
  const ways = waysIn();
  return {
    title: () => "Sign in",
    offersSignIn: true,
    view: () => html`
      <div class="page narrow">
        <h1>Sign in to play</h1>
        <section class="card">${ways()}</section>
      </div>`,
  };
}

export const askToSignIn = () => openDialog("Sign in to play", waysIn());

/** Stays until the person is signed in, since their moves wait for that. */
export function troubleView() {
  if (!signInTrouble()) return nothing;
  const expired = !!me() && !workingToken();
  const dismiss = html`
    <button class="quiet round" aria-label="Dismiss" title="Dismiss" @click=${() => noteTrouble("")}>${icon("close")}</button>`;
  const retry = html`<button class="primary" @click=${goToProvider}>${expired ? "Sign in again" : "Try again"}</button>`;
  const leave = html`<button @click=${() => leaveProvider().catch(report)}>Sign out</button>`;
  return html`
    <div class="card invitation pressing">
      <p><b>${expired ? "Your sign-in has expired" : "Signing in failed"}</b> <span class="muted">${signInTrouble()}</span></p>
      <div class="buttons">
        ${providerOffered() ? retry : nothing} ${!expired ? dismiss : followsParent() ? nothing : leave}
      </div>
    </div>`;
}
