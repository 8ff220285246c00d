/** @import { Preferences } from "./preferences.js" */
import { markView } from "../board/marks.js";
import { html } from "../lit.js";
import { closeDialog, openDialog } from "./dialog.js";
import { checkbox, choices } from "./fields.js";
import { prefer, preferences } from "./preferences.js";

/**
 * @param {Preferences["marks"]} style
 * @param {string} label
 * @returns {[Preferences["marks"], unknown]}
 */
const sample = (style, label) => [
  style,
  html`<span class="sample"><span>${markView("X", style)}${markView("O", style)}</span>${label}</span>`,
];

/** @type {[Preferences["theme"], string][]} */
const THEMES = [
  ["system", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export function openOptions() {
  const styles = [sample("letters", "X and O"), sample("colours", "Colours"), sample("pictures", "Pictures")];
  const toggle = () => prefer({ continueAfterTie: !preferences.continueAfterTie });
  openDialog(
    "Options",
    () => html`
      ${choices("Marks", styles, preferences.marks, (marks) => prefer({ marks }))}
      ${choices("Theme", THEMES, preferences.theme, (theme) => prefer({ theme }))}
      ${checkbox("After a tie, start the next game by itself", preferences.continueAfterTie, toggle)}
      <div class="buttons end"><button class="primary" @click=${closeDialog}>Done</button></div>`,
  );
}
