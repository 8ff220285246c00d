import { me, onAccountChange } from "./api/account.js";
import { followInbox } from "./api/inbox.js";
import { keepLineOpen } from "./api/line.js";
import { resumeMoves } from "./api/moves.js";
import { checkAccount, followAccount } from "./api/profile.js";
import { aboutPage } from "./pages/about.js";
import { accountPage } from "./pages/account.js";
import { helpPage } from "./pages/help.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { playerPage } from "./pages/player.js";
import { gamePage } from "./play/game-page.js";
import { homePage } from "./play/home.js";
import { awaitedGames } from "./play/seen.js";
import { replayPage } from "./replay/replay-page.js";
import { closeDialog } from "./shell/dialog.js";
import { dropStraySecondClicks } from "./shell/double-clicks.js";
import { drawLayout } from "./shell/layout.js";
import { report } from "./shell/notices.js";
import { drawWith } from "./shell/redraw.js";
import { startRouter } from "./shell/router.js";

drawWith(drawLayout);
dropStraySecondClicks();
// Whatever a dialog asks was meant for the player before.
onAccountChange((before) => before && before.id !== me()?.id && closeDialog());
keepLineOpen().catch(report);
followInbox(awaitedGames()).catch(report);
resumeMoves();
// A key that the server no longer knows must be dropped before a page acts on it.
await checkAccount().catch(report);
startRouter([
  [/^\/$/, homePage],
  [/^\/games\/([^/]+)$/, gamePage],
  [/^\/games\/([^/]+)\/replay$/, replayPage],
  [/^\/leaderboard$/, leaderboardPage],
  [/^\/players\/([^/]+)$/, playerPage],
  [/^\/account$/, accountPage],
  [/^\/help$/, helpPage],
  [/^\/about$/, aboutPage],
]);
followAccount().catch(report);
