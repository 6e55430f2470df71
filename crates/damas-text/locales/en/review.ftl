## Verdicts, and why

review-verdict = { $verdict ->
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
review-number = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
review-pieces = { $count ->
        [one] { $number } piece
       *[other] { $number } pieces
    }
review-allows-huff = Fails to capture as it should, so a piece can be huffed.
review-allows-capture = Gives away { $taken } for nothing.
review-allows-shot = Allows a shot: they give { $given } and take { $takes }.
review-allows-exchange = Loses by the exchange: they take { $taken } and give only { $gives }.
review-allows-threat = Allows an attack with no defence, which costs { $taken }.
review-allows-king-trap = Lets a king be trapped.
review-allows-crowning = Lets the opponent crown.
review-allows-win = { $moves ->
        [0] Leads to a lost ending.
        [1] Lets the opponent win in one move.
       *[other] Lets the opponent force a win in { $moves } moves.
    }
review-misses-huff = Passes up a huff.
review-misses-demand = The capture should have been demanded.
review-misses-capture = Misses taking { $taken } for nothing.
review-misses-shot = Misses a shot: giving { $given } to take { $takes }.
review-misses-exchange = Misses a good exchange: taking { $taken } and giving only { $gives }.
review-misses-threat = Misses an attack that wins { $taken }.
review-misses-king-trap = Misses the chance to trap a king.
review-misses-crowning = Misses the chance to crown.
review-misses-win = { $moves ->
        [0] Misses a won ending.
        [1] Misses a win in one move.
       *[other] Misses a win in { $moves } moves.
    }
review-worsens = Loses nothing at once, but leaves a worse position.
review-comment = { $verdict }. { $reason } { $better } was better.
review-summary = { $side }: { $accuracy }% accuracy; { $inaccuracy ->
        [one] 1 inaccuracy
       *[other] { $inaccuracy } inaccuracies
    }, { $mistake ->
        [one] 1 mistake
       *[other] { $mistake } mistakes
    } and { $blunder ->
        [one] 1 blunder
       *[other] { $blunder } blunders
    }.
review-summary-forced = { $side }: never had a choice of move.
