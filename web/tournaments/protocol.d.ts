import type { ClockRequest, RulesView, Side } from "../protocol";
// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

export type System = "swiss" | "round-robin" | "double-round-robin";

/**
 * The points for a win, a draw and a loss.
 */
export type Scoring = "2-1-0" | "1-0.5-0";

export type Tiebreak = "solkoff" | "median-solkoff" | "truncated-solkoff" | "sonneborn-berger" | "direct-encounter" | "wins";

export type BoardResult = "white" | "draw" | "black" | "white-by-forfeit" | "black-by-forfeit" | "double-forfeit" | "bye";

export type Entrant = { name: string, rating: number | null, 
/**
 * A class, a club or an age group. It has standings of its own, and no say in the pairings.
 */
group: string | null, withdrawn: boolean, 
/**
 * The rounds that they will miss, from 1.
 */
absences: Array<number>, };

export type PlayerRequest = string | Entrant;

export type NewTournament = { name: string, system: System, 
/**
 * Of a Swiss. For a round robin, twice its rounds asks for a double one.
 */
rounds?: number | null, players: Array<PlayerRequest>, scoring?: Scoring | null, tiebreaks?: Array<Tiebreak> | null, variant?: string | null, rules?: Record<string, string>, clock?: ClockRequest | null, };

/**
 * How its games on screens are played.
 */
export type GameTerms = { variant?: string | null, rules?: Record<string, string>, clock?: ClockRequest | null, };

/**
 * What is left out stays as it is.
 */
export type TournamentSettings = { name?: string | null, system?: System | null, rounds?: number | null, scoring?: Scoring | null, tiebreaks?: Array<Tiebreak> | null, games?: GameTerms | null, };

export type TournamentKey = { id: string, token: string, };

export type TournamentSummary = { name: string, system: System, players: number, paired_rounds: number, planned_rounds: number, finished: boolean, 
/**
 * Milliseconds since 1970.
 */
updated_at: number, id: string, token: string, };

/**
 * A tournament as anybody may see it. Nothing here is secret.
 */
export type TournamentView = { id: string, 
/**
 * To send with a change, which is then refused if it would overwrite a later one.
 */
revision: number, 
/**
 * To send as `known`, which gets 204 while nothing has changed.
 */
version: string, name: string, system: System, planned_rounds: number, finished: boolean, scoring: Scoring, tiebreaks: Array<Tiebreak>, rules: RulesView, clock: ClockRequest | null, players: Array<Entrant>, rounds: Array<Array<PairingView>>, 
/**
 * Best first.
 */
standings: Array<PlacingView>, 
/**
 * Milliseconds since 1970.
 */
updated_at: number, };

export type PairingView = { white: string, 
/**
 * Null in a bye.
 */
black: string | null, result: BoardResult | null, 
/**
 * The id of its game on screens.
 */
game: string | null, 
/**
 * How that game ended. Where `result` differs, the organiser has overruled it.
 */
reported: BoardResult | null, };

export type PlacingView = { place: number, name: string, group: string | null, points: number, solkoff: number, 
/**
 * In the order of the tournament's `tiebreaks`.
 */
tiebreaks: Array<number>, };

export type ResultRequest = { 
/**
 * Null takes the organiser's result away. It cannot be left out.
 */
result: BoardResult | null, };

export type EntryRequest = { players: Array<PlayerRequest>, };

export type SwapRequest = { players: [number, number], };

export type TicketRequest = { 
/**
 * Without it, every board that has no result.
 */
boards?: Array<number> | null, };

export type Ticket = { board: number, side: Side, game: string, 
/**
 * Null once the seat is taken.
 */
invite: string | null, };

export type RosterRequest = { text: string, };

export type RosterView = { players: Array<Entrant>, 
/**
 * Sets of players whose names are alike.
 */
duplicates: Array<Array<number>>, 
/**
 * The lines that were taken for a title or for headings.
 */
skipped: Array<string>, 
/**
 * Why the list cannot be read, in which case it has no players.
 */
fault: string | null, 
/**
 * What is usual for so many players.
 */
systems: Array<SystemView>, };

export type SystemView = { system: System, rounds: number, tiebreaks: Array<Tiebreak>, };
