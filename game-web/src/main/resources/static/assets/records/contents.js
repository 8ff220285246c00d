/** @import { BrokenGame, RecordedGame, RecordedGames } from "../api/types.js" */
import { thumbnail } from "../board/drawing.js";
import { counted, sizeName, who } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { redraw } from "../shell/redraw.js";
import { ROOT } from "../shell/root.js";
import { keepPlace, keptPlace } from "../shell/router.js";
import { recordAddress } from "./address.js";
import { finalGame, recordedEnding } from "./frames.js";

const GAMES_AT_ONCE = 50;

/**
 * A record's games, with those that cannot be read in their places.
 * @param {RecordedGames["games"]} games
 * @param {URLSearchParams} query
 */
export function contentsView(games, query) {
  const shown = keptPlace().shown ?? GAMES_AT_ONCE;
  const broken = games.filter((game) => "problem" in game).length;
  function showMore() {
    keepPlace({ shown: shown + GAMES_AT_ONCE });
    redraw();
  }
  return html`
    <p class="muted">${counted(games.length, "game")}${broken > 0 ? `, of which ${broken} cannot be read` : ""}.</p>
    <ul class="games">
      ${games.slice(0, shown).map((game) => ("problem" in game ? brokenView(game) : gameView(game, query)))}
    </ul>
    ${games.length > shown ? html`<button @click=${showMore}>Show more</button>` : nothing}`;
}

/** @param {BrokenGame} game */
const brokenView = ({ problem }) => html`<li class="broken">${problem}</li>`;

/** @type {(record: RecordedGame, query: URLSearchParams) => unknown} */
function gameView(record, query) {
  const game = finalGame(record);
  const outcome = game.result ? recordedEnding(game).headline : "No result";
  return html`
    <li>
      <a href=${ROOT + recordAddress(query, { game: record.number })}>
        ${thumbnail(game)}
        <span>
          <b>Game ${record.number}: ${who(game, "X")} <span class="muted">v</span> ${who(game, "O")}</b>
          <span class="muted">${outcome} · ${counted(game.moves.length, "move")} · ${sizeName(game.size, game.rule)}</span>
        </span>
      </a>
    </li>`;
}
