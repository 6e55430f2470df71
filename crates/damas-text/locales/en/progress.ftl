## The ladder

rivals-title = Rivals
rivals-level = Level { $level }
rivals-next = Your next rival
rivals-all-beaten = You have reached the top!
rivals-play = Play { $name }
rivals-next-up = Next: { $name }
rivals-closest = At my level
rivals-closest-again = Again, at my level
rivals-closest-check = At my level: the closest match
rivals-stars = { $count ->
        [one] 1 star of 3
       *[other] { $count } stars of 3
    }
rivals-star-total = { $won } of { $all } stars
rivals-how = You can play anyone you like. A win with no help earns three stars; with up to three hints or undone moves, two; with more help or a head start, one.
victory-helped = { $count ->
        [one] Helped once. With no hints or undo, it is three stars.
       *[other] Helped { $count } times. With no hints or undo, it is three stars.
    }
victory-handicap = With a head start. Without one, it is three stars.
victory-set-up = Stars are won from the starting position.

## The first screen and the menu

clock-short = { $minutes } min + { $increment } s
next-title = What is next
next-game = Unfinished game
next-rival = Next rival
next-all-beaten = At the top!
next-today = For today
next-daily = Daily puzzle
next-train = To train
next-newcomer = First time?
next-learn = Learn to play
next-lesson = Next lesson
next-all-learned = All done!
menu-more = More: analysis, tournaments…
looks-title = Board and pieces
looks-board = Board
looks-pieces = Pieces
looks-board-name = { $name ->
        [club] Club
        [cherry] Cherry
        [marble] Marble
        [ocean] Ocean
        [contrast] Contrast
       *[usual] Classic
    }
looks-pieces-name = { $name ->
        [red] Red
        [porcelain] Porcelain
        [metal] Metal
        [contrast] Contrast
       *[usual] Classic
    }
looks-note = Classic follows each variant’s tradition. Contrast is made for low vision and colour blindness.
looks-coordinates = Coordinates on the frame
looks-vibration = Vibrate during play

## The profile’s page

progress-menu = My progress
progress-of = { $name }’s progress
progress-switch = Change profile
progress-variant = Variant
progress-rating = Rating in { $variant }
progress-your-rating = Your rating:
progress-scale = This is the game’s own scale, not a federation’s Elo. It counts games against the rivals with no hints, no undo and no handicap.
progress-unrated = Finish a game against any rival with no help, and your graph will start here.
progress-rated = { $count } games
progress-provisional = { $count ->
        [one] Provisional: 1 game
       *[other] Provisional: { $count } games
    }
progress-graph = { $count ->
        [one] Graph: { $to } in one game
       *[other] Graph: from { $from } to { $to } over { $count } games
    }
progress-results = Results
progress-wins = Won
progress-draws = Drawn
progress-losses = Lost
progress-tally = Won: { $wins } of { $games }
progress-closest = { $name } will give you the closest games.
progress-percent = { $value }%
progress-accuracy = Accuracy
progress-accuracy-mean = { $count ->
        [one] in your one reviewed game
       *[other] on average in your last { $count } reviewed games
    }
progress-unreviewed = When a game ends, press “Review the game”. Here you will see your accuracy improve.
progress-mistakes = Your commonest mistake
progress-no-mistakes = When a review finds mistakes, you can practise them here.
progress-practise = Practise it
progress-times = { $count ->
        [one] once
       *[other] { $count } times
    }
next-practice = From your games
next-due = { $count ->
        [one] 1 move to go over
       *[other] { $count } moves to go over
    }

## Medals

medals-title = Medals
medals-count = { $won } of { $all }
medals-new = { $count ->
        [one] New medal
       *[other] New medals
    }
medals-won = Won
medals-wanted = Not yet won
medal-first-game = First game
medal-first-game-how = Play a game to its end.
medal-first-win = First win
medal-first-win-how = Win a game.
medal-crown = Crowned!
medal-crown-how = Crown a man.
medal-double = Double
medal-double-how = Capture two pieces in one move.
medal-triple = Triple
medal-triple-how = Capture three pieces in one move.
medal-quadruple = Great feast
medal-quadruple-how = Capture four or more in one move.
medal-king-hunter = King hunter
medal-king-hunter-how = Capture a king.
medal-crowning-capture = Grand entrance
medal-crowning-capture-how = Crown with a capture.
medal-three-kings = The court
medal-three-kings-how = Have three kings at once.
medal-shot = The bait
medal-shot-how = Give something up, and take more back.
medal-huff = The huff
medal-huff-how = Huff a piece, under that house rule.
medal-block = No way out
medal-block-how = Win by leaving your opponent no move.
medal-comeback = Comeback
medal-comeback-how = Win from two pieces behind.
medal-fortress = The wall
medal-fortress-how = Win without letting your opponent crown.
medal-rout = Barely a scratch
medal-rout-how = Win with two thirds of your pieces left.
medal-second-mover = The reply
medal-second-mover-how = Win when your opponent starts.
medal-clock = Against the clock
medal-clock-how = Win a game with a clock.
medal-together = Good company
medal-together-how = Play a game with another person.
medal-traveller = Globetrotter
medal-traveller-how = Win in { $goal } different variants.
medal-halfway = Halfway up
medal-halfway-how = Beat level 5 or higher with no help.
medal-summit = Club player
medal-summit-how = Beat level 8 or higher with no help.
medal-student = Top marks
medal-student-how = Finish { $goal } lessons.
medal-solver = Eagle eye
medal-solver-how = Solve { $goal } puzzles at the first try.
