import type { Setting, Step } from "../protocol";

// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

/**
 * A file or a pasted text.
 */
export type ImportView = { id: string, 
/**
 * The file's name. Pasted text has none.
 */
name: string | null, 
/**
 * In milliseconds since 1970.
 */
created_at: number, games: number, 
/**
 * How many of the games could not be read to their end.
 */
faults: number, };

/**
 * What a list shows of an imported game.
 */
export type GameHeading = { 
/**
 * Its import's id, a hyphen and its number.
 */
id: string, 
/**
 * Its place in the file, from 1.
 */
number: number, white: string | null, black: string | null, event: string | null, date: string | null, variant: string | null, plies: number, result: "white" | "black" | "draw" | "other", 
/**
 * As PDN writes it.
 */
score: string, 
/**
 * Why it could not be read to its end, in the caller's language.
 */
fault: string | null, 
/**
 * What had to be assumed, likewise.
 */
remarks: Array<string>, };

export type GamePage = { 
/**
 * How many games match, on all pages.
 */
total: number, games: Array<GameHeading>, };

/**
 * What is written at one position of the main line.
 */
export type Annotation = { 
/**
 * Such as `!?`, on the step that led here.
 */
signs: string, comment: string, 
/**
 * The mover's time left.
 */
clock_ms: number | null, 
/**
 * How each alternative to that step begins.
 */
variations: Array<string>, };

export type ImportedGame = { heading: GameHeading, import: ImportView, tags: Array<[string, string]>, setting: Setting, 
/**
 * The main line. A set-up is a move with no path.
 */
steps: Array<Step>, 
/**
 * One for the start, and one after each step.
 */
annotations: Array<Annotation>, };
