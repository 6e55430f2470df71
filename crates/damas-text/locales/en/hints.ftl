## The reason for a hint. It names no square, so that the move is still to be found.

hint-forced = You have only one move.
hint-huff = Your opponent missed a capture: you can huff { $taken }.
hint-demand = Your opponent missed a capture: it pays to demand it.
hint-capture = You can take { $taken } and give nothing.
hint-threat = You can prepare an attack that wins { $taken }.
hint-shot = There is a shot: you give { $given } and take { $takes }.
hint-exchange = There is a good exchange: you take { $taken } and give only { $gives }.
hint-crowning = You can get through to crown.
hint-long-win = The game is yours, if you play with care.
hint-win = { $moves ->
        [one] You can win in one move.
       *[other] You can win in { $moves } moves.
    }
hint-threatened = They threaten to take { $taken }.
hint-captures = It is time to capture: find the best way.
hint-trades = An exchange suits you: you give { $given } and take { $takes }.
hint-resists = It looks very hard: find the move that holds out longest.
hint-holds = With good play, it is a draw.
hint-centre-man = Bring a man toward the centre.
hint-centre-king = Bring a king toward the centre.
hint-advances = Advance a man without letting anything be taken.
hint-improves = There is nothing to win just now: improve your position.
hint-more = { $stage ->
        [1] Press Hint again to see the piece.
       *[other] It is the marked piece. One more hint gives the move.
    }

## The warning before a blunder

warning-huff = They could huff { $taken }.
warning-capture = They would take { $taken } for nothing.
warning-threat = They would attack, and you would lose { $taken }.
warning-shot = You would fall for a shot: they give { $given } and take { $takes }.
warning-exchange = You would lose by it: they take { $taken } and give only { $gives }.
warning-crowning = Your opponent would get through to crown.
warning-long-win = You would be in a lost position.
warning-win = { $moves ->
        [0] You would lose on the spot.
        [1] Your opponent would win in one move.
       *[other] Your opponent would win in { $moves } moves.
    }
warning-title = Careful with { $move }!
warning-rethink = Think again
warning-insist = Play it anyway
warning-setting = Warn me before a blunder
warning-setting-help = Against the computer, with no clock. Each warning counts as a hint.
