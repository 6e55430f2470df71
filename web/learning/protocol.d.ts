// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

export type CourseView = { id: string, lessons: Array<LessonView>, };

export type LessonView = { id: string, rules: RulesView, board: BoardView, 
/**
 * The first exercise's position.
 */
cover: Pieces, exercises: Array<ExerciseView>, };

/**
 * Actions are written as `PositionView` writes them.
 */
export type ExerciseView = { id: string, fen: string, 
/**
 * Played while the learner watches. Whoever is then to move is the learner.
 */
intro: Array<string>, 
/**
 * The solution, with the opponent's replies.
 */
line: Array<string>, 
/**
 * Other right answers in place of the line's last action.
 */
also: Array<string>, 
/**
 * Whether the solution is drawn from the outset.
 */
arrow: boolean, };

export type EndgameCourseView = { id: string, rules: RulesView, board: BoardView, lessons: Array<EndgameView>, };

export type EndgameView = { id: string, 
/**
 * Names the message `endgame-idea-IDEA`.
 */
idea: string, goal: "win" | "draw", 
/**
 * The lesson's own position.
 */
cover: Pieces, };

export type EndgameTurn = { 
/**
 * With Black's reply, if the goal was still open.
 */
game: PositionView, progress: Progress, 
/**
 * For the side to move.
 */
best: RouteView | null, };

/**
 * How White stands with the lesson's goal.
 */
export type Progress = { "state": "playing", moves_left: number, } | { "state": "reached" } | { "state": "drawn" } | { "state": "too-late" } | { "state": "lost" };

export type ProfileView = { 
/**
 * Empty for the browser's first profile.
 */
id: string, name: string | null, 
/**
 * The ids of the lessons that it has finished.
 */
lessons: Array<string>, };

import type { BoardView, Pieces, PositionView, RouteView, RulesView } from "../protocol.js";
