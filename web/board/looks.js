// The names that `looks.css` styles. An element's `data-board-look` and `data-piece-look` dress every board
// inside it. The first of each list gives a variant its traditional colours.

export const BOARDS = ["usual", "club", "cherry", "marble", "ocean", "contrast"];
export const PIECE_SETS = ["usual", "red", "porcelain", "metal", "contrast"];
