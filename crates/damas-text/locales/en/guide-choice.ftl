## Choosing rules

guide-menu = Rules
guide-tab-rules = Rules
guide-tab-house = House rules
guide-variants = Variants
guide-variants-lead = Every country plays draughts its own way. Choose yours, or open the book to read its rules.
guide-more-variants = More ways to play
guide-house-title = How do you play at home?
guide-house-lead = Every family has its rules. Choose yours, and they will be remembered for your next games.
guide-dialog-lead = Your choices are remembered for your next games.
guide-next-game = Next game
guide-to-board = Let’s play
guide-reset = Back to the usual rules ({ $variant })

## The questions

guide-question = { $key ->
        [capture] If you can capture, do you have to?
        [huff-uses-turn] After a huff, do you move as well?
        [kings] How does a king move?
        [men-capture-backward] Can men capture backward?
        [priority] With several ways to capture, which do you take?
        [board] How big is the board?
        [first] Who starts?
       *[auto-draw] If the game is going nowhere, is it a draw?
    }
guide-answer-own = This variant’s own law
guide-answer-capture = { $value ->
        [may-stop] Yes, but I may stop
        [huff] No, but I can be huffed
        [optional] Only if I want to
       *[forced] Yes, to the very end
    }
guide-detail-capture = { $value ->
        [may-stop] The first jump is compulsory; the rest are up to you.
        [huff] If you don’t, your opponent may take that piece away.
        [optional] Nobody makes you, and there is no penalty.
       *[forced] You always capture, and keep jumping while you can.
    }
guide-answer-huff-uses-turn = { $value ->
        [yes] No, the huff is my turn
       *[no] Yes, I huff and then move
    }
guide-detail-huff-uses-turn = { $value ->
        [yes] You take the piece, and your opponent moves.
       *[no] A huff does not count as a move.
    }
guide-answer-kings = { $value ->
        [long-capture] Short steps, long captures
        [flying] It flies
        [flying-stop] It flies, but stops on capturing
       *[short] One square at a time
    }
guide-detail-kings = { $value ->
        [long-capture] It steps one square, but crosses any empty ones to capture.
        [flying] It crosses any number of empty squares, when capturing too.
        [flying-stop] It lands just behind the piece that it captures.
       *[short] Forward or backward, capturing what stands next to it.
    }
guide-answer-men-capture-backward = { $value ->
        [yes] Yes, backward too
       *[no] No, never backward
    }
guide-detail-men-capture-backward = { $value ->
        [yes] Only to capture: they never step back.
       *[no] Only a king may go back.
    }
guide-answer-priority = { $value ->
        [most] The one that takes most
        [most-then-kings] The most, and the best
       *[free] Whichever I like
    }
guide-detail-priority = { $value ->
        [most] The law of quantity.
        [most-then-kings] If they tie, the one with more kings: the law of quality.
       *[free] Even if it takes fewer pieces.
    }
guide-answer-board = { $value ->
        [10] 10×10
        [12] 12×12
       *[8] 8×8
    }
guide-detail-board = { $value ->
        [10] Giant: a hundred squares.
        [12] Supergiant, for very long games.
       *[8] The classic, with 64 squares.
    }
guide-answer-first = { $value ->
        [black] Black
       *[white] White
    }
guide-detail-first = { $value ->
        [black] As in English checkers.
       *[white] As in chess.
    }
guide-answer-auto-draw = { $value ->
        [no] Only if we agree
       *[yes] Yes, automatically
    }
guide-detail-auto-draw = { $value ->
        [no] Play goes on for as long as it takes.
       *[yes] When the position repeats, or after many moves without progress.
    }

## A house rule in a few words, after the variant's name

guide-tag-capture = { $value ->
        [may-stop] may stop
        [huff] with the huff
        [optional] optional captures
       *[forced] forced captures
    }
guide-tag-huff-uses-turn = { $value ->
        [yes] a huff is a turn
       *[no] huff and move
    }
guide-tag-kings = { $value ->
        [long-capture] long king captures
        [flying] flying kings
        [flying-stop] flying kings that stop
       *[short] short kings
    }
guide-tag-men-capture-backward = { $value ->
        [yes] backward captures
       *[no] no backward captures
    }
guide-tag-priority = { $value ->
        [most] law of quantity
        [most-then-kings] quantity and quality
       *[free] free choice
    }
guide-tag-board = { $value }×{ $value }
guide-tag-first = { $value ->
        [black] Black starts
       *[white] White starts
    }
guide-tag-auto-draw = { $value ->
        [no] no automatic draws
       *[yes] automatic draws
    }
