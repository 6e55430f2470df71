// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

export type ProgressView = { 
/**
 * From level 1 up.
 */
rivals: Array<RivalView>, 
/**
 * The level above the highest one beaten. Null once the last has been.
 */
next_rival: number | null, variants: Array<VariantProgress>, medals: Array<MedalView>, };

export type Tally = { wins: number, draws: number, losses: number, };

export type RivalView = { level: number, 
/**
 * The most that one win has earned, in any variant.
 */
stars: number, tally: Tally, };

export type VariantProgress = { variant: string, rated_games: number, 
/**
 * The rating after each of the latest rated games, oldest first.
 */
history: Array<RatingPoint>, 
/**
 * Each level's place on the same scale.
 */
levels: Array<number>, 
/**
 * The level that should give the closest game.
 */
closest_level: number, tally: Tally, };

export type RatingPoint = { 
/**
 * Milliseconds since 1970.
 */
at: number, rating: number, };

/**
 * Won once `done` reaches `goal`.
 */
export type MedalView = { id: string, done: number, goal: number, };

export type RewardView = { stars: number, 
/**
 * Hints and moves taken back.
 */
helps: number, start: "usual" | "handicap" | "set-up", 
/**
 * Null if the game was not rated, or was the first that was.
 */
rating_before: number | null, 
/**
 * Null if the game was not rated.
 */
rating: number | null, 
/**
 * Those first won in this game.
 */
medals: Array<string>, };
