/** @import { Gap, RecordedGames, Rule } from "../api/types.js" */
import { sizeCode, sizeFrom } from "../board/words.js";
import { html, nothing } from "../lit.js";
import { BoardFields, ruleField } from "../play/board-fields.js";
import { onSubmit } from "../shell/fields.js";
import { redraw } from "../shell/redraw.js";
import { reopen } from "../shell/router.js";
import { recordAddress } from "./address.js";

/** @type {Gap[]} */
export const GAPS = ["size", "rule"];

/**
 * Offers the size and the rule, as far as these games leave them open.
 * @param {RecordedGames["games"]} games
 * @param {URLSearchParams} query has what was chosen before
 * @returns {() => unknown} the view
 */
export function openChoices(games, query) {
  const needed = games.flatMap((game) => ("needs" in game ? game.needs : []));
  const opened = games.filter((game) => "moves" in game);
  const assumed = opened.flatMap((game) => game.assumed);
  const gaps = GAPS.filter((gap) => query.has(gap) || needed.includes(gap) || assumed.includes(gap));
  if (gaps.length === 0) return () => nothing;

  /** @param {Gap} gap */
  const example = (gap) => opened.find((game) => game.assumed.includes(gap)) ?? opened[0];
  const given = query.get("size");
  const before = {
    size: given ? sizeFrom(given) : (example("size")?.size ?? sizeFrom("15x15x5")),
    rule: /** @type {Rule} */ (query.get("rule") ?? example("rule")?.rule ?? "free"),
  };
  let chosen = before;
  /** @param {Partial<typeof chosen>} change */
  function choose(change) {
    chosen = { ...chosen, ...change };
    redraw();
  }
  // A rule that is left alone stays open, so that the server can tell it from each game's moves.
  const apply = () =>
    reopen(
      recordAddress(query, {
        ...(gaps.includes("size") && { size: sizeCode(chosen.size) }),
        ...(chosen.rule !== before.rule && { rule: chosen.rule }),
      }),
    );

  const board = new BoardFields(before, choose);
  const fieldsView = () =>
    gaps.includes("size")
      ? board.view(gaps.includes("rule"))
      : ruleField(chosen.size, chosen.rule, (rule) => choose({ rule }));
  return () => html`
    <details ?open=${needed.length > 0}>
      <summary>Choose the ${gaps.join(" and the ")}, which the record leaves open</summary>
      <form @submit=${onSubmit(apply)}>${fieldsView()}<button>Read it again</button></form>
    </details>`;
}
