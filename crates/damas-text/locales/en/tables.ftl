help-tables = Build endgame tables, or look a position up in them
help-tables-build = Build the endgame tables of a variant. An interrupted build goes on from its last file
help-tables-build-arg-pieces = The most pieces on the board: up to 7 in Deluxe and English, 6 in Spanish, 5 in International
help-tables-build-examples =
    damas tables build
    damas tables build --pieces 6
    damas tables build --variant spanish --pieces 5
help-tables-probe = Print the exact result of an ending, without move limits
help-tables-probe-arg-pieces = Allow tables of up to this many pieces, and build them if they are missing
help-tables-probe-examples =
    damas tables probe --fen W:WK1,K2:BK32
    damas tables probe --variant international --fen W:W33,46:B4,5 --json

tables-building = Building endgame tables
tables-progress = Building endgame tables: { $percent }%
tables-damaged = { $file } is damaged or of another version, and will be built again.
tables-page-damaged = The table for this position is damaged. Mend it with "damas tables build --pieces { $pieces }" and the same rules.
tables-unsaved = Cannot write { $file }: { $cause }. The tables will not be kept.
tables-ready = The tables of up to { $pieces } pieces are ready in { $folder } ({ $megabytes } MB).
tables-too-many-pieces = Tables for these rules have at most { $most } pieces.
tables-beyond-any = The position has { $pieces } pieces, and tables for these rules have at most { $most }. Give an ending with --fen.
tables-beyond-option = The position has { $pieces } pieces, more than --pieces { $most } allows.
tables-not-built = The position has { $pieces } pieces, and the tables at hand reach { $most }. Add --pieces { $pieces } to build the rest.
tables-draw = Draw
tables-win = { $winner ->
        [white] White
       *[black] Black
    } wins
tables-win-in = { $winner ->
        [white] White
       *[black] Black
    } wins in { $plies ->
        [one] 1 ply
       *[other] { $plies } plies
    }
tables-too-slow = In a game it is a draw: the variant's move limit comes first.
