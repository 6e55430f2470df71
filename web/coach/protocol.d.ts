// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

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
nodes: Array<StudyNode>, };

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

export type StudySummary = { title: string | null, variant: string, rules: Record<string, string>, 
/**
 * At the end of the main line.
 */
fen: string, moves: number, };

export type ListedAnalysis = { id: string, 
/**
 * Milliseconds since 1970.
 */
updated_at: number, title: string | null, variant: string, rules: Record<string, string>, 
/**
 * At the end of the main line.
 */
fen: string, moves: number, };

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
evaluation: EvaluationView, fault: FaultView | null, };

export type FaultView = { verdict: "inaccuracy" | "mistake" | "blunder", sentence: string, 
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
