/** @import { Setup } from "./setup.js" */
/** @import { Table } from "./table.js" */
import { sizeFrom } from "../board/words.js";
import { html } from "../lit.js";
import { RECORD_PAGE } from "../records/address.js";
import { icon } from "../shell/icons.js";
import { ROOT } from "../shell/root.js";
import { openNewGame } from "./new-game.js";

/** @type {[shape: Parameters<typeof icon>[0], label: string, preset: Partial<Setup>][]} */
const SUGGESTIONS = [
  ["link", "Invite a friend", { opponent: "friend" }],
  ["screen", "Share this screen", { opponent: "guest" }],
  ["bolt", "Find a quick match", { opponent: "anyone" }],
  ["grid", "Try five in a row", { opponent: "computer", level: "medium", size: sizeFrom("15x15x5") }],
];

/**
 * Shortcuts into the new-game dialog, which show a newcomer what else there is.
 * @param {Table} table
 */
export const suggestionsView = (table) => html`
  <section class="card suggestions">
    <h2>More ways to play</h2>
    <div>
      ${SUGGESTIONS.map(
        ([shape, label, preset]) =>
          html`<button class="quiet" @click=${() => openNewGame(preset, table)}>${icon(shape)} ${label}</button>`,
      )}
      <a class="button quiet" href=${ROOT + RECORD_PAGE}>${icon("file")} Open a record</a>
    </div>
  </section>`;
