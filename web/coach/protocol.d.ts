// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

export type BookMove = { move: string, evaluation: EvaluationView, };

export type TablesView = { 
/**
 * The most pieces that need no long build.
 */
pieces: number, 
/**
 * Only on the program's own computer.
 */
can_build: boolean, offers: Array<TablesOffer>, 
/**
 * The build under way, under any rules, or the last if it failed.
 */
build: TablesBuild | null, };

/**
 * Estimates, for this computer's cores.
 */
export type TablesOffer = { pieces: number, seconds: number, memory_bytes: number, disk_bytes: number, 
/**
 * More disk, which is given back when the build ends.
 */
scratch_bytes: number, };

export type TablesBuild = { variant: string, pieces: number, 
/**
 * From 0 to 1.
 */
share: number, failure: string | null, };

export type ListedRepertoire = { analysis: string, title: string | null, side: Side, lines: number, due: number, 
/**
 * When its soonest line is due, in milliseconds since 1970.
 */
next_at: number | null, };

export type Drill = { study: Study, lines: Array<DrillLine>, };

export type DrillLine = { 
/**
 * Stays the same while its moves do.
 */
key: string, 
/**
 * The index of its last node.
 */
end: number, 
/**
 * How many times running it has been known when it was due.
 */
streak: number, due_at: number, is_due: boolean, };

/**
 * The last position of a game that a repertoire has.
 */
export type Departure = { analysis: string, title: string | null, 
/**
 * Whose repertoire it is.
 */
side: Side, 
/**
 * How many actions led there.
 */
ply: number, 
/**
 * Who was to move.
 */
by: Side, 
/**
 * Null if the game ended there.
 */
played: string | null, 
/**
 * Empty if the repertoire ends there.
 */
expected: Array<string>, };

export type EvaluationView = { 
/**
 * White's winning chances, from 0 to 1.
 */
chances: number, 
/**
 * White's lead in hundredths of a man. Null where the result is proven.
 */
lead: number | null, 
/**
 * Null for an estimate, and for a proven draw.
 */
winner: Side | null, 
/**
 * The winner's moves to the end, where they are known.
 */
moves: number | null, };

export type LineStep = { kind: StepKind, 
/**
 * The action that plays it.
 */
notation: string, 
/**
 * The origin, then each landing square.
 */
path: Array<string>, 
/**
 * `captured[i]` is jumped between `path[i]` and `path[i + 1]`. Empty for a step.
 */
captured: Array<string>, crowns: boolean, };

export type LineView = { evaluation: EvaluationView, steps: Array<LineStep>, };

/**
 * The best lines so far, best first. There are none once the game is over.
 */
export type Lines = { depth: number, evaluation: EvaluationView, lines: Array<LineView>, };

/**
 * The id of a stored game, of an imported one or of a saved analysis.
 */
export type Source = { "game": string } | { "import": string } | { "analysis": string };

/**
 * A tree of variations with its comments.
 */
export type Study = { title: string | null, variant: string, rules: Record<string, string>, fen: string, 
/**
 * PDN tags, as names and values.
 */
tags: Array<[string, string]>, result: "white" | "black" | "draw" | "both-lost" | null, 
/**
 * On the starting position.
 */
comment: string, 
/**
 * Parents come before their children, and a line's own next step before its variations.
 */
nodes: Array<StudyNode>, 
/**
 * The game that it began as.
 */
source?: Source, };

export type StudyNode = { 
/**
 * An index of `nodes`, or null for the starting position.
 */
parent: number | null, action: string, by: Side, comment: string, 
/**
 * PDN's numbers for `!`, `?` and the like.
 */
glyphs: Array<number>, };

export type OpenedStudy = { study: Study, 
/**
 * Whether it leaves out what follows a position set up in mid-game.
 */
is_partial: boolean, 
/**
 * The side that this browser played, if it played just one.
 */
mine: Side | null, 
/**
 * Null unless it is a saved analysis.
 */
version: Version | null, };

export type Version = { id: string, revision: number, };

/**
 * An analysis as one window has it.
 */
export type Edits = { 
/**
 * Whose it is, if it is new.
 */
profile: string, 
/**
 * Tells this window from others.
 */
writer: string, 
/**
 * As the window last knew it to be stored, or as it began.
 */
base: Study, study: Study, };

export type SavedEdits = { 
/**
 * What is stored, if it has another window's changes too.
 */
merged: Study | null, };

export type StudySummary = { title: string | null, variant: string, rules: Record<string, string>, 
/**
 * At the end of the main line.
 */
fen: string, moves: number, source?: Source, };

export type ListedAnalysis = { id: string, 
/**
 * Milliseconds since 1970.
 */
updated_at: number, title: string | null, variant: string, rules: Record<string, string>, 
/**
 * At the end of the main line.
 */
fen: string, moves: number, source?: Source, };

/**
 * What the position editor needs to know. Exactly one of `fen` and `refusal` is null.
 */
export type SetupCheck = { fen: string | null, refusal: ErrorDetail | null, 
/**
 * Why no game could be played from it, or have led to it, though the rules can hold it.
 */
doubts: Array<string>, };

/**
 * `game`, then `progress` for each action, then `review`.
 */
export type ReviewMessage = { "type": "game", game: PositionView, names: Sides<string | null>, 
/**
 * The side that this browser played, if it played just one.
 */
mine: Side | null, 
/**
 * Whether it leaves out what follows a position set up in mid-game.
 */
is_partial: boolean, } | { "type": "progress", done: number, } | { "type": "review", review: ReviewView, };

export type ReviewView = { start: EvaluationView, sides: Sides<SideReport>, 
/**
 * One for each step of the game's history.
 */
judgements: Array<JudgementView>, };

export type SideReport = { 
/**
 * From 0 to 100. Null if the side never had a choice.
 */
accuracy: number | null, inaccuracy: number, mistake: number, blunder: number, };

export type JudgementView = { was_forced: boolean, is_best: boolean, 
/**
 * After the action.
 */
evaluation: EvaluationView, fault: FaultView | null, 
/**
 * For an action that gives pieces away in a game so far decided that it is no fault.
 */
remark: ExplanationView | null, 
/**
 * Whether the game was all but lost whatever was played.
 */
was_hopeless: boolean, };

export type FaultView = { verdict: "inaccuracy" | "mistake" | "blunder", 
/**
 * Its id in a profile's practice.
 */
exercise: string, sentence: string, 
/**
 * Whether the sentence tells of `better`, and not of `refutation`.
 */
is_miss: boolean, 
/**
 * What follows the action.
 */
refutation: Array<Step>, 
/**
 * What should have been played in its place, and what follows that.
 */
better: Array<Step>, };

export type ExplanationView = { sentence: string, 
/**
 * Whether the sentence tells of `better`, and not of `refutation`.
 */
is_miss: boolean, 
/**
 * What follows the action.
 */
refutation: Array<Step>, 
/**
 * What should have been played in its place, and what follows that.
 */
better: Array<Step>, };

export type PracticeOverview = { 
/**
 * The finished games that the profile has reviewed, oldest first.
 */
games: Array<ReviewedGameView>, 
/**
 * The commonest first.
 */
kinds: Array<KindCount>, 
/**
 * How many exercises are due today.
 */
due: number, 
/**
 * How many will come back on later days.
 */
waiting: number, 
/**
 * In how many days the first of those does.
 */
next_in_days: number | null, };

export type ReviewedGameView = { game: string, variant: string, 
/**
 * When it began, in milliseconds since 1970.
 */
at: number, accuracy: number, };

export type KindCount = { kind: string, count: number, };

/**
 * A mistake to put right.
 */
export type MistakeView = { 
/**
 * The game just before it.
 */
game: PositionView, played: Step, fault: FaultView, };

export type Warning = { sentence: string, 
/**
 * What would follow the action.
 */
refutation: Array<Step>, };

export type PuzzleView = { id: string, 
/**
 * An estimate.
 */
rating: number, difficulty: "easy" | "medium" | "hard", themes: string[], 
/**
 * Played out: the puzzle is its start, and the solution its history.
 */
solution: PositionView, };

/**
 * How a profile is doing.
 */
export type SolverView = { rating: number, 
/**
 * The latest puzzles solved in a row.
 */
streak: number, best_streak: number, solved: number, };

export type PuzzlesOverview = { 
/**
 * Those that have puzzles.
 */
variants: Array<string>, solver: SolverView, count: number, themes: Array<ThemeProgress>, 
/**
 * Null in a variant that has no puzzles.
 */
daily: PuzzleView | null, has_tried_daily: boolean, 
/**
 * At the first try, and unaided.
 */
has_solved_daily: boolean, };

export type ThemeProgress = { theme: string, count: number, solved: number, };

export type PuzzleToSolve = { puzzle: PuzzleView, solver: SolverView, 
/**
 * Whether the profile has yet to try it: only a first attempt counts.
 */
is_new: boolean, };

import type { ErrorDetail, PositionView, RouteView, Side, Sides, Step, StepKind } from "../protocol.js";
