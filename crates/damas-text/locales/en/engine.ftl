help-analyze = Find the best move in a position
help-analyze-arg-time-ms = Search for so many milliseconds (1000 if there is no other limit)
help-analyze-arg-depth = Search so many plies deep
help-analyze-arg-nodes = Search so many positions
help-analyze-arg-lines = Show so many best moves
help-analyze-arg-threads = Search with so many threads
help-analyze-arg-hash = Megabytes for remembering positions
help-analyze-examples =
    damas analyze --lines 3
    damas analyze --fen "W:W10,K19:B28" --depth 20 --json
analyze-searching = Searching
analyze-preparing-tables = Preparing the endgame tables
analyze-heading = { $turn ->
        [white] White
       *[black] Black
    } to move. Depth: { $depth }. Positions: { $nodes }.
analyze-proven = { $result ->
        [win] Wins
        [loss] Loses
       *[draw] Draw
    }
analyze-ends-in = { $result ->
        [win] Wins
       *[loss] Loses
    } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
engine-memory-refused = The system will not give { $megabytes } MB for remembering positions. Ask for a smaller 'hash'.
engine-tables-not-saved = The endgame tables cannot be saved in the data folder, so they will be built again next time.

help-hub = Play as an engine for other programs, by the Hub 2 protocol
help-hub-examples = damas hub --variant international
hub-line-too-long = A line may have at most { $limit } bytes.
hub-unclosed-quote = A quotation mark is never closed.
hub-missing-argument = The argument { $name } is missing.
hub-bad-number = { $name } takes a number from { $least } to { $most }, not '{ $text }'.
hub-unknown-parameter = There is no parameter '{ $name }'. The command hub lists them.
hub-not-true-or-false = { $name } takes true or false, not '{ $text }'.
hub-bad-position = Not a position of { $variant }. { $cause }
hub-position-turn = It must begin with W or B, the side to move.
hub-position-length = The board has { $expected } squares, not { $found }.
hub-position-letter = Square { $square } holds '{ $letter }', which is none of w, b, W, B and e.
hub-illegal-move = Move { $number }, '{ $move }', is not legal in { $position }. A capture is its origin, its end and every captured square.
hub-no-position = There is nothing to search: the last position was refused.
hub-no-move = There is nothing to search: the side to move has no move.
