## The rules page

guide-rules-of = Rules: { $variant }
guide-lead-house = { $variant }, with these house rules: { $changes }.
guide-play = Play by these rules
guide-learn = Learn by playing
guide-house-rule = House rule
guide-start-figure = The starting position, with each square’s name
guide-title = { $chapter ->
        [step] Moving
        [capture] Capturing
        [chain] Capturing several
        [obligation] Must you capture?
        [huff] The huff
        [priority] Which capture
        [crown] Crowning
        [king] The king
        [end] The end
        [draws] Draws
       *[opening] The game
    }
guide-goal = { $goal ->
        [giveaway] Everything is the other way round here: you win by getting all your pieces captured, or blocked.
        [first-king] It is a race: whoever crowns the first king wins.
       *[capture] You win by capturing all your opponent’s pieces, or by leaving them with no move.
    }
guide-board = { $shade ->
        [all] It is played on every square of a board of { $size }×{ $size }, with { $men } men a side.
        [light] It is played on the light squares of a board of { $size }×{ $size }, with { $men } men a side.
       *[dark] It is played on the dark squares of a board of { $size }×{ $size }, with { $men } men a side.
    }
guide-corner = { $corner ->
        [left] Each player has a dark corner on the left.
       *[right] Each player has a dark corner on the right.
    }
guide-first = { $side ->
        [black] Black starts, and then you take turns.
       *[white] White starts, and then you take turns.
    }
guide-red-set = By tradition, “Black” plays with red pieces.
guide-notation = { $kind ->
        [letters] For writing moves down, each square has a letter and a number, as in the picture.
       *[numbers] For writing moves down, each square has a number, as in the picture.
    }

## Moving and capturing

guide-step = { $lines ->
        [straight] A man takes one step forward or sideways, onto an empty square. It never steps diagonally or back.
       *[diagonal] A man takes one step diagonally forward, onto an empty square. It never steps back.
    }
guide-capture = When an enemy piece is next to yours and the square behind it is empty, you jump over it and take it.
guide-capture-direction = { $way ->
        [straight-no] Men capture forward and sideways, but not backward.
        [straight-yes] Men capture forward, sideways and backward.
        [diagonal-yes] Men capture forward, and backward too.
       *[diagonal-no] Men only capture forward.
    }
guide-capture-king-is-safe = A man can never capture a king.
guide-chain = If you can capture again where you land, the same piece jumps on, turning if it needs to. It is all one move.
guide-capture-straight = Men and kings also capture along rows and columns, over the next playing square.
guide-capture-stay = Captured pieces come off at the end. Until then they are in the way, and none is jumped twice.
guide-capture-lifted = Each captured piece comes off at once, but you may not turn straight back between two jumps.
guide-capture-lifted-may-turn = Each captured piece comes off at once, and a king may turn straight back to capture again.
guide-obligation = { $capture ->
        [may-stop] Yes: if you can capture, you must make at least one jump. Then you may stop where you like, by tapping your piece again, or “Done”.
        [optional] No: you capture only if you want to, and may stop after any jump, by tapping your piece again, or “Done”.
        [huff] The board does not point out captures, and you finish each by tapping your piece again, or “Done”. If you miss one, or stop halfway, your opponent chooses:
       *[forced] Yes: if you can capture, you must, and you must keep jumping while you can. That is why the board sometimes will not let you move another piece.
    }
guide-huff-remove = { $usesTurn ->
        [yes] Huff: remove a piece of yours that should have captured (if you stopped halfway, that one). This uses up the turn.
       *[no] Huff: remove a piece of yours that should have captured (if you stopped halfway, that one), and then move as well.
    }
guide-huff-demand = Demand the capture: your move is taken back, and you must capture.
guide-huff-pass = Let it pass: just move, and lose the right to complain.
guide-priority = { $law ->
        [most] The law of quantity: you must choose the capture that takes the most pieces. A king counts the same as a man.
        [most-then-kings] The law of quantity: you must choose the capture that takes the most pieces. The law of quality: if they tie, the one that takes the most kings.
        [italian] You must choose the capture that takes the most pieces. If they tie, the one made by a king; then the one that takes the most kings; and last, the one that meets the kings soonest.
        [czech] If a king can capture, you must capture with a king. Otherwise you choose any capture, even one that takes fewer.
        [frisian] You must choose the capture of greatest value. A king is worth more than one man and less than two; two kings, more than three men and less than four; and so on. If they tie, a king must do the capturing.
       *[free] When there are several captures, you choose whichever you like, even one that takes fewer pieces.
    }
guide-priority-huff = The board lets you make another, but then you can be huffed.

## Kings

guide-crown = A man that ends its move on the far row is crowned: another goes on top of it, and it is a king.
guide-crown-in-capture = { $manner ->
        [as-king] If it gets there by a capture, it is crowned at once, and goes on capturing as a king in the same move.
        [passes] If it only reaches that row in the middle of a capture, it jumps on as a man, and is crowned only if it ends there.
       *[stops] If it gets there by a capture, the move ends there: it cannot capture as a king until its next turn.
    }
guide-king-lines = { $lines ->
        [straight] A king goes in straight lines: forward, backward and sideways.
       *[diagonal] A king goes diagonally, forward and backward.
    }
guide-king = { $kings ->
        [long-capture] It steps only one square, but captures from afar, crossing any empty squares before and after its victim.
        [flying] It flies: it crosses any number of empty squares, captures from afar, and lands on any free square behind its victim.
        [flying-stop] It flies: it crosses any number of empty squares and captures from afar, but lands just behind its victim.
       *[short] It steps only one square, and captures by jumping the piece next to it.
    }
guide-king-landing = If it could go on capturing from some of those squares, it must land on one of them.
guide-king-streak = While you still have men, you may not move the same king more than { $count } times in a row without capturing.

## Endings

guide-end = { $goal ->
        [giveaway] You win when it is your turn and you have no move, because you have no pieces left or all are blocked.
        [first-king] The game ends as soon as somebody crowns a man. Before that, whoever has no pieces or no move loses.
       *[capture] You lose if you have no pieces left, or if it is your turn and all of them are blocked.
    }
guide-end-otherwise = You also lose by resigning or, in a game with a clock, by running out of time.
guide-draws = The game is drawn:
guide-draw-agreement = If one player offers a draw and the other accepts.
guide-draw-both-blocked = If the player to move cannot, and neither could the other.
guide-draw-repetition = If the same position arises { $count } times, with the same player to move.
guide-draw-quiet-moves = After { $count } moves by each side with no capture and no man moved, only kings.
guide-draw-forzosa = With three kings against one: after { $count } moves by each side from when one of the three reaches the long diagonal.
guide-draw-three-or-more-kings = With three or more kings against one: after { $count } moves by each side.
guide-draw-kings-on-both-sides = With { $fewest } or { $most } pieces on the board, if both have a king and nobody captures or crowns: after { $count } moves by each side.
guide-draw-king-on-long-diagonal = With three pieces including a king against a king that is alone on the long diagonal: after { $count } moves by each side.
guide-draw-three-pieces = With three pieces including a king against a lone king: after { $count } moves by each side.
guide-draw-up-to-two-pieces = With one or two pieces including a king against a lone king: after { $count } moves by each side.
guide-draw-three-kings = With three kings against one: after { $count } moves by each side.
guide-draw-two-kings = With two kings against one: after { $count } moves by each side.
guide-draw-king-against-king = With one king against another, unless a capture is on or cannot be avoided.
guide-draw-one-piece-each = If each side has only one piece left, unless a capture is on.
guide-draw-runs-on = The count runs on through captures.
guide-draw-first-count = When several counts are running, the first to run out draws.
guide-draw-no-repetition = Repeating the position does not draw.
guide-draw-source = { $variant ->
        [pool] The limit on moves with kings only is this program’s choice: we found no rulebook to confirm it.
        [thai] These limits are this program’s choice: we found no rulebook to confirm them.
        [canadian] These limits are those of International: we found no Canadian rulebook to confirm them.
       *[other] { "" }
    }
