// The shapes of the API's answers, as far as the page reads them. Only the type checker loads this file.

/** @typedef {"X" | "O"} Mark */
/** @typedef {{rows: number, columns: number, inARow: number}} Size */
/** @typedef {"free" | "exact"} Rule */
/** @typedef {{seconds: number, increment: number}} Clock for the whole game */
/** @typedef {Pick<Tournament, "size" | "rule" | "moveSeconds" | "clock" | "opening">} Settings */
/** @typedef {Pick<Game, "size" | "moves" | "board" | "result">} Position */
/** @typedef {{id: string, name: string, kind: "person" | "guest" | "computer", bot?: boolean, banned?: boolean}} Player */
/** @typedef {{wins: number, ties: number, losses: number}} Tally */
/** @typedef {{rating: number, deviation: number, provisional: boolean}} Rating */
/** @typedef {Rating & {size: string}} SizeRating */
/** @typedef {Player & Tally & {rank: number | null, ratings: SizeRating[], exactRatings?: SizeRating[]}} Profile */
/** @typedef {Tally & Partial<Rating> & {rank: number, player: Player}} Standing */
/** @typedef {{entries: Standing[], previous: string | null, next: string | null}} Leaderboard */
/** @typedef {{number: number, name: string, startedAt: string, endedAt: string | null}} Season */
/** @typedef {{at: string, game: string, change: number, rating: number, voiding: boolean}} RatingStep */
/** @typedef {{changes: RatingStep[], next: string | null}} RatingHistory */
/** @typedef {{winner: Mark | null, reason: string, line: number[]}} Result */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "playing" | "won" | "drawn" | "aborted"} status
 * @property {Size} size
 * @property {Record<Mark, Player | null>} players
 * @property {Player | null} invited
 * @property {Mark} first
 * @property {Mark | null} turn
 * @property {string[]} board
 * @property {number[]} moves
 * @property {Result | null} result
 * @property {number | null} moveSeconds
 * @property {Rule} [rule]
 * @property {(Clock & Record<Mark, number>) | null} [clock] with each side's milliseconds, as of `updatedAt`
 * @property {number[]} [opening] also the first of `moves`, once play has begun
 * @property {string | null} deadline
 * @property {string | null} previous
 * @property {string | null} next
 * @property {string} updatedAt
 * @property {"computer" | "guest" | "player" | "link" | "anyone"} opponent
 * @property {string} host
 * @property {boolean} [arranged]
 * @property {string | null} [tag]
 * @property {string | null} [tournament]
 * @property {number | null} [round]
 * @property {boolean} [forfeit]
 * @property {boolean} [voided]
 * @property {Record<Mark, number> | null} [ratingChanges] also of a game that was voided since
 * @property {string | null} [graceUntil] only in a live read
 * @property {Mark[]} [away] likewise
 */

/** @typedef {{games: Game[], next: string | null}} GameList */
/** @typedef {{version: number, type: string, at?: string, data: {mark?: Mark, square?: number}}} GameEvent */
/** @typedef {{event: GameEvent, game: Game}} Frame */
/** @typedef {"win" | "draw" | "loss" | "unknown"} Value */
/** @typedef {{number: number, mark: Mark, value: Value, bestValue: Value, best: number[], blunder: boolean}} Verdict */
/** @typedef {{exact: boolean, moves: Verdict[]}} Analysis */
/** @typedef {{value: Value, best: number[]}} Advice */

/** @typedef {"size" | "rule"} Gap what a record may leave open */

/**
 * A game in a file. X opens.
 * @typedef {object} RecordedGame
 * @property {number} number
 * @property {Size} size
 * @property {Rule} rule
 * @property {number[]} moves
 * @property {Mark | null} winner
 * @property {boolean} drawn
 * @property {Record<Mark, string | null>} players
 * @property {number[]} line
 * @property {string[]} notes
 * @property {Gap[]} assumed
 */

/** @typedef {{number: number, problem: string, needs: Gap[]}} BrokenGame */
/** @typedef {{games: (RecordedGame | BrokenGame)[]}} RecordedGames */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {number} version
 * @property {string} name
 * @property {"round-robin" | "swiss"} format
 * @property {"open" | "playing" | "finished" | "cancelled"} status
 * @property {number} round
 * @property {number | null} rounds
 * @property {number} games
 * @property {"auto" | "manual"} pace
 * @property {boolean} awaitsNext
 * @property {Size} size
 * @property {Rule} [rule]
 * @property {number | null} moveSeconds
 * @property {Clock | null} [clock]
 * @property {number[]} [opening]
 * @property {Player | null} organiser
 * @property {number} entrants
 * @property {Entrant[]} [players] not in a stream
 * @property {string} createdAt
 */

/**
 * @typedef {object} Pairing
 * @property {number} round
 * @property {number} board
 * @property {number} leg
 * @property {string} X
 * @property {string | null} O null in a bye
 * @property {string | null} game
 * @property {Mark | "tie" | "aborted" | "both-lost" | "bye" | null} result
 * @property {boolean} forfeit
 * @property {boolean} voided
 */

/** @typedef {Player & {withdrawn: boolean}} Entrant */
/** @typedef {Standing & {points: number, tieBreak: number, withdrawn: boolean}} Placing */
/** @typedef {{tournaments: Tournament[], next: string | null}} TournamentList */
/** @typedef {{entries: Placing[], next: string | null}} Placings */
/** @typedef {{pairings: Pairing[], next: string | null}} Pairings */

export {};
