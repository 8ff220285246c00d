/** @import { Mark } from "../api/types.js" */
import { html, svg } from "../lit.js";
import { preferences } from "../shell/preferences.js";

// In every style the two marks differ in shape, so colour is never the only way to tell them apart.
const STYLES = {
  letters: {
    X: {
      name: "X",
      shape: svg`
        <path class="pen" pathLength="1" d="M26 26 74 74" />
        <path class="pen second" pathLength="1" d="M74 26 26 74" />`,
    },
    O: { name: "O", shape: svg`<path class="pen" pathLength="1" d="M50 22a28 28 0 0 0 0 56 28 28 0 0 0 0-56" />` },
  },
  colours: {
    X: { name: "Red", shape: svg`<rect class="stamp" x="17" y="17" width="66" height="66" rx="11" />` },
    O: { name: "Blue", shape: svg`<circle class="stamp" cx="50" cy="50" r="35" />` },
  },
  pictures: {
    X: {
      name: "Fox",
      shape: svg`
        <g class="stamp">
          <path d="M17 13 39 30h22l22-17 2 30 7 13-42 31L8 56l7-13z" />
          <path class="pale" d="M15 57q25-7 35 25 10-32 35-25L50 83zM22 24l10 8-11 8zm56 0-10 8 11 8z" />
          <g class="dark">
            <circle cx="36" cy="51" r="4" /><circle cx="64" cy="51" r="4" /><circle cx="50" cy="81" r="6" />
          </g>
        </g>`,
    },
    O: {
      name: "Owl",
      shape: svg`
        <g class="stamp">
          <path d="m18 14 17 9q15-4 30 0l17-9v41a32 32 0 0 1-64 0z" />
          <g class="pale"><circle cx="36" cy="45" r="13" /><circle cx="64" cy="45" r="13" /></g>
          <g class="dark"><circle cx="38" cy="45" r="5.5" /><circle cx="62" cy="45" r="5.5" /></g>
          <path class="beak" d="m50 54 7 6-7 12-7-12z" />
        </g>`,
    },
  },
};

/** @type {Mark[]} */
export const MARKS = ["X", "O"];

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export const other = (mark) => (mark === "X" ? "O" : "X");

/** @param {Mark} mark */
export const markName = (mark) => STYLES[preferences.marks][mark].name;

/**
 * The mark's drawing, in a square of 100 units.
 * @param {Mark} mark
 */
export const markShape = (mark, style = preferences.marks) =>
  svg`<g class="side-${mark}">${STYLES[style][mark].shape}</g>`;

/** @param {Mark} mark */
export const markView = (mark, style = preferences.marks) =>
  html`<svg class="mark" viewBox="0 0 100 100" aria-hidden="true">${markShape(mark, style)}</svg>`;
