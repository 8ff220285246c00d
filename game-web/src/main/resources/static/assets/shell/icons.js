import { html } from "../lit.js";

const PATHS = {
  again: "M4 12a8 8 0 1 0 3-6.2M4 4v4.5h4.5",
  back: "m14.5 6-6 6 6 6",
  bolt: "M13 3 5 14h6l-1 7 9-11h-6z",
  bot: "M5 9h14v10H5zm7 0V4M9.5 13v2m5-2v2M2 13v2m20-2v2",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zm8 0v4h4M9.5 12h5m-5 4h5",
  first: "m17 6-6 6 6 6M7 6v12",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  forward: "m9.5 6 6 6-6 6",
  grid: "M4 9h16M4 15h16M9 4v16m6-16v16",
  hint: "M10 21h4M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8z",
  last: "m7 6 6 6-6 6M17 6v12",
  link: "m9 15 6-6m-4-3 1-1a4.9 4.9 0 0 1 7 7l-1 1m-5 5-1 1a4.9 4.9 0 0 1-7-7l1-1",
  options: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  pause: "M9 5v14m6-14v14",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 20c1-6 13-6 14 0",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  screen: "M3 5h18v11H3zm5 15h8m-4-4v4",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
