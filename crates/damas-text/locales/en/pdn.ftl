pdn-at = Game { $game }, line { $line }: { $cause }
pdn-illegal = move { $number }, { $text } ({ $variant }). { $cause }
pdn-no-such-move = No legal move fits.
pdn-binary = This is not text, so it cannot be PDN. If it is an archive, unpack it first; if it is UTF-16, choose the encoding UTF-16LE.
pdn-no-games = There is no PDN game or FEN position in this text.
pdn-too-long = the game is longer than { $limit } bytes.
pdn-too-many-tags = the game has more than { $limit } tags.
pdn-too-many-items = the game has more than { $limit } moves and comments.
pdn-too-deep = variations are nested more than { $limit } deep.
pdn-too-ambiguous = ambiguous or doubtful moves are not settled in { $limit } tries. Write captures with their whole route.
pdn-unclosed-comment = a comment opens and never closes.
pdn-unclosed-variation = a parenthesis opens and never closes.
pdn-bad-tag = "{ $text }" is not a tag such as [Event "name"].
pdn-unreadable = "{ $text }" is not a move.
pdn-unknown-game-type = GameType "{ $text }" is not a game that this program knows.

pdn-variant-assumed = Nothing settles the variant: { $variant } is assumed, though it could be { $others }.
pdn-variant-differs = Read as { $variant }, since it does not fit { $usual } as the rest of the file does.
pdn-turn-assumed = The FEN does not say who is to move: { $side ->
        [white] White
       *[black] Black
    } is assumed.
pdn-route-assumed = Line { $line }: { $text } fits several captures that come to the same; it is read as { $route }.
pdn-text-kept = Line { $line }: "{ $text }" is not a move, and is kept as a comment.
pdn-variation-kept = Line { $line }: a variation cannot be played, and is kept as a comment.
pdn-score-assumed = Line { $line }: { $text } is not a legal move, and is taken for the score.
pdn-moves-missing = Line { $line }: dashes stand for moves that were not recorded.
pdn-tag-kept = Line { $line }: "{ $text }" cannot be read as a tag, and is kept as a comment.
pdn-result-overruled = The result is written "{ $text }", but on the board { $result ->
        [white] White has won
        [black] Black has won
       *[draw] it is a draw
    }, and that stands.
pdn-results-differ = The game gives two results, "{ $taken }" and "{ $other }". The first is taken, and both are kept.
pdn-encoding-assumed = The file does not name its encoding: { $encoding } is assumed. Check the names.
pdn-letters-lost = Some letters are not in { $encoding }, and could not be read.

pdn-remark = Game { $game }: { $remark }
pdn-settle-variant = Use --variant to settle it.
pdn-settle-encoding = Use --encoding to choose another encoding.
pdn-standard-input = standard input
pdn-needs-file = The PDN file is missing. Give its name, or "-" to read standard input.
pdn-unknown-encoding = There is no encoding named "{ $name }". Some that exist: utf-8, windows-1250, windows-1251, koi8-r.
pdn-checked = Game { $game }: { $variant }, { $plies ->
        [one] { $plies } ply
       *[other] { $plies } plies
    }, { $fen }
pdn-summary = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $faults ->
        [0] no errors
       *[other] { $faults } with errors
    }.
pdn-left-out = { $count ->
        [one] { $count } game has errors, and is left out.
       *[other] { $count } games have errors, and are left out.
    }
pdn-exporting = Exporting
pdn-nothing-to-export = No games are stored in "{ $folder }".
pdn-computer = The computer, level { $level }

help-pdn = Check and convert game files (PDN)
help-pdn-check = Replay every game of a file, and report those with errors
help-pdn-check-examples =
    damas pdn check tournament.pdn
    damas pdn check problems.pdn --variant spanish --json
help-pdn-convert = Rewrite games as clean PDN 3.0, in UTF-8
help-pdn-convert-arg-files = PDN files; with none or "-", standard input
help-pdn-convert-examples =
    damas pdn convert old.pdn --output clean.pdn
    damas pdn convert round1.pdn round2.pdn > tournament.pdn
help-export = Write every stored game as PDN
help-export-arg-played = Only the games played here, without those imported into the library
help-export-examples =
    damas export --output my-games.pdn
    damas export --played
help-arg-pdn-file = PDN file; with "-", standard input
help-arg-pdn-output = A new file to write to, instead of standard output
help-arg-encoding = The file's encoding, if the guess is wrong: windows-1250, koi8-r…
