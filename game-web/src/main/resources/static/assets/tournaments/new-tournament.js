/** @import { Tournament } from "../api/types.js" */
/** @import { ChosenSettings } from "../play/settings.js" */
import { mayPlay } from "../api/account.js";
import { randomKey } from "../api/http.js";
import { signOfLife } from "../api/profile.js";
import { requestAsMe } from "../api/requests.js";
import { isDisconnected } from "../api/retries.js";
import { html, nothing } from "../lit.js";
import { BoardFields } from "../play/board-fields.js";
import { ClockFields } from "../play/clock-fields.js";
import { LEVELS } from "../play/levels.js";
import { openingField } from "../play/opening-field.js";
import { SETTINGS_WORDINGS, settingsFrom } from "../play/settings.js";
import { CLASSIC } from "../play/setup.js";
import { openDialog } from "../shell/dialog.js";
import { cancelErrand, runErrand, underWay } from "../shell/errands.js";
import { checkbox, choices, onSubmit, valueOf } from "../shell/fields.js";
import { inScreenWords, messageOf, wasCancelled } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { navigate } from "../shell/router.js";
import { askToSignIn } from "../sign-in/views.js";
import { FORMATS } from "./words.js";

/** @typedef {Pick<Tournament, "name" | "format" | "rounds" | "games" | "pace"> & ChosenSettings & {computers: string[]}} Terms */

const CREATING = "creating a tournament";
const MOST_ROUNDS = 20;
/** @type {[Terms["format"], string][]} */
const KINDS = [
  ["round-robin", FORMATS["round-robin"]],
  ["swiss", FORMATS.swiss],
];
/** @type {[number, string][]} */
const GAMES = [
  [1, "One"],
  [2, "Two"],
];
/** @type {[Terms["pace"], string][]} */
const PACES = [
  ["auto", "By itself"],
  ["manual", "When I say"],
];
/** @type {[RegExp, string][]} */
const WORDINGS = [[/^name\b/, "“Name”"], [/^rounds\b/, "“Rounds”"], ...SETTINGS_WORDINGS];

export async function openNewTournament() {
  if (!mayPlay()) return askToSignIn();
  /** @type {Terms} */
  const terms = {
    name: "",
    format: "round-robin",
    rounds: null,
    games: 1,
    pace: "auto",
    computers: [],
    size: CLASSIC.size,
    rule: "free",
    moveSeconds: 60,
    clock: null,
    opening: null,
  };
  const closed = new AbortController();
  let failure = "";

  /** @param {Partial<Terms>} change */
  function set(change) {
    Object.assign(terms, change);
    failure = "";
    cancelErrand(CREATING);
  }

  const create = () =>
    runErrand({ topic: CREATING, label: "Creating…", signal: closed.signal, final: true }, async (signal) => {
      const { name, format, games, pace, computers } = terms;
      const rounds = format === "swiss" ? terms.rounds : null;
      const body = { name, format, rounds, games, pace, computers, ...settingsFrom(terms) };
      await signOfLife(signal);
      /** @type {Tournament} */
      const { id } = await requestAsMe("POST", "/tournaments", { body, key: randomKey(), signal });
      navigate(`/tournaments/${id}`);
    }).catch((error) => {
      if (!wasCancelled(error)) failure = messageOf(inScreenWords(error, WORDINGS));
      redraw();
    });

  const board = new BoardFields(terms, set);
  const clock = new ClockFields(terms, set);
  const progress = () => underWay(CREATING) && (isDisconnected() ? "Waiting for a connection…" : "Creating…");
  await openDialog(
    "New tournament",
    () => html`
      <form @submit=${onSubmit(create)}>
        <label class="field">
          Name
          <input required autofocus autocomplete="off" @input=${(/** @type {Event} */ event) => set({ name: valueOf(event) })} />
        </label>
        ${formatFields(terms, set)}
        <div class="columns">
          ${choices("Games a pairing", GAMES, terms.games, (games) => set({ games }))}
          ${choices("A round starts", PACES, terms.pace, (pace) => set({ pace }))}
        </div>
        ${computerFields(terms, set)} ${board.view()} ${clock.view(true)}
        ${openingField({ ...terms, first: "X" }, "Every game starts from it, and none is rated.", (opening) => set({ opening }))}
        ${failure ? html`<p class="error" role="alert">${failure}</p>` : nothing}
        <button class="primary">${progress() || "Create tournament"}</button>
      </form>`,
  );
  closed.abort();
}

/** @type {(terms: Terms, set: (change: Partial<Terms>) => void) => unknown} */
function formatFields({ format, rounds }, set) {
  const swiss = () => html`
    <p class="muted aside">Equal scores meet, and nobody meets twice. Up to 1,000 players.</p>
    <label class="field">
      Rounds
      <input type="number" min="1" max=${MOST_ROUNDS} placeholder="Enough to find a winner" value=${rounds ?? nothing}
             @input=${(/** @type {Event} */ event) => set({ rounds: Number(valueOf(event)) || null })} />
    </label>`;
  return html`
    ${choices("Format", KINDS, format, (chosen) => set({ format: chosen }))}
    ${format === "swiss" ? swiss() : html`<p class="muted aside">Everyone meets everyone. Up to 100 players.</p>`}`;
}

/** @type {(terms: Terms, set: (change: Partial<Terms>) => void) => unknown} */
function computerFields({ computers }, set) {
  /** @param {string} level */
  const toggle = (level) =>
    set({ computers: computers.includes(level) ? computers.filter((each) => each !== level) : [...computers, level] });
  return html`
    <fieldset>
      <legend>Computers that play in it</legend>
      <div class="levels">
        ${LEVELS.map(([level, label]) => checkbox(label, computers.includes(level), () => toggle(level)))}
      </div>
    </fieldset>`;
}
