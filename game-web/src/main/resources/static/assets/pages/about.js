/** @import { Page } from "../shell/router.js" */
import { followsParent, me } from "../api/account.js";
import { installation, readsArePublic } from "../api/installation.js";
import { html, nothing } from "../lit.js";
import { ROOT } from "../shell/root.js";

/** @returns {Page} */
export const aboutPage = () => ({
  title: () => "About",
  view: () => html`
    <div class="page narrow prose">
      <h1>About Noughts</h1>
      <section class="card">
        <h2>A game is its log</h2>
        <p>
          Noughts is a server for tic-tac-toe and its larger boards. Each move is stored as an event before it is
          confirmed, and boards, replays and leaderboards are all worked out from those events.
        </p>
        <p>This page uses the same <a href="${ROOT}/docs">API</a> that your own programs can.</p>
      </section>
      <section class="card">
        <h2>What is kept</h2>
        <p>
          The server keeps your name and your games, which ${readsArePublic() ? "anyone" : "its other players"} can look at.
          ${me()?.via ? "It also keeps the id under which this site knows you, and shows that to no other player." : nothing}
          ${followsParent() ? "Ask this site to erase your name." : html`You can erase your name on the <a href="${ROOT}/account">account page</a>.`}
        </p>
        <p>
          This browser keeps ${followsParent() ? nothing : "what signs you in, "}your options, and your last choices and
          names for a game; a tab also keeps the record that it has open. The page sets no cookies, and
          ${installation.oidc ? "talks to no other site but the one where you sign in" : "loads nothing from other sites"}.
        </p>
      </section>
      <p class="muted">Free software under the Apache License 2.0, built on Axon, Spring Boot, PostgreSQL and lit-html.</p>
    </div>`,
});
