import type { PieceKind, Setting, Side, Sides, Step } from "../protocol";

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
faults: number, 
/**
 * What the file's encoding was taken for, if it had to be guessed.
 */
encoding: string | null, };

export type ListedImport = { 
/**
 * How many of its games were in the library already, or come earlier in it.
 */
duplicates: number, id: string, 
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
faults: number, 
/**
 * What the file's encoding was taken for, if it had to be guessed.
 */
encoding: string | null, };

export type ImportLimits = { 
/**
 * Of one import.
 */
bytes: number, games: number, 
/**
 * Of one browser.
 */
games_in_all: number, imports: number, };

/**
 * How much has been read of an import that is under way.
 */
export type ImportProgress = { name: string | null, games: number, bytes: number, };

/**
 * A game's text, to be mended.
 */
export type GameText = { text: string, 
/**
 * What is wrong with it, and on which of its lines.
 */
fault: string | null, line: number | null, };

/**
 * What a list shows of an imported game.
 */
export type GameHeading = { 
/**
 * Its import's id, a hyphen and its number; or the id of a game played here.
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

export type Source = "imports" | "played";

export type Wanted = "white" | "black" | "draw" | "other" | "faulty";

/**
 * Which games count. Texts match in any letter case, with or without accents.
 */
export type Filter = { source?: Source | null, 
/**
 * Only one import's games.
 */
import?: string | null, 
/**
 * Only those that one profile played.
 */
profile?: string | null, 
/**
 * Words, all of which the players' names must hold.
 */
player?: string | null, 
/**
 * One player's whole name.
 */
name?: string | null, 
/**
 * That player's colour; with no player, the caller's own in games played here.
 */
color?: Side | null, event?: string | null, result?: Wanted | null, 
/**
 * `1998`, `1998-05` or `1998-05-17`. Both ends are included.
 */
from?: string | null, to?: string | null, variant?: string | null, };

/**
 * Games with no known result are only among `games`.
 */
export type Tally = { games: number, white: number, draws: number, black: number, };

export type ExploredMove = { 
/**
 * A whole route.
 */
move: string, games: number, white: number, draws: number, black: number, };

export type Exploration = { 
/**
 * The most played first.
 */
moves: Array<ExploredMove>, 
/**
 * All the games that reached the position, those that ended there included.
 */
total: Tally, 
/**
 * How many games are still being indexed, and are left out.
 */
unindexed: number, };

export type Order = "newest" | "oldest" | "longest" | "shortest";

/**
 * Exactly so many of each kind. One that is left out may be any number.
 */
export type Material = { "white-man"?: number | null, "white-king"?: number | null, "black-man"?: number | null, "black-king"?: number | null, };

/**
 * One position of a game must have all that is asked.
 */
export type SearchRequest = { rules?: Record<string, string>, 
/**
 * An exact position.
 */
fen?: string | null, 
/**
 * By square: the piece that stands there, or null if it must be empty.
 */
pattern?: Record<string, PieceKind | null>, material?: Material | null, turn?: Side | null, 
/**
 * Also with the colours swapped and the board turned round.
 */
swap?: boolean | null, sort?: Order | null, offset?: number | null, limit?: number | null, 
/**
 * Answer at once, with what has been found by then.
 */
quick?: boolean | null, source?: Source | null, 
/**
 * Only one import's games.
 */
import?: string | null, 
/**
 * Only those that one profile played.
 */
profile?: string | null, 
/**
 * Words, all of which the players' names must hold.
 */
player?: string | null, 
/**
 * One player's whole name.
 */
name?: string | null, 
/**
 * That player's colour; with no player, the caller's own in games played here.
 */
color?: Side | null, event?: string | null, result?: Wanted | null, 
/**
 * `1998`, `1998-05` or `1998-05-17`. Both ends are included.
 */
from?: string | null, to?: string | null, variant?: string | null, };

export type FoundGame = { 
/**
 * After how many steps it first matches. Null if no position was asked for.
 */
ply: number | null, 
/**
 * Its import's id, a hyphen and its number; or the id of a game played here.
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

export type Page = { 
/**
 * How many games match, on all pages.
 */
total: number, games: Array<FoundGame>, 
/**
 * False only for a quick search that has not seen every game.
 */
is_complete: boolean, unindexed: number, };

export type NamedPlayer = { name: string, games: number, };

/**
 * The first moves of one game among those that came to the same position.
 */
export type FavouriteLine = { variant: string, rules: Record<string, string>, fen: string, actions: Array<string>, games: number, white: number, draws: number, black: number, };

export type SideRecord = { total: Tally, lines: Array<FavouriteLine>, };

export type PlayerPage = { sides: Sides<SideRecord>, unindexed: number, };
