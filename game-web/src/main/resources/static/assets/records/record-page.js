/** @import { RecordedGame } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
/** @import { RecordFile } from "./opened.js" */
import { installation } from "../api/installation.js";
import { ask } from "../api/requests.js";
import { pairing, sizeName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { openReplay } from "../replay/replay.js";
import { Review } from "../replay/review.js";
import { icon } from "../shell/icons.js";
import { notify } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { recordAddress } from "./address.js";
import { GAPS, openChoices } from "./choices.js";
import { contentsView } from "./contents.js";
import { finalGame, framesOf, recordedEnding } from "./frames.js";
import { acceptDrops, recordForm } from "./open-form.js";
import { gamesIn, openedRecord } from "./opened.js";

const NO_ANALYSIS = "This site does not analyse records.";

/**
 * Opens a record and lists its games, or replays the one that the address names.
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function recordPage(visit) {
  const { query, signal } = visit;
  const file = openedRecord();
  const choices = new URLSearchParams([...query].filter(([name]) => GAPS.some((gap) => gap === name)));
  const games = file ? (await gamesIn(file, String(choices), signal)).games : [];
  const chosen = games.find(({ number }) => String(number) === query.get("game"));
  if (file && chosen && "moves" in chosen) return replayOf(chosen, file, games.length, visit);

  const formView = recordForm(signal);
  const choicesView = openChoices(games, query);
  const view = () => html`
    <div class="page narrow">
      <h1>Open a record</h1>
      ${file ? html`<section class="card record-file"><h2><bdi>${file.name}</bdi></h2>${choicesView()}${contentsView(games, query)}</section>` : nothing}
      ${formView()}
      <p class="muted">The server reads it for you, and does not keep it.</p>
    </div>`;
  return { title: () => "Open a record", view };
}

/** @type {(record: RecordedGame, file: RecordFile, count: number, visit: Visit) => Page} */
function replayOf(record, file, count, { query, signal }) {
  const { size, rule, moves, winner, drawn, players, number, notes, assumed } = record;
  const game = finalGame(record);
  const analyse = () => ask("/analysis/game", { size, rule, first: "X", moves }, signal);
  const written = { size, rule, moves, winner, drawn, players };
  const choicesView = openChoices([record], query);
  const notesView = () =>
    html`<section class="card record-file">${notes.map((note) => html`<p class="muted">${note}</p>`)}${choicesView()}</section>`;
  acceptDrops(signal, notify);

  const view = openReplay(
    {
      frames: framesOf(record),
      step: "move",
      settings: `${sizeName(size, rule)}${assumed.length > 0 ? ` · ${assumed.join(" and ")} assumed` : ""}`,
      ending: recordedEnding,
      review: new Review(game, installation.positionAnalysis ? analyse : NO_ANALYSIS),
      fileName: `${file.name.replace(/\.[^.]*$/, "")} ${count > 1 ? number : ""}`,
      write: (format, cancelled) => ask(`/records/convert?format=${format}`, written, cancelled, { file: true }),
      notesView: () => (notes.length > 0 || GAPS.some((gap) => query.has(gap)) ? notesView() : nothing),
      linksView: () => html`
        <a class="button" href=${ROOT + recordAddress(query, { game: null })}>
          ${icon("back")} ${count > 1 ? `All ${count} games` : "Open another record"}
        </a>`,
    },
    signal,
  );
  return { title: () => `Record of ${pairing(game)}`, view };
}
