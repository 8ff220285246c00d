/** @import { Page } from "../shell/router.js" */
import { installation } from "../api/installation.js";
import { html } from "../lit.js";
import { LEVELS } from "../play/levels.js";
import { RECORD_PAGE } from "../records/address.js";
import { ROOT } from "../shell/root.js";

/** @returns {Page} */
export const helpPage = () => ({
  title: () => "Help",
  view: () => html`
    <div class="page narrow prose">
      <h1>How to play</h1>
      <section class="card">
        <h2>The rules</h2>
        <p>
          Two players take turns to claim an empty square. The first to make a line across, down or diagonally wins:
          three in a row on 3×3, four on 4×4, five on 15×15. A full board with no line is a tie.
          A longer line wins too, unless you choose <b>Exactly 5</b>: then six in a row is nothing, and play goes on.
        </p>
        <p>
          A clock gives each move its own time, or each side one time for the whole game: <b>5+3</b> is five minutes, and
          three seconds more with every move. Running out loses the game. Until both sides have moved, a game
          can be called off and counts for nobody. A game that was arranged for you cannot: its clock runs from the start,
          and not coming loses it.
        </p>
        <p>
          To start again, press <b>Restart</b>, or double-click a grid line with a mouse. If that would end a game
          under way, you are asked first.
        </p>
        <p>
          On a touch screen, a tap on a small square only selects it. Tap it again or press <b>Confirm</b> to play it,
          or tap another square to change your mind.
        </p>
      </section>
      <section class="card">
        <h2>Openings and records</h2>
        <p>
          A game can start from an <b>opening</b>: type its squares in turn, as the board labels them, such as h8 i9.
          <b>Play on from here</b> makes one of any position in a replay. Such a game is not rated.
        </p>
        <p>
          <a href=${ROOT + RECORD_PAGE}>Open a record</a> to replay a game from elsewhere: a PSQ, SGF or PlayOK file, or a
          list of moves. Every replay can be downloaded as PSQ, SGF or moves.
        </p>
      </section>
      <section class="card">
        <h2>The computer</h2>
        <dl class="pairs">${LEVELS.map(([, label, manner]) => html`<dt><b>${label}</b></dt><dd>${manner}</dd>`)}</dl>
        <p><b>Classic</b> follows the first of five rules that applies:</p>
        <ol>
          <li>Win, if one move does it.</li>
          <li>Block, if you could win with your next move.</li>
          <li>Take the centre.</li>
          <li>Take a corner.</li>
          <li>Take the first free square.</li>
        </ol>
        <p>
          It can be beaten: look for a move that makes two threats at once. <b>Expert</b> searches ahead, and plays
          perfectly on boards of up to 16 squares. It also ${installation.positionAnalysis ? "gives the hints, and " : ""}marks the blunders in a replay.
        </p>
      </section>
      <section class="card">
        <h2>The leaderboards</h2>
        <p>
          A <b>season</b> counts games between two people in which both moved, and only a pair’s first 10 in a day, UTC.
          Bots have boards of their own. The <b>all-time</b> board counts games against the computer too. A result that
          whoever runs this site has voided counts nowhere, and a game with an opening only in its tournament or under its
          tag. Each size of board has its own ratings, and so does the exact rule.
        </p>
      </section>
      <section class="card">
        <h2>Tournaments</h2>
        <p>
          In a <b>round-robin</b> everyone meets everyone. In a <b>Swiss</b> you meet those with your score, and nobody
          twice. A win is 1 point and a tie ½. Keep this page open once you have joined: it takes you to each of your
          games, whose clock runs from the start.
        </p>
        <p>
          The <b>tie-break</b> adds up your opponents’ points: in a Swiss all of them, and in a round-robin those whom
          you beat, and half for a tie.
        </p>
      </section>
      <section class="card">
        <h2>The keys</h2>
        <dl class="pairs">
          <dt><kbd>Tab</kbd></dt>
          <dd>Go to the board, or on to the buttons</dd>
          <dt><kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd></dt>
          <dd>Move between squares</dd>
          <dt><kbd>Home</kbd> <kbd>End</kbd></dt>
          <dd>Jump to the ends of the row</dd>
          <dt><kbd>Enter</kbd> <kbd>Space</kbd></dt>
          <dd>Claim the square</dd>
          <dt><kbd>1</kbd> to <kbd>9</kbd></dt>
          <dd>Claim a square on 3×3, counting from the top left</dd>
          <dt><kbd>←</kbd> <kbd>→</kbd></dt>
          <dd>Step through a replay</dd>
        </dl>
      </section>
    </div>`,
});
