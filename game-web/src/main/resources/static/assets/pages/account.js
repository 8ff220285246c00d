/** @import { Account } from "../api/account.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { isBanned, mayPlay, me, onAccountChange, signOut } from "../api/account.js";
import { sameName } from "../api/names.js";
import { deleteAccount, rename } from "../api/profile.js";
import { html, keyed, nothing } from "../lit.js";
import { BANNED } from "../play/banned.js";
import { namesakes } from "../play/seats.js";
import { lastSetup } from "../play/setup.js";
import { confirmed } from "../shell/dialog.js";
import { runErrand } from "../shell/errands.js";
import { copyField, oneFieldForm } from "../shell/fields.js";
import { announce, inScreenWords, report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";
import { leaveProvider, providerOffered } from "../sign-in/provider.js";
import { keyForm, providerButton, waysIn } from "../sign-in/views.js";
import { blockListView, openBlocks } from "./blocks.js";

/**
 * @param {Visit} visit
 * @returns {Page}
 */
export function accountPage({ signal }) {
  const nameForm = oneFieldForm("name", "Your name", "Rename", renameTo);
  const otherKey = keyForm("Key from another device", maySwitchTo);
  const ways = waysIn();
  let shared = false;
  /** @type {Awaited<ReturnType<typeof openBlocks>> | undefined} The rest of the page needs no network, and does not wait. */
  let withBlocks;
  openBlocks(signal).then((opened) => {
    withBlocks = opened;
    redraw();
  });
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
        ${isBanned() ? BANNED : nothing}
        ${mayPlay() ? settingsView(account) : html`<section class="card"><h2>Sign in to play</h2>${ways()}</section>`}
      </div>`;
  }

  /** @param {Account | null} account */
  const settingsView = (account) => html`
    ${providerOffered() && !account?.via ? offerView(account) : nothing}
    <section class="card">
      <h2>Name</h2>
      ${isBanned() ? html`<p><bdi>${account?.name}</bdi></p>` : nameForm(account?.name ?? "")}
      <p class="muted">${isBanned() ? "It cannot change during a ban." : "Up to 32 characters. Friends invite you by it."}</p>
      ${shared ? NAMESAKE : nothing}
    </section>
    <section class="card">
      <h2>Other devices</h2>
      ${account?.via ? ELSEWHERE[account.via] : html`${account ? keyView(account) : nothing} ${otherKey()}`}
    </section>
    ${account && account.via !== "parent" ? leavingView(account) : nothing}
    ${account && withBlocks ? html`<section class="card"><h2>Blocked players</h2>${withBlocks(blockListView)}</section>` : nothing}`;

  return { title: () => "Account", offersSignIn: true, view };
}

const NAMESAKE = html`
  <p role="status">
    <b>A guest at your screen has this name too.</b> They keep their own score, and are marked “guest” beside you.
  </p>`;

const ELSEWHERE = {
  parent: html`<p>The site around this game signs you in and out. You are the same player wherever it does.</p>`,
  provider: html`<p>Sign in on another device, and you are the same player there.</p>`,
};

/** @param {Account | null} account */
const offerView = (account) => html`
  <section class="card">
    <h2>Have an account with this site?</h2>
    <p class="muted">
      Sign in with it to be the same player on every device.
      ${account ? html`<bdi>${account.name}</bdi> stays in this browser, and is back when you sign out.` : nothing}
    </p>
    <div class="buttons">${providerButton()}</div>
  </section>`;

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
      <button @click=${() => signOutOf(account).catch(report)}>Sign out</button>
      <button class="danger" @click=${() => leave(account).catch(report)}>Delete account</button>
    </div>
  </section>`;

/** @param {Account} account */
async function signOutOf(account) {
  if (account.via) {
    announce(`${account.name} is signed out.`);
    await leaveProvider();
  } else if (await mayForget(account, "Sign out?", "Sign out")) signOut();
}

/** @param {string} key */
async function maySwitchTo(key) {
  const current = me();
  return !current || current.token === key || mayForget(current, "Switch player?", "Switch");
}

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

/** @param {Account} account */
async function leave(account) {
  const text = `${account.name} will be erased for good, on every device.`;
  if (!(await confirmed({ title: "Delete your account?", text, yes: "Delete for good", no: "Cancel" }))) return;
  await runErrand({ topic: "account", label: "Deleting your account…" }, async (cancelled) => {
    await deleteAccount(account, cancelled);
    announce("Your account is deleted.");
    if (account.via) await leaveProvider();
  });
}
