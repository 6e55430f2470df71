## damas library

help-library = Import games, explore their openings and search them
help-library-examples =
    damas library import club.pdn
    damas library explore --variant international 32-28
    damas library search --name Tinsley --color black
help-library-arg-browser = The browser whose library is used; without it, yours on this computer
help-library-import = Add PDN files to the library
help-library-import-examples =
    damas library import club.pdn liga.pdn
    damas library import --encoding koi8-r --variant russian base.pdn
help-library-list = List the imported files
help-library-list-examples = damas library list --json
help-library-remove = Remove an imported file from the library
help-library-remove-arg-import = Its id, which "damas library list" gives
help-library-remove-examples = damas library remove wYRzBLjd1kyemF2vHF6HgU
help-library-explore = Show what was played in a position, and how it went
help-library-explore-arg-actions = The moves that lead to the position
help-library-explore-examples =
    damas library explore --variant english 11-15 23-19
    damas library explore --variant english --player tinsley --color black --from 1980
help-library-search = Find games by their tags, a position, a pattern or material
help-library-search-examples =
    damas library search --player tinsley --sort newest
    damas library search --variant international --white 27,28 --black 23,24 --empty 29 --swap
    damas library search --white-men 0 --white-kings 3 --black-men 0 --black-kings 2
help-library-search-arg-fen = This exact position, at any ply
help-library-search-arg-white = Squares with White's pieces, such as 14,K19 (K is a king)
help-library-search-arg-black = Squares with Black's pieces
help-library-search-arg-empty = Empty squares
help-library-search-arg-white-men = Exactly so many white men
help-library-search-arg-white-kings = Exactly so many white kings
help-library-search-arg-black-men = Exactly so many black men
help-library-search-arg-black-kings = Exactly so many black kings
help-library-search-arg-turn = Who is to move in that position
help-library-search-arg-swap = Also with the colours swapped
help-library-search-arg-sort = The order: by date or by length
help-library-search-arg-offset = How many games to skip
help-library-search-arg-limit = How many games to show, up to 100
help-arg-own-games = Use the games played here, and not those imported
help-arg-one-import = Only those of one imported file
help-arg-player-words = Words of the players' names
help-arg-player-name = One player's whole name
help-arg-player-color = That player's colour
help-arg-event-words = Words of the event's name
help-arg-game-result = Only games with this result
help-arg-from-date = From this year, month or day: 1998, 1998-05, 1998-05-17
help-arg-to-date = Up to and including this year, month or day
help-value-date = DATE
help-value-squares = SQUARES
help-value-result = RESULT
help-value-order = ORDER

shelf-import = { $id }  { $name }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $faults } with errors, { $duplicates ->
        [one] 1 duplicate
       *[other] { $duplicates } duplicates
    }
shelf-encoding = The encoding was taken to be { $encoding }. If names look wrong, remove the file and import it with --encoding.
shelf-interrupted = The import was interrupted. Nothing of this file has been kept.
shelf-no-such-import = The library has no file "{ $id }". "damas library list" lists them.
shelf-indexing = Preparing the index
shelf-removing = Removing
shelf-unexplored = No game of { $variant } reaches this position. For another variant, use --variant.
shelf-column = { $column ->
        [move] Move
        [games] Games
        [white] White
        [draws] Draws
        [black] Black
       *[other] Total
    }
shelf-at-ply = { $ply ->
        [one] after 1 ply
       *[other] after { $ply } plies
    }
