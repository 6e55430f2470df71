list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $first } and { $count } more

## Illegal actions. Each names its squares, since there may be no board to light them on.

refusal-unreadable = "{ $text }" is not a move. Write it as 10-14, f3-e4 or 1x10x19.
refusal-too-long = A move names at most { $limit } squares.
refusal-game-over = The game is over.
refusal-empty-square = Square { $square } is empty. It is { $turn ->
        [white] White
       *[black] Black
    }'s turn.
refusal-not-your-piece = The piece on { $square } is the opponent's: it is { $turn ->
        [white] White
       *[black] Black
    }'s turn.
refusal-must-capture = Capturing is compulsory: you must capture with { $count ->
        [one] this piece (square { $squares })
       *[other] one of these pieces (square { $squares })
    }.
refusal-capture-unfinished = The capture must go on: the piece from { $piece } can jump again from { $square }.
refusal-must-land-to-go-on = The king from { $piece } must land where it can go on capturing: on { $squares }.
refusal-most-pieces = Law of quantity: you must capture the most pieces ({ $moves }).
refusal-most-kings = Law of quality: you must capture the king, or as many kings as you can ({ $moves }).
refusal-with-king = The king has priority: you must capture with it ({ $moves }).
refusal-kings-earliest = Among equal captures, you must choose the one that takes a king soonest ({ $moves }).
refusal-highest-value = Law of highest value: you must make the capture worth most, and a king is worth almost two men ({ $moves }).
refusal-occupied = Square { $square } is occupied.
refusal-man-moves-forward = Only kings go back: the man on { $piece } cannot move backward.
refusal-man-captures-forward = Under these rules the man on { $piece } cannot capture backward.
refusal-man-cannot-take-king = Under these rules a man cannot capture a king (square { $piece }).
refusal-king-does-not-fly = Under these rules kings do not fly: the one on { $piece } does not reach that far.
refusal-king-lands-behind-victim = The king on { $piece } must land just behind the piece that it captures.
refusal-king-must-rest = The king on { $piece } has moved three times running: move another piece.
refusal-nothing-to-capture = There is nothing to capture between { $piece } and { $square }.
refusal-own-piece-in-the-way = You cannot jump over your own pieces (square { $square }).
refusal-two-in-a-row = Two pieces in a row ({ $first } and { $second }) cannot be jumped: there must be an empty square between them.
refusal-unreachable = The piece on { $piece } cannot go to { $square } that way.
refusal-ambiguous = Several captures fit. Give the whole route: { $moves }.
refusal-huff-not-in-force = These rules have no huff and no demand (that is capture=huff).
refusal-no-offence = The last move missed no capture.
refusal-not-a-culprit = There is nothing to huff on { $square }. You may huff the piece on { $squares }.
refusal-too-many-routes = The position has too many ways to capture (the limit is { $limit }).
refusal-other = The rules do not allow it ({ $detail }).

## Squares

refusal-square-unreadable = "{ $text }" is not a square.
refusal-square-off-board = Square { $square } is not on this board, whose squares run from 1 to { $last }.
refusal-square-not-played-on = Square { $square } is not played on: it is of the other colour.

## Positions

fen-invalid = The FEN is not valid. { $cause }
fen-too-long = It may have at most { $limit } bytes.
fen-turn = It must begin with the side to move, W or B, as in W:W1,K14:B19,32, and not with "{ $text }".
fen-section = "{ $text }" is not a list of pieces, which begins with W or B.
fen-side-twice = { $side ->
        [white] White
       *[black] Black
    }'s pieces are listed twice.
fen-range = "{ $text }" is not a range of squares such as 1-12.
fen-no-pieces = There are no pieces on the board.
fen-square-twice = Square { $square } is listed twice.
fen-uncrowned-man = The man on { $square } stands on his crowning row: he would have to be a king.

## Variants and house rules

refusal-unknown-variant = There is no variant "{ $name }".
refusal-unknown-rule = There is no house rule "{ $name }".
refusal-unknown-value = The rule { $rule } cannot be "{ $name }".
refusal-fixed-board = { $variant } has captures along ranks and files, and is played only on its own board.
refusal-kings-never-move = { $variant } ends with the first king, so no king ever moves.
refusal-capture-must-be-compulsory = { $variant } is won by making the opponent capture, so capturing must be compulsory.
