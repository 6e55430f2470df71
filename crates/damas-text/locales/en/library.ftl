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
