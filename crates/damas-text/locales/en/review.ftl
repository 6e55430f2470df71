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
review-kings = { $count ->
        [one] { $number } king
       *[other] { $number } kings
    }
review-men-and = { $count ->
        [one] { $number } man and { $rest }
       *[other] { $number } men and { $rest }
    }
review-allows-huff = Fails to capture as it should, so { $taken } can be huffed.
review-allows-capture = Gives away { $taken } for nothing.
review-allows-shot = Allows a shot: they give { $given } and take { $takes }.
review-allows-exchange = Loses by the exchange: they take { $taken } and give only { $gives }.
review-allows-threat = Allows an attack that costs { $taken }.
review-allows-crowning = Lets the opponent crown.
review-allows-long-win = Leads to a lost position.
review-allows-win = { $moves ->
        [0] Loses the game on the spot.
        [1] Lets the opponent win in one move.
       *[other] Lets the opponent force a win in { $moves } moves.
    }
review-misses-huff = Passes up a huff.
review-misses-demand = The capture should have been demanded.
review-misses-capture = Misses taking { $taken } for nothing.
review-misses-shot = Misses a shot: giving { $given } to take { $takes }.
review-misses-exchange = Misses a good exchange: taking { $taken } and giving only { $gives }.
review-misses-threat = Misses an attack that wins { $taken }.
review-misses-crowning = Misses the chance to crown.
review-misses-long-win = Lets a won position slip.
review-misses-win = { $moves ->
        [1] Misses a win in one move.
       *[other] Misses a win in { $moves } moves.
    }
review-falls-short = Falls short: it could take { $taken } and give nothing.
review-falls-short-of-exchange = Falls short: it could take { $taken } and give only { $gives }.
review-trades = Leads to an exchange that does not suit it: it gives { $given } and takes { $takes }.
review-draws = Lets the game end in a draw.
review-worsens = Leaves a worse position.
review-drifts = Loses nothing at once, but leaves a worse position.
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

## The review's screen

review-open = Review the game
review-title = Game review
review-working = Reviewing the game…
review-progress = { $done } of { $total } moves
review-no-moves = There are no moves to review.
review-too-long = Only games of up to { $limit } moves are reviewed.
review-found = { $count ->
        [0] A game with no mistakes
        [one] One move could have been better
       *[other] { $count } moves could have been better
    }
review-found-own = { $count ->
        [0] You played with no mistakes
        [one] One of your moves could have been better
       *[other] { $count } of your moves could have been better
    }
review-graph = Winning chances, move by move
review-accuracy = accuracy
review-percent = { $accuracy }%
review-kind-inaccuracy = { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
review-kind-mistake = { $count ->
        [one] mistake
       *[other] mistakes
    }
review-kind-blunder = { $count ->
        [one] blunder
       *[other] blunders
    }
review-sound = { $quality ->
        [forced] { $move } · Forced
        [best] { $move } · Best
        [hopeless] { $move } · It was already very hard
       *[good] { $move } · Sound
    }
review-remark = Loses material
review-was-better = { $better } was better.
review-first = Show them
review-next = Next mistake
review-practise = Practise
review-show-why = Show why
review-show-better = Show the best
review-again = Replay

## Learning from one's mistakes

review-learn = Learn from your mistakes
review-exercise = Exercise { $number } of { $total }
review-task = { $side ->
        [white] Find a better move for White
       *[black] Find a better move for Black
    }
review-task-detail = The game went { $move }.
review-checking = Let's see…
review-solved = That's it! Much better.
review-followed = That was the hint’s move.
review-look-further = There is something much better: keep looking.
review-not-better = That does not work either.
review-try-again = Try another
review-in-the-game = The game's move, { $move }: { $sentence }
review-onward = Continue
review-skip = Skip
review-back = Back to the review
review-finished = All done!
review-score = You put right { $solved } of { $total }.

## The command

review-game = Game { $game }
help-review = Finds and explains the mistakes in the games of a PDN file
help-review-arg-json = Print a line of JSON for each move
help-review-arg-annotate = Write the games as PDN, with marks, comments and variations
help-review-examples =
    damas review game.pdn
    damas review tournament.pdn --annotate --output annotated.pdn
