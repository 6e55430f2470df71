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
       *[good] { $move } · Sound
    }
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
review-not-better = That does not work either.
review-try-again = Try another
review-in-the-game = The game's move, { $move }: { $sentence }
review-onward = Continue
review-skip = Skip
review-back = Back to the review
review-finished = All done!
review-score = You put right { $solved } of { $total }.
review-nothing-to-learn = You have nothing to put right in this game.

## The command

review-game = Game { $game }
help-review = Finds and explains the mistakes in the games of a PDN file
help-review-arg-json = Print a line of JSON for each move
help-review-arg-annotate = Write the games as PDN, with marks, comments and variations
help-review-examples =
    damas review game.pdn
    damas review tournament.pdn --annotate --output annotated.pdn
