/** @import { Game } from "../api/types.js" */
import { me } from "../api/account.js";
import { command } from "../api/games.js";
import { openGames } from "../api/inbox.js";
import { settingsName, who } from "../board/words.js";
import { html, keyed, nothing } from "../lit.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { navigate } from "../shell/router.js";

/** @type {Set<string>} Answered or put off. Those put off are still listed among the player's games. */
const dismissed = new Set();

/** The newest invitation or rematch offer, on whatever page is open. */
export function invitationsView() {
  const game = openGames().find(
    ({ id, status, invited }) =>
      status === "waiting" && invited?.id === me()?.id && !dismissed.has(id) && location.pathname !== `/games/${id}`,
  );
  return html`<div aria-live="polite">${game ? keyed(game.id, invitation(game)) : nothing}</div>`;
}

/** @param {Game} game */
function invitation(game) {
  const dismiss = () => {
    dismissed.add(game.id);
    redraw();
  };
  const accept = () => {
    dismiss();
    command(game, "join").then(() => navigate(`/games/${game.id}`), report);
  };
  const decline = () => {
    dismiss();
    command(game, "abort").catch(report);
  };
  return html`
    <div class="card invitation">
      <p>
        <b>${who(game, game.players.X ? "X" : "O")} ${game.previous ? "wants a rematch" : "invites you to play"}</b>
        <span class="muted">${settingsName(game)}</span>
      </p>
      <div class="buttons">
        <button class="primary" @click=${accept}>Accept</button>
        <button @click=${decline}>Decline</button>
        <button class="quiet round" aria-label="Decide later" title="Decide later" @click=${dismiss}>
          ${icon("close")}
        </button>
      </div>
    </div>`;
}
