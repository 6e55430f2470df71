// What the board is given and what it reports. It knows no rules: callers hand it the legal routes.

/** @typedef {"white" | "black"} Color */
/** @typedef {`${Color}-${"man" | "king"}`} PieceKind */
/** @typedef {Record<SquareName, PieceKind>} Pieces */

/**
 * A square as the variant writes it: "14" or "f3".
 * @typedef {string} SquareName
 */

/**
 * @typedef {object} Geometry
 * @property {number} size Squares along one edge.
 * @property {boolean} a1_dark Whether White's near-left corner is dark.
 * @property {{name: SquareName, file: number, rank: number}[]} squares Those played on, counted from that corner.
 * @property {string} [variant] Chooses the traditional colours.
 */

/**
 * One way to play a move: the origin and each landing, and the pieces jumped in between.
 * @typedef {{path: readonly SquareName[], captured: readonly SquareName[]}} Route
 */

/** @typedef {Route & {notation: string}} RouteView */

/**
 * Lets the player enter a move.
 * @typedef {object} MoveInput
 * @property {"move"} mode
 * @property {Color} color
 * @property {readonly RouteView[]} routes Every legal route; one may be the beginning of another.
 * @property {boolean} [discreet] For the huff: marks nothing, and ends every capture by a second tap or "Listo".
 * @property {readonly SquareName[]} [culprits] Pieces that may be huffed instead; a tap on one calls `onPick`.
 * @property {SquareName} [held] A piece that is already chosen.
 * @property {(route: RouteView) => void} onMove Gets the very object from `routes`. The move is already drawn, and
 *   input is off until the next `setInput`.
 * @property {(squares: SquareName[]) => void} [onIllegal] The squares tried, origin first. The piece is back home.
 * @property {(square: SquareName) => void} [onPick]
 */

/**
 * Lets the player choose one of some lit squares, such as the culprit to huff.
 * @typedef {object} PickInput
 * @property {"pick"} mode
 * @property {readonly SquareName[]} squares
 * @property {(square: SquareName) => void} onPick
 */

/**
 * Lets the player set up a position. The caller answers with `setPieces`.
 * @typedef {object} EditInput
 * @property {"edit"} mode
 * @property {(square: SquareName) => void} onTap
 * @property {(from: SquareName, to: SquareName | null) => void} onDrag `to` is null when dropped off the board.
 */

/**
 * Lets the player mark a move before their turn. The caller answers with another `setInput`.
 * @typedef {object} PremoveInput
 * @property {"premove"} mode
 * @property {Color} color
 * @property {readonly SquareName[]} squares None, a piece, or a piece and where it is to go.
 * @property {(squares: SquareName[]) => void} onChange
 */

/** @typedef {MoveInput | PickInput | EditInput | PremoveInput} Input */

/**
 * A `barred` arrow ends in a cross: a move that is not allowed.
 * @typedef {"hint" | "good" | "bad" | "info" | "barred"} Tone
 */

/**
 * @typedef {object} Arrow
 * @property {readonly SquareName[]} squares
 * @property {Tone} [tone]
 * @property {boolean} [faint] For a second-best line.
 */

/**
 * Drawn over the position. `setMarks` changes only the fields that it is given.
 * @typedef {object} Marks
 * @property {readonly SquareName[]} [lastMove] The squares of the last route.
 * @property {readonly SquareName[]} [lit] Squares to look at: a refusal's pieces, a hint.
 * @property {Tone} [litTone]
 * @property {readonly Arrow[]} [arrows]
 */

/**
 * @typedef {object} BoardOptions
 * @property {Geometry} geometry
 * @property {Pieces} [pieces]
 * @property {Color} [orientation] The side at the bottom.
 * @property {boolean} [numbers] Whether squares show their names.
 */

/**
 * The widget, from `createBoard(options)` in `board.js`. Its element is a square as wide as its parent.
 * Calls take effect in order: one made during an animation waits for it.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(geometry: Geometry) => void} setGeometry Also empties the board.
 * @property {(pieces: Pieces) => void} setPieces Shows a position at once, without sound.
 * @property {(route: Route, after: Pieces) => Promise<void>} playMove Animates, sounds and announces a
 *   move and marks it as the last, then shows `after`. A move that the player has just entered is not replayed.
 * @property {(square: SquareName, after: Pieces) => Promise<void>} playHuff Blows a piece away.
 * @property {(input: Input | null) => void} setInput
 * @property {(marks: Marks) => void} setMarks
 * @property {(bottom: Color) => void} setOrientation
 * @property {(shown: boolean) => void} setNumbers
 * @property {(text: string) => void} announce Tells screen readers.
 * @property {() => void} focus
 * @property {() => void} destroy
 */

export {};
