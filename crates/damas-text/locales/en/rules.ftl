## Sides

side-white = White
side-black = Black

## Variants

variant-with-house-rules = { $variant }, with house rules
variant-deluxe = Deluxe
variant-deluxe-summary = The game in the box: 8×8, kings step one square, and capturing is compulsory.
variant-spanish = Spanish
variant-spanish-summary = 8×8 on the light squares, with flying kings and the laws of quantity and quality.
variant-international = International
variant-international-summary = 10×10: men capture backward too, kings fly, and you must take the most.
variant-english = English
variant-english-summary = Checkers: Deluxe on a mirrored board, and Black starts.
variant-italian = Italian
variant-italian-summary = 8×8 with short kings; men cannot take kings, and you must choose the best capture.
variant-portuguese = Portuguese
variant-portuguese-summary = The Spanish game, on the dark squares.
variant-russian = Russian
variant-russian-summary = 8×8: men capture backward, kings fly, and a man crowned in a capture goes on as a king.
variant-brazilian = Brazilian
variant-brazilian-summary = The international rules on an 8×8 board.
variant-pool = Pool
variant-pool-summary = 8×8: men capture backward, kings fly, any capture will do, and Black starts.
variant-czech = Czech
variant-czech-summary = 8×8 with flying kings; if a king can capture, a king must.
variant-thai = Thai
variant-thai-summary = Eight men a side; kings fly, and land just behind what they take.
variant-canadian = Canadian
variant-canadian-summary = The international rules on 12×12, with thirty men a side.
variant-frisian = Frisian
variant-frisian-summary = 10×10: captures run along ranks and files too, and the most valuable one is due.
variant-frysk = Frysk!
variant-frysk-summary = The Frisian game with only five men a side.
variant-turkish = Turkish
variant-turkish-summary = On all 64 squares, forward and sideways; kings move like rooks.
variant-giveaway = Giveaway
variant-giveaway-summary = The international game reversed: whoever runs out of moves wins.
variant-breakthrough = Breakthrough
variant-breakthrough-summary = The international game, but the first king wins.

## House rules

house-rule-capture = Capturing
house-rule-capture-forced = compulsory, and to the end
house-rule-capture-may-stop = compulsory, but you may stop after any jump
house-rule-capture-huff = miss a capture and you may be huffed
house-rule-capture-optional = only if you wish
house-rule-huff-uses-turn = The huff
house-rule-huff-uses-turn-no = you huff and then move
house-rule-huff-uses-turn-yes = a huff uses up your turn
house-rule-men-capture-backward = Men
house-rule-men-capture-backward-no = do not capture backward
house-rule-men-capture-backward-yes = capture backward too
house-rule-kings = Kings
house-rule-kings-short = move and capture at close range
house-rule-kings-long-capture = step one square, but capture from afar
house-rule-kings-flying = fly, and capture from afar
house-rule-kings-flying-stop = fly, and land just behind what they take
house-rule-priority = Among several captures
house-rule-priority-free = choose any
house-rule-priority-most = take the most pieces
house-rule-priority-most-then-kings = take the most pieces, then the most kings
house-rule-first = First to move
house-rule-first-white = White
house-rule-first-black = Black
house-rule-board = Board
house-rule-board-8 = 8×8
house-rule-board-10 = 10×10
house-rule-board-12 = 12×12
house-rule-auto-draw = Automatic draws
house-rule-auto-draw-yes = by repetition, or many moves without progress
house-rule-auto-draw-no = none: only by agreement

## Outcomes. $winner is white, black or none.

outcome-no-pieces = { $winner ->
        [white] White wins: Black has no pieces left.
       *[black] Black wins: White has no pieces left.
    }
outcome-blocked = { $winner ->
        [white] White wins: Black cannot move.
       *[black] Black wins: White cannot move.
    }
outcome-giveaway = { $winner ->
        [white] White wins by running out of moves.
       *[black] Black wins by running out of moves.
    }
outcome-both-blocked = Draw: neither side can move.
outcome-agreement = Draw by agreement.
outcome-resignation = { $winner ->
        [white] White wins: Black resigned.
       *[black] Black wins: White resigned.
    }
outcome-time = { $winner ->
        [white] White wins: Black ran out of time.
       *[black] Black wins: White ran out of time.
    }
outcome-repetition = Draw by repetition of the position.
outcome-move-limit = Draw: too many moves without progress.
outcome-first-king = { $winner ->
        [white] White wins by crowning first.
       *[black] Black wins by crowning first.
    }
outcome-material = Draw: nobody can win with these pieces.
