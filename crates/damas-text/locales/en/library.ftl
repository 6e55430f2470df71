library-title = Library
library-intro = Open games and positions from other programs, step through them and play on from wherever you like.
library-import = Import
library-drop = Drop a PDN file here, or paste a game or a FEN.
library-choose = Open file
library-paste = Paste text
library-paste-label = Games in PDN, or a position in FEN
library-pasted = Pasted text
library-variant = Variant
library-detect = Detect it
library-reading = Reading "{ $name }"…
library-imported = { $games ->
        [one] { $games } game imported
       *[other] { $games } games imported
    }{ $faults ->
        [0] .
       *[other] , { $faults } with errors.
    }
library-too-large = It is larger than { $limit } MB. Split it into parts.
library-too-many-games = It has more than { $limit } games. Split it into parts.
library-too-many-imports = The library already has { $limit } files. Remove some to import more.
library-too-slow = It could not be read in { $limit } seconds. Split it into parts.
library-no-such-game = That game is not in this browser's library.
library-download-mine = Download my games as PDN

library-files = Files
library-all = All games
library-count = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-found = { $count ->
        [0] No game matches.
        [one] { $count } game
       *[other] { $count } games
    }
library-faults = { $count ->
        [one] { $count } game has an error.
       *[other] { $count } games have errors.
    }
library-show-faults = { $count ->
        [one] Show it
       *[other] Show them
    }
library-download = Download
library-remove = Remove
library-remove-title = Remove from the library?
library-remove-text = "{ $name }" will be removed, with { $count ->
        [one] its game
       *[other] its { $count } games
    }. Your original file is not touched.
library-player = Player
library-event = Event
library-result = Result
library-result-option = { $result ->
        [other] Other or unknown
        [faulty] With errors
       *[any] Any
    }
library-untitled = { $kind ->
        [position] Position
       *[game] Game
    } { $number }
library-page = Page { $page } of { $of }
library-turn = { $to ->
        [first] First page
        [previous] Previous page
        [next] Next page
       *[last] Last page
    }

library-place = { $number } of { $of }
library-neighbour = { $to ->
        [previous] Previous game
       *[next] Next game
    }
library-play-on = Play on
library-analyse = Analyse
library-review = Review the game
library-details = Details
library-has-notes = Has comments
library-instead = Instead: { $line }
library-cut-short = Only the first { $limit } moves are shown. The download has them all.
library-fen = This position as a FEN
library-tag = { $name ->
        [Event] Event
        [Site] Site
        [Date] Date
        [Round] Round
        [White] White
        [Black] Black
        [Opening] Opening
       *[other] { $name }
    }

library-full = The library keeps up to { $limit } games. Remove a file to import more.
library-long-gap = It has a stretch of some { $limit } MB with no game in it. Split it into parts.
library-color-needs-player = To filter by colour, give a player ("player" or "name").
library-needs-player = The player is missing ("player" or "name").
library-bad-date = "{ $field }" must be a year, a month or a day: 1998, 1998-05 or 1998-05-17.
library-fen-or-pattern = A FEN says it all: it takes no "pattern" or "turn".
library-square-twice = Square { $square } is in the pattern twice.
library-fault-at = Line { $line } of the game: { $cause }
library-one-game = The text must hold just one game. Paste any others into the library by themselves.
library-report = "{ $name }", no. { $number }, has an error and is given back uncorrected. { $fault }
library-report-missing = "{ $name }", no. { $number }, could not be read and its text was not kept. { $fault }

library-encoding = Encoding
library-encoding-guessed = The file does not give its encoding: it was taken to be { $encoding }. Do the names look wrong?
library-change-encoding = Choose another encoding
library-change-encoding-text = The file is imported again and replaces the earlier one. Any corrections that you made to it are lost.
library-file-again = Choose "{ $name }" again
library-change-variant = Correct the variant
library-change-variant-text = Every game of "{ $name }" will be read again. Any that does not fit will have an error, and keep its text.
library-read-again = Read again
library-reread = { $games ->
        [one] 1 game
       *[other] { $games } games
    } read as { $variant }{ $faults ->
        [0] .
       *[other] , { $faults } with errors.
    }
library-mend = Correct
library-mend-label = The game's text
library-mended = Game corrected.
library-cancelled = Import cancelled. Nothing of that file has been kept.
library-duplicates = { $count ->
        [one] 1 game was in the library already, and counts once.
       *[other] { $count } games were in the library already, and count once.
    }
library-downloaded-faults = { $count ->
        [one] 1 game has an error: it comes uncorrected, under a line with % that explains it.
       *[other] { $count } games have errors: they come uncorrected, each under a line with % that explains it.
    }
library-indexing = Games still being indexed: { $amount }.
