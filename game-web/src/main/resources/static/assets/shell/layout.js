import { me } from "../api/account.js";
import { awaitsProvider, isDisconnected } from "../api/retries.js";
import { html, keyed, nothing, render } from "../lit.js";
import { newsView } from "../play/news.js";
import { gamesAwaitingMove } from "../play/own-games.js";
import { RECORD_PAGE } from "../records/address.js";
import { providerOffered } from "../sign-in/provider.js";
import { providerButton, troubleView } from "../sign-in/views.js";
import { dialogView } from "./dialog.js";
import { icon } from "./icons.js";
import { noticeView } from "./notices.js";
import { openOptions } from "./options.js";
import { pathOf, ROOT } from "./root.js";
import { currentPage, focusPage, isOpening } from "./router.js";

export function drawLayout() {
  const page = currentPage();
  const focused = document.activeElement;
  const elsewhere = gamesAwaitingMove().some(({ id }) => pathOf() !== `/games/${id}`);
  const turn = elsewhere && (pathOf().startsWith("/games/") ? "Your turn in another game" : "Your turn");
  document.title = [turn, page?.title(), "Noughts"].filter(Boolean).join(" · ");
  render(
    html`
      ${header()}
      <main tabindex="-1" ?inert=${isOpening()}>${keyed(page, page?.view())}</main>
      <aside class="messages" aria-label="Messages">
        <div role="alert">
          ${isDisconnected() ? html`<p class="offline">${outage()}</p>` : nothing}
          ${troubleView()}
        </div>
        ${noticeView()} ${newsView()}
      </aside>
      <footer>
        ${tab("/help", "Help")}${tab(RECORD_PAGE, "Records")}<a href="${ROOT}/about">About</a><a href="${ROOT}/docs">API reference</a>
      </footer>
      ${dialogView()}`,
    document.body,
  );
  // A button that has done its job may be gone, and the keyboard must not be left nowhere.
  if (focused && !focused.isConnected) focusPage();
}

const outage = () =>
  awaitsProvider() ? "The server cannot reach the sign-in provider. Trying again…" : "Connection lost. Reconnecting…";

const header = () => html`
  <header>
    <a class="brand" href="${ROOT}/"><img src="${ROOT}/assets/icon.svg" alt="" width="30" height="30" />Noughts</a>
    <nav aria-label="Main">
      ${tab("/", "Play", "/games/")} ${tab("/tournaments", "Tournaments")} ${tab("/leaderboard", "Leaderboard")}
      ${tab("/help", "Help")}
    </nav>
    ${providerOffered() && !me()?.via && currentPage() && !currentPage()?.offersSignIn ? providerButton() : nothing}
    <a class="button quiet account" href="${ROOT}/account" aria-label=${me() ? `${me()?.bot ? "Bot account" : "Account"}: ${me()?.name}` : "Account"}>
      ${icon(me()?.bot ? "bot" : "person")}<bdi>${me()?.name ?? "Account"}</bdi>
    </a>
    <button class="quiet round" aria-label="Options" title="Options" @click=${openOptions}>${icon("options")}</button>
  </header>`;

/**
 * @param {string} address
 * @param {string} label
 * @param {string} [section]
 */
const tab = (address, label, section = address) =>
  html`<a href=${ROOT + address} aria-current=${pathOf().startsWith(section) ? "page" : nothing}>${label}</a>`;
