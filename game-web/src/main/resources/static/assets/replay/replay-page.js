/** @import { Frame, Game } from "../api/types.js" */
/** @import { Page, Visit } from "../shell/router.js" */
import { API } from "../api/http.js";
import { readsArePublic } from "../api/installation.js";
import { read } from "../api/requests.js";
import { ending, pairing, settingsName } from "../board/words.js";
import { html } from "../lit.js";
import { saveFile } from "../shell/downloads.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { ROOT } from "../shell/root.js";
import { openReplay } from "./replay.js";
import { Review } from "./review.js";

/**
 * The replay of a game that was played here.
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function replayPage({ id, signal }) {
  /** @type {{frames: [Frame, ...Frame[]]}} */
  const { frames } = await read(`/games/${id}/replay`, signal);
  const { game } = frames.at(-1) ?? frames[0];
  const analyse = () => read(`/games/${game.id}/analysis`, signal);
  const view = openReplay(
    {
      frames,
      step: "event",
      settings: settingsName(game),
      ending,
      review: new Review(game, game.result ? analyse : "Blunders are marked once the game is over."),
      fileName: game.id,
      write: (format, cancelled) => read(`/games/${game.id}/record?format=${format}`, cancelled, { file: true }),
      linksView: () => linksView(game, signal),
    },
    signal,
  );
  return { title: () => `Replay of ${pairing(game)}`, view };
}

/** @type {(game: Game, signal: AbortSignal) => unknown} */
const linksView = ({ id }, signal) => html`
  <a class="button" href="${ROOT}/games/${id}">${icon("back")} The game</a>
  <a class="button" href="${API}/games/${id}/events" download="noughts-${id}.json"
     @click=${(/** @type {Event} */ click) => readsArePublic() || download(click, id, signal).catch(report)}>
    ${icon("download")} Download log
  </a>`;

/**
 * Does a link's job where reads need the token, which a link cannot carry.
 * @param {Event} click
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function download(click, id, signal) {
  click.preventDefault();
  const log = JSON.stringify(await read(`/games/${id}/events`, signal));
  saveFile(new Blob([log], { type: "application/json" }), `noughts-${id}.json`, signal);
}
