/** @import { Game } from "../api/types.js" */
import { me } from "../api/account.js";
import { command } from "../api/games.js";
import { onOwnGame, openGames } from "../api/inbox.js";
import { settingsName, who } from "../board/words.js";
import { html, keyed, nothing } from "../lit.js";
import { icon } from "../shell/icons.js";
import { report } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { navigate } from "../shell/router.js";

/** @type {Set<string>} Answered or put off. Those put off are still listed among the player's games. */
const dismissed = new Set();
// If the server then loses the answer, the invitation must show again.
onOwnGame(({ id, status }) => status !== "waiting" && dismissed.delete(id));

/** @type {Set<string>} The player's games that were waiting for an opponent, until the player has seen them start. */
const awaited = new Set();

/** On whatever page is open: a game that has started out of view, else the newest invitation or rematch offer. */
export function invitationsView() {
  const started = startedOutOfView();
  const game = openGames().find(
    ({ id, status, invited }) =>
      status === "waiting" && invited?.id === me()?.id && !dismissed.has(id) && location.pathname !== `/games/${id}`,
  );
  return html`<div aria-live="polite">${started ? callToPlay(started) : game ? keyed(game.id, invitation(game)) : nothing}</div>`;
}

function startedOutOfView() {
  for (const { id, status, invited } of openGames()) {
    if (status === "waiting" && invited?.id !== me()?.id) awaited.add(id);
    else if (location.pathname === `/games/${id}`) awaited.delete(id);
  }
  return openGames().find(({ id, status }) => status === "playing" && awaited.has(id));
}

/** @param {Game} game */
function callToPlay(game) {
  const dismiss = () => {
    awaited.delete(game.id);
    redraw();
  };
  return html`
    <div class="card invitation">
      <p>
        <b>${who(game, game.players.X?.id === me()?.id ? "O" : "X")} has joined your game</b>
        <span class="muted">${settingsName(game)}</span>
      </p>
      <div class="buttons">
        <a class="button primary" href="/games/${game.id}">Go to the game</a>
        <button class="quiet round" aria-label="Later" title="Later" @click=${dismiss}>${icon("close")}</button>
      </div>
    </div>`;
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
