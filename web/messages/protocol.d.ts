// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

export type Side = "white" | "black";

export type NewMessageGame = { variant?: string | null, rules?: Record<string, string>, fen?: string | null, 
/**
 * The caller's.
 */
side: Side, name?: string | null, profile?: string | null, };

export type Delivery = { 
/**
 * A link, its code, or a message that has the link in it.
 */
text: string, 
/**
 * Accepts what the link says that the caller did on another device.
 */
trusted?: boolean | null, 
/**
 * Under which a new game is listed.
 */
profile?: string | null, };

/**
 * `new` and `advanced` changed something. The link of `known` tells what the game already has,
 * an `old` one less, an `own` one was written here, and an `over` one came after the ending.
 */
export type Arrival = "new" | "advanced" | "known" | "old" | "own" | "over";

export type Received = { 
/**
 * The game's, on this device.
 */
id: string, arrival: Arrival, 
/**
 * How many of the last steps are the friend's, and new here.
 */
unseen: number, };

export type LetterView = { 
/**
 * What follows the link's `#`.
 */
code: string, 
/**
 * The game's `seq` in that link.
 */
seq: number, 
/**
 * The last `seq` that the friend has or was sent: null until they know of the game.
 */
sent_seq: number | null, };

export type LetterChange = { sent_seq?: number | null, 
/**
 * The caller's.
 */
name?: string | null, };
