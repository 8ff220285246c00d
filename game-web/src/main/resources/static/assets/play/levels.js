/** @typedef {"random" | "classic" | "easy" | "medium" | "hard" | "expert"} Level */

/** @type {[level: Level, label: string, manner: string][]} From the weakest to the strongest. */
export const LEVELS = [
  ["random", "Random", "Picks any free square."],
  ["classic", "Classic", "Wins or blocks at once, and sees no further."],
  ["easy", "Easy", "A beginner, who often overlooks your lines."],
  ["medium", "Medium", "Stops plain threats, but misses hidden ones."],
  ["hard", "Hard", "Looks ahead, sets traps and seldom slips."],
  ["expert", "Expert", "Full strength. Unbeatable on 3×3 and 4×4."],
];
