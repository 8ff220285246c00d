// The settings that games and tournaments share, on their way from a form to the API.
/** @import { Clock, Rule, Settings, Size } from "../api/types.js" */
import { readOpening } from "../board/openings.js";
import { allowsLongerLine } from "../board/squares.js";
import { BOARD_WORDINGS } from "./board-fields.js";
import { CLOCK_WORDINGS } from "./clock-fields.js";

/** @type {[RegExp, string][]} What a refusal says of them, and what the forms would. */
export const SETTINGS_WORDINGS = [...BOARD_WORDINGS, ...CLOCK_WORDINGS, [/of opening, square \d+,/, "of the opening"]];

/**
 * @typedef {object} ChosenSettings
 * @property {Size} size
 * @property {Rule} rule
 * @property {number | null} moveSeconds
 * @property {Clock | null} clock
 * @property {string | null} opening as it was typed
 */

/**
 * @param {ChosenSettings} chosen
 * @throws if the opening cannot be read
 */
export function settingsFrom({ size, rule, moveSeconds, clock, opening }) {
  const { squares, problem } = readOpening(size, opening ?? "");
  if (problem) throw new Error(problem);
  // The form hides the rule where it makes no difference. It would still split ratings and quick matches.
  return settingsOf({ size, rule: allowsLongerLine(size) ? rule : "free", moveSeconds, clock, opening: squares });
}

/**
 * Leaves out what has its default, which an older node would refuse during a rolling upgrade.
 * @param {Settings} settings
 */
export const settingsOf = ({ size, rule, moveSeconds, clock, opening }) => ({
  size,
  ...(rule === "exact" && { rule }),
  ...(clock ? { clock: { seconds: clock.seconds, increment: clock.increment } } : { moveSeconds }),
  ...(!!opening?.length && { opening }),
});
