// Generated from Rust: `UPDATE_TYPES=1 cargo test -p damas-app typescript`.

export type Side = "white" | "black";

/**
 * One value for each side.
 */
export type Sides<T> = { white: T, black: T, };

export type PieceKind = "white-man" | "white-king" | "black-man" | "black-king";

/**
 * The pieces on the board, by the name of their square.
 */
export type Pieces = Record<string, PieceKind>;

/**
 * A square that is played on.
 */
export type SquareView = { 
/**
 * As the variant writes it (`14` or `f3`). Every other type names squares so.
 */
name: string, algebraic: string, 
/**
 * From 0 at White's left.
 */
file: number, 
/**
 * From 0 at White's edge.
 */
rank: number, };

export type BoardView = { 
/**
 * Squares along one edge.
 */
size: number, 
/**
 * Whether White's near-left corner is dark; the other squares alternate from it.
 */
a1_dark: boolean, squares: Array<SquareView>, };

export type Outcome = { winner: Side | null, 
/**
 * `no-pieces`, `blocked`, `both-blocked`, `agreement`, `resignation`, `time`, `repetition`,
 * `move-limit`, `first-king` or `material`.
 */
reason: string, };

/**
 * What `damas show --json` prints.
 */
export type State = { fen: string, turn: Side, 
/**
 * One entry a distinct move.
 */
moves: Array<string>, 
/**
 * Every way to play them.
 */
routes: Array<string>, 
/**
 * The squares whose piece may be huffed, with the action `huff:SQUARE`.
 */
huffs: Array<string>, can_demand: boolean, outcome: Outcome | null, };

/**
 * One way to play a move.
 */
export type RouteView = { 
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

/**
 * How a move is entered. `guided`: mark the targets; a route ends by itself. `may-stop`: mark the
 * targets; a capture that could go on needs a way to stop. `blind`: mark nothing, and have every
 * capture confirmed, so as to give no huff away.
 */
export type Entry = "guided" | "may-stop" | "blind";

export type StepKind = "move" | "huff" | "demand";

/**
 * An action that was played. A huff has no `path`, and its victim in `captured`. A demand has the
 * offending move's path backwards, and captures nothing.
 */
export type Step = { kind: StepKind, by: Side, 
/**
 * The position after it.
 */
fen: string, pieces: Pieces, 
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

/**
 * All that an action can change.
 */
export type Standing = { 
/**
 * The moves, huffs and demands that stand, as played.
 */
actions: Array<string>, pieces: Pieces, 
/**
 * `routes`, spelled out.
 */
legal: Array<RouteView>, entry: Entry, 
/**
 * The pieces that each side has lost since the start.
 */
lost: Sides<Array<PieceKind>>, 
/**
 * How many earlier steps `history` leaves out: 0 in a whole view.
 */
history_from: number, history: Array<Step>, fen: string, turn: Side, 
/**
 * One entry a distinct move.
 */
moves: Array<string>, 
/**
 * Every way to play them.
 */
routes: Array<string>, 
/**
 * The squares whose piece may be huffed, with the action `huff:SQUARE`.
 */
huffs: Array<string>, can_demand: boolean, outcome: Outcome | null, };

/**
 * All that no action changes.
 */
export type Setting = { rules: RulesView, board: BoardView, start_fen: string, start_turn: Side, start_pieces: Pieces, };

export type PositionView = { rules: RulesView, board: BoardView, start_fen: string, start_turn: Side, start_pieces: Pieces, 
/**
 * The moves, huffs and demands that stand, as played.
 */
actions: Array<string>, pieces: Pieces, 
/**
 * `routes`, spelled out.
 */
legal: Array<RouteView>, entry: Entry, 
/**
 * The pieces that each side has lost since the start.
 */
lost: Sides<Array<PieceKind>>, 
/**
 * How many earlier steps `history` leaves out: 0 in a whole view.
 */
history_from: number, history: Array<Step>, fen: string, turn: Side, 
/**
 * One entry a distinct move.
 */
moves: Array<string>, 
/**
 * Every way to play them.
 */
routes: Array<string>, 
/**
 * The squares whose piece may be huffed, with the action `huff:SQUARE`.
 */
huffs: Array<string>, can_demand: boolean, outcome: Outcome | null, };

/**
 * Starts from `fen`, or from `pieces` and `turn`, or else from the usual start.
 */
export type PositionRequest = { variant?: string | null, rules?: Record<string, string>, fen?: string | null, pieces?: Pieces | null, turn?: Side | null, actions?: Array<string> | null, 
/**
 * Follows the actions past a draw by a move limit, as in a record whose players went on.
 */
past_limits?: boolean | null, };

/**
 * A move that the board would not take, to be explained.
 */
export type RefusalRequest = { 
/**
 * The squares tried, origin first.
 */
attempt: Array<string>, variant?: string | null, rules?: Record<string, string>, fen?: string | null, pieces?: Pieces | null, turn?: Side | null, actions?: Array<string> | null, 
/**
 * Follows the actions past a draw by a move limit, as in a record whose players went on.
 */
past_limits?: boolean | null, };

export type RulesRequest = { variant?: string | null, rules?: Record<string, string>, };

export type RulesView = { variant: string, 
/**
 * The house rules that differ from the variant: what to send as `rules` to play the same game.
 */
house_rules: Record<string, string>, 
/**
 * Every house rule's value. One is missing where the variant has a law that no value names.
 */
in_force: Record<string, string>, };

export type RuleChoice = { value: string, 
/**
 * Why it cannot be chosen here, in the caller's language.
 */
refusal: string | null, };

export type RuleOption = { key: string, 
/**
 * The value in force.
 */
value: string | null, 
/**
 * The variant's own value.
 */
default: string | null, choices: Array<RuleChoice>, };

/**
 * A set of rules, and the ways in which it can be changed.
 */
export type RulesOptions = { rules: RulesView, options: Array<RuleOption>, board: BoardView, start_pieces: Pieces, traits: Traits, };

/**
 * The laws in force that no house rule names.
 */
export type Traits = { goal: "capture" | "giveaway" | "first-king", men_capture_kings: boolean, 
/**
 * Whether captures also run along the ranks and files of a chequered board.
 */
straight_captures: boolean, 
/**
 * Whether jumped pieces stay until the move ends, and if not, whether a king may turn back.
 */
removal: "stay" | "lifted" | "lifted-may-turn", 
/**
 * Whether a man that touches the far row in a capture goes on as a king.
 */
crowns_at_once: boolean, 
/**
 * How many steps running one king may take while its side has men.
 */
king_streak: number | null, 
/**
 * The choice among captures, where `in_force` has no `priority`.
 */
priority: "italian" | "czech" | "frisian" | null, draws: Array<DrawView>, };

/**
 * A draw that needs no agreement.
 */
export type DrawView = { name: string, 
/**
 * Moves by each side, or for `repetition` the occurrence.
 */
count: number | null, 
/**
 * The fewest and the most pieces on the board, for `kings-on-both-sides`.
 */
pieces: [number, number] | null, 
/**
 * Whether a capture leaves the count running.
 */
runs_on: boolean, };

export type VariantView = { name: string, size: number, 
/**
 * Men a side.
 */
men: number, first: Side, };

/**
 * `link` if anybody was invited or plays by message, else `computer` if it plays a side, else `one-screen`.
 */
export type Mode = "one-screen" | "computer" | "link";

export type PlayerKind = "human" | "computer" | "correspondent";

export type PlayerView = { kind: PlayerKind, name: string | null, level: number | null, 
/**
 * False while the invitation is open.
 */
seated: boolean, 
/**
 * Whether a socket watches with this seat's token. Always true of the computer.
 */
connected: boolean, };

/**
 * Games won in a run of rematches, this one included, by whoever now has each colour.
 */
export type Series = { white: number, black: number, draws: number, };

/**
 * Who is at the table. It changes without changing `seq`.
 */
export type Company = { players: Sides<PlayerView>, spectators: number, rematch_offer: Side | null, 
/**
 * Who declined or withdrew the last offer.
 */
rematch_refused_by: Side | null, 
/**
 * The rematch's id, once it is agreed.
 */
next_game: string | null, };

export type ClockView = { 
/**
 * Time left when this was sent.
 */
remaining_ms: Sides<number>, running: Side | null, paused: boolean, control: Sides<TimeControl>, };

/**
 * A game after one change. To apply it, keep `history_from` steps of the old history, append
 * `history`, and replace every other field.
 */
export type GameUpdate = { id: string, seq: number, 
/**
 * The action that made this `seq` (`10-14`, `decline-draw`), or `flag`.
 */
last_event: string | null, last_event_by: Side | null, draw_offer: Side | null, takeback_offer: Side | null, 
/**
 * What each seat may send now besides moves, huffs and demands: `undo`, `accept-draw`...
 */
allowed: Sides<Array<string>>, clock: ClockView | null, series: Series, 
/**
 * The moves, huffs and demands that stand, as played.
 */
actions: Array<string>, pieces: Pieces, 
/**
 * `routes`, spelled out.
 */
legal: Array<RouteView>, entry: Entry, 
/**
 * The pieces that each side has lost since the start.
 */
lost: Sides<Array<PieceKind>>, 
/**
 * How many earlier steps `history` leaves out: 0 in a whole view.
 */
history_from: number, history: Array<Step>, fen: string, turn: Side, 
/**
 * One entry a distinct move.
 */
moves: Array<string>, 
/**
 * Every way to play them.
 */
routes: Array<string>, 
/**
 * The squares whose piece may be huffed, with the action `huff:SQUARE`.
 */
huffs: Array<string>, can_demand: boolean, outcome: Outcome | null, };

export type GameView = { mode: Mode, event: string | null, 
/**
 * In a rematch, the colour of whoever had White in the first game.
 */
opener: Side | null, id: string, seq: number, 
/**
 * The action that made this `seq` (`10-14`, `decline-draw`), or `flag`.
 */
last_event: string | null, last_event_by: Side | null, draw_offer: Side | null, takeback_offer: Side | null, 
/**
 * What each seat may send now besides moves, huffs and demands: `undo`, `accept-draw`...
 */
allowed: Sides<Array<string>>, clock: ClockView | null, series: Series, 
/**
 * The moves, huffs and demands that stand, as played.
 */
actions: Array<string>, pieces: Pieces, 
/**
 * `routes`, spelled out.
 */
legal: Array<RouteView>, entry: Entry, 
/**
 * The pieces that each side has lost since the start.
 */
lost: Sides<Array<PieceKind>>, 
/**
 * How many earlier steps `history` leaves out: 0 in a whole view.
 */
history_from: number, history: Array<Step>, fen: string, turn: Side, 
/**
 * One entry a distinct move.
 */
moves: Array<string>, 
/**
 * Every way to play them.
 */
routes: Array<string>, 
/**
 * The squares whose piece may be huffed, with the action `huff:SQUARE`.
 */
huffs: Array<string>, can_demand: boolean, outcome: Outcome | null, rules: RulesView, board: BoardView, start_fen: string, start_turn: Side, start_pieces: Pieces, players: Sides<PlayerView>, spectators: number, rematch_offer: Side | null, 
/**
 * Who declined or withdrew the last offer.
 */
rematch_refused_by: Side | null, 
/**
 * The rematch's id, once it is agreed.
 */
next_game: string | null, };

/**
 * A line of "my games". Nobody is `connected` in it.
 */
export type GameSummary = { id: string, mode: Mode, rules: RulesView, players: Sides<PlayerView>, 
/**
 * The sides that this browser plays: none for an organiser.
 */
mine: Array<Side>, event: string | null, profile: string | null, turn: Side, pieces: Pieces, plies: number, outcome: Outcome | null, 
/**
 * Milliseconds since 1970.
 */
created_at: number, updated_at: number, };

export type SeatRequest = SeatKind | { level: number, };

export type SeatKind = "human" | "invite";

export type TimeControl = { initial_ms: number, increment_ms: number, };

export type ClockRequest = TimeControl | Sides<TimeControl>;

export type NewGame = { variant?: string | null, rules?: Record<string, string>, fen?: string | null, white?: SeatRequest | null, black?: SeatRequest | null, clock?: ClockRequest | null, 
/**
 * Outside link games, begins with a `pause`, so that the clock waits for the first move.
 */
paused?: boolean | null, names?: BySeat | null, 
/**
 * The tournament or class that the game belongs to.
 */
event?: string | null, 
/**
 * The local profile under which this browser lists the game.
 */
profile?: string | null, };

/**
 * A text for some of the sides.
 */
export type BySeat = { white?: string, black?: string, };

/**
 * The secrets that the caller holds in a game.
 */
export type Seats = { id: string, 
/**
 * Tokens.
 */
seats: BySeat, 
/**
 * The codes of the open invitations, for the game's creator.
 */
invites: BySeat, };

export type JoinRequest = { invite: string, name?: string | null, profile?: string | null, };

export type Joined = { side: Side, token: string, };

export type ActionRequest = { seq: number, action: string, 
/**
 * Lets the action apply at a later `seq`, if it is no repeat and is still meant there.
 */
patient?: boolean, };

/**
 * The action that the computer would play at `seq`, shaped like a `Step`, and why.
 */
export type Hint = { seq: number, kind: StepKind, 
/**
 * A sentence that names no square.
 */
reason: string, 
/**
 * The opponent's capture, if the reason is that they threaten it.
 */
threat: RouteView | null, 
/**
 * The action, and as much of what follows as the reason tells of.
 */
line: Array<string>, 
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

export type ClientMessage = { "type": "watch", id: string, tokens?: Array<string>, } | { "type": "unwatch", id: string, } | { "type": "ping" };

export type ServerMessage = { "type": "snapshot", game: GameView, } | { "type": "update", update: GameUpdate, } | { "type": "company", id: string, company: Company, } | { "type": "gone", id: string, } | { "type": "error", code: string, } | { "type": "pong" };

export type TelevisionRequest = { 
/**
 * The id of the game to show.
 */
game: string, };

export type TelevisionCode = { code: string, 
/**
 * Milliseconds since 1970.
 */
expires_at: number, };

/**
 * What a television is to show.
 */
export type Programme = { 
/**
 * The secret by which it asks again.
 */
channel: string, 
/**
 * Null if the game was erased.
 */
game: string | null, };

export type ErrorBody = { error: ErrorDetail, };

export type ErrorDetail = { 
/**
 * Stable, for programs.
 */
code: string, 
/**
 * In the caller's language, for people.
 */
message: string, 
/**
 * The squares to light up.
 */
squares: Array<string>, };

export type ServerInfo = { version: string, 
/**
 * The language that `--lang` asked for, if it did.
 */
language: string | null, 
/**
 * Where other devices reach this server, with no final slash. Null while only its own
 * computer can.
 */
share_url: string | null, 
/**
 * Whether that address is on the internet, and not only on the home network.
 */
hosted: boolean, 
/**
 * Whether the caller may let the home network in.
 */
can_open_lan: boolean, };

export type QrRequest = { text: string, };

/**
 * Draw `path` in black on white, in an SVG with `viewBox="0 0 size size"`. It has its margin.
 */
export type QrCode = { size: number, path: string, };
