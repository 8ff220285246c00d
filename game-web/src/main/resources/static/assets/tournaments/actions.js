// What an entrant or the organiser can do to a tournament, and the buttons for it.
/** @import { Player } from "../api/types.js" */
/** @import { Followed } from "./followed.js" */
import { isBanned, mayPlay, me } from "../api/account.js";
import { randomKey } from "../api/http.js";
import { rename, signOfLife } from "../api/profile.js";
import { requestAsMe } from "../api/requests.js";
import { nameView, plainName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { ownGameIn } from "../play/arranged.js";
import { BANNED } from "../play/banned.js";
import { confirmed } from "../shell/dialog.js";
import { runErrand } from "../shell/errands.js";
import { oneFieldForm } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { announce, inScreenWords, messageOf, wasCancelled } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { askToSignIn } from "../sign-in/views.js";

/**
 * Goes on if the person leaves the page, so a refusal is told wherever they are by then.
 * @param {Followed} followed
 * @param {string} route
 * @param {string} label
 */
function command(followed, route, label, method = "POST") {
  const path = `${followed.path}/${route}`;
  return runErrand({ topic: path, label }, async (signal) => {
    await signOfLife(signal);
    followed.accept(await requestAsMe(method, path, { key: randomKey(), signal }));
  }).catch((error) => wasCancelled(error) || announce(messageOf(error)));
}

/** @param {Followed} followed */
const join = (followed) => command(followed, "join", "Joining…");

/** @type {(followed: Followed, they: string) => string} */
const forfeits = ({ tournament }, they) =>
  `${they} forfeit any game under way${tournament.format === "swiss" ? "" : " and all that are left"}, and cannot come back. The results so far stand.`;

/** @param {Followed} followed */
async function withdraw(followed) {
  const text =
    followed.tournament.status === "open" ? "You can join again until it starts." : forfeits(followed, "You");
  if (await confirmed({ title: "Withdraw from the tournament?", text, yes: "Withdraw", no: "Stay in" })) {
    await command(followed, "withdraw", "Withdrawing…");
  }
}

/** @type {(followed: Followed, player: Player) => Promise<void>} */
async function remove(followed, player) {
  const text = followed.tournament.status === "open" ? "They cannot join again." : forfeits(followed, "They");
  if (await confirmed({ title: `Remove ${plainName(player)}?`, text, yes: "Remove", no: "Keep them in" })) {
    await command(followed, `players/${player.id}`, "Removing…", "DELETE");
  }
}

/** @param {Followed} followed */
async function cancel(followed) {
  const text = "Any games under way are called off, and it cannot be taken up again. The table stays as it is.";
  if (await confirmed({ title: "Cancel the tournament?", text, yes: "Cancel tournament", no: "Keep it" })) {
    await command(followed, "cancel", "Cancelling…");
  }
}

/** @type {(followed: Followed, player: Player) => unknown} */
export function removeButton(followed, player) {
  if (!followed.isOrganised || player.id === me()?.id) return nothing;
  const label = `Remove ${plainName(player)}`;
  return html`
    <button class="quiet round" aria-label=${label} title=${label} @click=${() => remove(followed, player)}>
      ${icon("close")}
    </button>`;
}

/** @param {Followed} followed */
export function startButton(followed) {
  const { status, awaitsNext, round } = followed.tournament;
  if (!followed.isOrganised || (status !== "open" && !awaitsNext)) return nothing;
  const start = () => command(followed, awaitsNext ? "next" : "start", "Starting…");
  return html`<button class="primary" @click=${start}>${icon("play")} Start ${awaitsNext ? `round ${round + 1}` : "tournament"}</button>`;
}

/** @param {Followed} followed */
export function organiserView(followed) {
  if (!followed.isOrganised) return nothing;
  const paced = followed.tournament.pace === "manual";
  return html`
    <section class="card">
      <h2>You are the organiser</h2>
      <p class="muted">${paced ? "You start each round." : "Once it has started, each round follows the last by itself."}</p>
      <div class="actions">
        ${startButton(followed)}
        <button class="danger" @click=${() => cancel(followed)}>Cancel tournament</button>
      </div>
    </section>`;
}

/**
 * The way in for a visitor, and for an entrant what comes next.
 * @param {Followed} followed
 */
export function entryCard(followed) {
  // A table of invented names would be no use to a class.
  const newcomerForm = oneFieldForm("name", "Your name", "Join", async (name) => {
    await runErrand({ topic: "account", label: "Joining…" }, (signal) => rename(name, signal)).catch((error) =>
      Promise.reject(inScreenWords(error, [[/^name\b/, "Your name"]])),
    );
    await join(followed);
  });

  function waysToJoin() {
    const account = me();
    if (isBanned()) return BANNED;
    if (!mayPlay()) return html`<button class="primary" @click=${askToSignIn}>Sign in to join</button>`;
    if (!account)
      return html`${newcomerForm("")}<p class="muted">Played here before? <a href="${ROOT}/account">Sign in</a></p>`;
    return html`
      <p class="muted">As ${nameView({ ...account, kind: "person" })}. <a href="${ROOT}/account">Change name</a></p>
      <button class=${followed.isOrganised ? "" : "primary"} @click=${() => join(followed)}>Join</button>`;
  }

  return () => {
    const { status, organiser } = followed.tournament;
    if (followed.ownEntry && !followed.isOver) return entrantView(followed);
    if (status !== "open" || !organiser) return nothing;
    return html`<section class="card"><h2>Play in it</h2>${waysToJoin()}</section>`;
  };
}

/** @param {Followed} followed */
function entrantView(followed) {
  if (followed.ownEntry?.withdrawn)
    return html`<section class="card"><h2>You are out of this tournament</h2></section>`;
  const { id, round, rounds } = followed.tournament;
  const game = ownGameIn(id);
  const toCome =
    round === rounds ? "This is the last round." : "It takes you to your next game as soon as that begins.";
  return html`
    <section class="card">
      <h2>${followed.hasOwnBye ? `You have a bye in round ${round}` : "You are in"}</h2>
      <p class="muted">${game ? "Your game is under way." : `Keep this page open. ${toCome}`}</p>
      <div class="actions">
        ${game ? html`<a class="button primary" href="${ROOT}/games/${game.id}">Go to your game</a>` : nothing}
        <button @click=${() => withdraw(followed)}>Withdraw</button>
      </div>
    </section>`;
}
