// Each player's games in a row: by opponent in a round-robin, and by round in a Swiss.
/** @import { Pairing, Placing } from "../api/types.js" */
/** @import { Followed } from "./followed.js" */
import { me } from "../api/account.js";
import { upTo } from "../board/squares.js";
import { nameView, plainName } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { ROOT } from "../shell/root.js";
import { pointsName } from "./words.js";

const OUTCOMES = {
  won: { sign: "1", words: "Won against" },
  tied: { sign: "½", words: "Tied with" },
  lost: { sign: "0", words: "Lost to" },
  given: { sign: "+", words: "Won by forfeit against" },
  forfeited: { sign: "−", words: "Lost by forfeit to" },
  void: { sign: "×", words: "No result against" },
  live: { sign: "●", words: "In play against" },
  later: { sign: "·", words: "Yet to play" },
};

/**
 * @param {Followed} followed
 * @param {Placing[]} rows
 * @param {Map<string, Pairing[]>} byPlayer
 */
export function crosstableView(followed, rows, byPlayer) {
  const swiss = followed.tournament.format === "swiss";
  const rounds = upTo(followed.tournament.round);
  const headings = swiss
    ? rounds.map((round) => html`<th scope="col">Round ${round}</th>`)
    : rows.map(
        ({ player }, index) =>
          html`<th scope="col" title=${plainName(player)}>${index + 1}<span class="unseen">, ${plainName(player)}</span></th>`,
      );

  /** @type {(row: Placing, index: number) => unknown} */
  function rowView({ player, points, rank }, index) {
    const games = byPlayer.get(player.id) ?? [];
    const cells = swiss
      ? rounds.map((round) =>
          roundCell(
            followed,
            player.id,
            games.filter((game) => game.round === round),
          ),
        )
      : rows.map(({ player: { id } }) => {
          const met = games.filter((game) => opponentOf(player.id, game) === id);
          return html`<td class=${id === player.id ? "self" : nothing}>${met.map((game) => score(followed, player.id, game))}</td>`;
        });
    return html`
      <tr class=${player.id === me()?.id ? "own" : nothing}>
        <th scope="row"><div><span class="muted">${swiss ? rank : index + 1}</span>${nameView(player)}<b>${pointsName(points)}<span class="unseen"> points</span></b></div></th>
        ${cells}
      </tr>`;
  }

  return html`
    <div class="crosstable ${swiss ? "by-round" : ""}" role="group" aria-label="Crosstable" tabindex="0">
      <table>
        <thead><tr><th scope="col">Player and points</th>${headings}</tr></thead>
        <tbody>${rows.map(rowView)}</tbody>
      </table>
    </div>
    <p class="muted">Each result opens its game. ● is in play, + and − are forfeits, and × counts for nobody.</p>`;
}

/** @type {(player: string, pairing: Pairing) => string | null} */
const opponentOf = (player, { X, O }) => (X === player ? O : X);

/** @type {(followed: Followed, player: string, games: Pairing[]) => unknown} */
function roundCell(followed, player, games) {
  if (!games[0]) return html`<td></td>`;
  const opponent = followed.players.get(opponentOf(player, games[0]) ?? "");
  const bye = html`<span class="score won">${followed.tournament.games}</span><span class="muted">Bye</span>`;
  if (!opponent) return html`<td><div>${bye}</div></td>`;
  return html`<td><div>${games.map((game) => score(followed, player, game))}${nameView(opponent)}</div></td>`;
}

/** @type {(followed: Followed, player: string, pairing: Pairing) => unknown} */
function score(followed, player, pairing) {
  const kind = outcome(player, pairing, followed.isOver);
  const { sign, words } = OUTCOMES[kind];
  const opponent = followed.players.get(opponentOf(player, pairing) ?? "");
  const label = `${words} ${opponent && plainName(opponent)}, round ${pairing.round}`;
  return pairing.game
    ? html`<a class="score ${kind}" href="${ROOT}/games/${pairing.game}" aria-label=${label} title=${label}>${sign}</a>`
    : html`<span class="score" role="img" aria-label=${label} title=${label}>${sign}</span>`;
}

/** @type {(player: string, pairing: Pairing, over: boolean) => keyof typeof OUTCOMES} */
function outcome(player, { X, game, result, forfeit, voided }, over) {
  if (voided || result === "aborted" || (!result && over)) return "void";
  if (!result) return game ? "live" : "later";
  if (result === "tie") return "tied";
  const won = result === (X === player ? "X" : "O");
  if (forfeit) return won ? "given" : "forfeited";
  return won ? "won" : "lost";
}
