// How the page speaks of tournaments.
/** @import { Tournament } from "../api/types.js" */
import { counted, settingsName } from "../board/words.js";

/** @type {Record<Tournament["format"], string>} */
export const FORMATS = { "round-robin": "Round-robin", swiss: "Swiss" };

/** @param {Tournament} tournament */
export function stageName({ status, round, rounds, awaitsNext }) {
  if (status === "playing") return `Round ${round} of ${rounds}${awaitsNext ? " is over" : ""}`;
  return { open: "Not started", finished: "Finished", cancelled: "Cancelled" }[status];
}

/** @param {Tournament} tournament */
export function termsName(tournament) {
  const { format, status, rounds, games, entrants } = tournament;
  const terms = [
    FORMATS[format],
    status === "open" && rounds && counted(rounds, "round"),
    games > 1 && `${games} games a pairing`,
    counted(entrants, "player"),
    settingsName(tournament),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** @param {number} points in quarters at the finest, as a tie-break can be */
export function pointsName(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return `${Math.floor(points) || (fraction ? "" : 0)}${fraction}`;
}
