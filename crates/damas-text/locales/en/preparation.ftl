## Deep analysis and endgame tables

deep-bad-lines = "lines" runs from 1 to { $limit }.
deep-tables-not-here = Larger tables can be built only from the computer that the program runs on.
deep-tables-busy = Some tables are being built already. Wait for them, or stop them.
deep-tables-failed = The tables could not be built: { $cause }
desk-bad-id = The id of the analysis and "writer" must be 22 letters or digits.
deep-think = Keep thinking
deep-stop = Stop
deep-lines = Lines
deep-tables = Endgame tables
deep-tables-at-hand = Under these rules, the computer knows who wins every ending of up to { $pieces } pieces, move limits aside.
deep-tables-largest = There are no larger tables for these rules.
deep-tables-cost = Rough cost: { $time } on every core, { $memory } of memory and { $disk } of disk ({ $peak } during the build).
deep-tables-build = Build those of { $pieces } pieces
deep-tables-building = Building { $variant }, { $pieces } pieces:
deep-tables-goes-on = You can close this window: it goes on while the program runs. If you stop it, the next build goes on from there.

## The analysis board and the editor

desk-what = your analysis
desk-merged = This analysis was changed in another window too. You now have the changes of both.
desk-resumed = This is your saved analysis of this game. "More" opens a clean copy.
desk-fresh = Open a clean copy of the game
desk-empty = The board is empty
desk-empty-text = Choose a piece and tap the squares.
desk-rules-title = Rules for this position
desk-house-rules = House rules
desk-no-house-rules = None
sketch-title = Draw arrows and circles
sketch-help = Two squares: an arrow. One square twice: a circle.
sketch-clear = Rub the drawings out
sketch-colour = { $colour ->
        [G] Green
        [R] Red
        [B] Blue
       *[other] Yellow
    }

## The explorer

explorer-title = Explorer
explorer-source = Games
explorer-imports = Imported
explorer-played = My games
explorer-anybody = Player and dates
explorer-with = { $side ->
        [white] White
       *[other] Black
    }
explorer-clear = Clear the filter
explorer-games = { $count ->
        [one] See the game
       *[other] See the { $amount } games
    }
explorer-no-games = No game reaches this position.
explorer-book = The computer's opening book
explorer-results = White wins: { $white }. Draws: { $draws }. Black wins: { $black }.

## Searches and players

search-title = Search the games
search-open = Find a position
search-by = Search by
search-mode = { $mode ->
        [position] Position
        [pattern] Pattern
       *[other] Material
    }
search-help = { $mode ->
        [position] Exactly these pieces, at any move.
        [pattern] These pieces on these squares, and those marked in red empty. The rest may be anything.
       *[other] How many pieces of each kind are left, at some point of the game.
    }
search-empty = Empty square
search-count = { $kind ->
        [white-man] White men
        [white-king] White kings
        [black-man] Black men
       *[other] Black kings
    }
search-any-number = Any
search-swap = Also with the colours swapped
search-more = More filters
search-from = From
search-to = To
search-year = Year
search-colour = Their colour
search-variant = Game
search-sort = Order
search-order = { $order ->
        [newest] Newest
        [oldest] Oldest
        [longest] Longest
        [shortest] Shortest
       *[other] As in the file
    }
search-searching = First results. Still searching…
search-at-move = { $number ->
        [0] at the start
       *[other] at move { $number }
    }
player-all = Players
player-find = Find a name
player-matching = Everybody called “{ $words }”
player-me = Me
player-none = No name matches.
player-games = { $count ->
        [one] 1 game
       *[other] { $amount } games
    }
player-score = won { $won }, drew { $draws }, lost { $lost }
player-explore = Explore
player-list = See games
player-lines = Favourite lines

## Repertoires

repertoire-title = Repertoire
repertoire-mine = My repertoires
repertoire-drill = Drill the repertoire
repertoire-intro = You play one colour's moves, and the computer plays the other's. Each line comes back after some days: the better you know it, the later. Your moves marked ?, ?? or ?! are not asked.
repertoire-as = { $side ->
        [white] With White
       *[other] With Black
    }
repertoire-lines = { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
repertoire-due = { $count } due
repertoire-left = { $count ->
        [one] 1 line to go
       *[other] { $count } lines to go
    }
repertoire-next-due = Next review: { $day }.
repertoire-empty = There is nothing to drill
repertoire-empty-text = The analysis has no moves for this colour.
repertoire-done = Repertoire up to date
repertoire-anyway = Drill anyway
repertoire-replying = The computer is moving…
repertoire-your-move = What do you play here?
repertoire-answer = Your repertoire says { $move }. Play it.
repertoire-other = That is yours too, but this line has another.
repertoire-hint = Hint
repertoire-known = You know this line!
repertoire-again = This line will come back shortly
repertoire-next = Next line
repertoire-finish = Finish
repertoire-what = your drill
repertoire-forget = Stop drilling “{ $name }”
repertoire-forget-text = When each line is due will be forgotten. The analysis stays.
repertoire-show = Show
repertoire-departure = { $kind ->
        [own] You left the repertoire “{ $name }” at move { $number }, with { $played }. You had prepared { $expected }.
        [rival] Your opponent left the repertoire “{ $name }” at move { $number }, with { $played }. You expected { $expected }.
        [ended] The repertoire “{ $name }” ends at move { $number }, before { $played }.
       *[other] The game never left the repertoire “{ $name }”.
    }
