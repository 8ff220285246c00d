import { mayRegister, me, onOtherPlayer, tokenChanged } from "./api/account.js";
import { followInbox } from "./api/inbox.js";
import { readInstallation, readsArePublic } from "./api/installation.js";
import { keepLineOpen } from "./api/line.js";
import { resumeMoves } from "./api/moves.js";
import { pause } from "./api/pause.js";
import { checkAccount, followAccount } from "./api/profile.js";
import { aboutPage } from "./pages/about.js";
import { accountPage } from "./pages/account.js";
import { helpPage } from "./pages/help.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { playerPage } from "./pages/player.js";
import { leadIntoArrangedGames } from "./play/arranged.js";
import { gamePage } from "./play/game-page.js";
import { homePage } from "./play/home.js";
import { awaitedGames } from "./play/seen.js";
import { recordPage } from "./records/record-page.js";
import { replayPage } from "./replay/replay-page.js";
import { closeDialog } from "./shell/dialog.js";
import { dropStraySecondClicks } from "./shell/double-clicks.js";
import { drawLayout } from "./shell/layout.js";
import { report } from "./shell/notices.js";
import { drawWith } from "./shell/redraw.js";
import { FRAMED, pathOf } from "./shell/root.js";
import { reopen, startRouter } from "./shell/router.js";
import { listenToParent } from "./sign-in/parent.js";
import { returnFromProvider } from "./sign-in/provider.js";
import { keepSignedIn } from "./sign-in/renewal.js";
import { forPlayers } from "./sign-in/views.js";
import { tournamentListPage } from "./tournaments/list-page.js";
import { projectorPage } from "./tournaments/projector-page.js";
import { tournamentPage } from "./tournaments/tournament-page.js";

drawWith(drawLayout);
dropStraySecondClicks();
const installationKnown = readInstallation().catch(report);
const parentHeard = FRAMED && listenToParent(installationKnown);
await installationKnown;
await returnFromProvider();
keepSignedIn().catch(report);
await parentHeard;

keepLineOpen().catch(report);
followInbox(awaitedGames()).catch(report);
resumeMoves();
// A key that the server no longer knows must be dropped before a page acts on it.
await Promise.race([checkAccount().catch(report), pause(Infinity, tokenChanged())]);

const arrival = pathOf() + location.search;
onOtherPlayer((before) => {
  // Whatever a dialog asks was meant for the player before, or for someone who had yet to sign in.
  if (before || !mayRegister()) closeDialog();
  resumeMoves();
  if (before?.via === "parent" || me()?.via === "parent") reopen(arrival);
});
leadIntoArrangedGames();
startRouter([
  [/^\/$/, forPlayers(homePage, mayRegister)],
  [/^\/games\/record$/, forPlayers(recordPage, readsArePublic)],
  [/^\/games\/([^/]+)$/, forPlayers(gamePage, readsArePublic)],
  [/^\/games\/([^/]+)\/replay$/, forPlayers(replayPage, readsArePublic)],
  [/^\/leaderboard$/, forPlayers(leaderboardPage, readsArePublic)],
  [/^\/players\/([^/]+)$/, forPlayers(playerPage, readsArePublic)],
  [/^\/tournaments$/, forPlayers(tournamentListPage, readsArePublic)],
  [/^\/tournaments\/([^/]+)$/, forPlayers(tournamentPage, readsArePublic)],
  [/^\/tournaments\/([^/]+)\/boards$/, forPlayers(projectorPage, readsArePublic)],
  [/^\/account$/, accountPage],
  [/^\/help$/, helpPage],
  [/^\/about$/, aboutPage],
]);
followAccount().catch(report);
