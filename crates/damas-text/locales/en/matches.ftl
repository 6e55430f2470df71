help-match = Plays two engines or levels against each other, and gives the first one's score
help-match-arg-first = level:N, shipped (full strength), random or hub:COMMAND; after commas, keys such as time-ms=50 or hash=64
help-match-arg-second = Its opponent, written alike
help-match-arg-time-ms = Milliseconds a move
help-match-arg-nodes = Positions a move
help-match-arg-depth = Plies to search for each move
help-match-arg-ballots = Begins from the 174 English three-move ballots
help-match-arg-pairs = How many openings are played, each with both colours (150)
help-match-arg-seed = Decides the random openings
help-match-arg-opening-plies = The random moves in each opening
help-match-arg-sprt = Stops once the first player's lead is shown to be nearer one Elo than the other, as in 0,10
help-match-arg-results = Keeps each pair of games there, and plays only those that it lacks
help-arg-pdn = A new file to write the games to
help-match-arg-concurrency = How many games are played at once (1)
help-match-examples =
    damas match level:3 level:2 --pairs 20 --pdn games.pdn
    damas match shipped "hub:./other hub" --variant international --time-ms 100
help-value-player = PLAYER
help-value-opponent = OPPONENT
help-value-address = ADDRESS
help-value-role = ROLE
match-playing = Playing
match-verdict = { $verdict ->
        [passed] passed
        [failed] failed
       *[undecided] undecided
    }
match-pairs = Pairs worth 0, ½, 1, 1½ and 2 points: { $counts }
match-endings = Endings: { $counts }
match-usage = { $player }: { $moves } moves in { $seconds } s; faults: { $faults }
match-speed = { $speed } M nodes/s
match-pairs-missing = Pairs of games that could not be played: { $count }.
match-no-such-kind = "{ $text }" is no player. Use level:N, shipped, handwritten, net:FILE, random or hub:COMMAND.
match-key-form = "{ $text }" is not KEY=VALUE.
match-bad-sprt = --sprt takes two leads in Elo, the lower first, as in 0,10.
match-bad-ballots = There are { $count } ballots, and they are for --variant english with no house rules.
match-no-more-openings = There are no more level openings: raise --opening-plies.
match-cannot-start = Cannot start "{ $player }". { $cause }
match-no-limit = Give --time-ms, --nodes or --depth.
match-not-a-network = The file is not a network.
match-no-such-key = It has no parameter "{ $name }".
match-no-tables = Tables of { $pieces } pieces cannot be built for these rules.
match-empty-command = The command is empty.
match-player-failed = Opening { $opening }: "{ $player }" failed. { $cause }
match-at-position = At { $fen }: { $cause }
match-engine-ended = The engine has ended.
match-engine-said = The engine says: { $text }
match-engine-silent = The engine did not answer "{ $awaited }" within { $seconds } s.
match-illegal-move = "{ $move }" is not a legal move.
match-results-in-use = Another match is using { $path }.
match-results-other = { $path } holds another match: { $found }
match-results-damaged = { $path }, line { $line }: not a pair of games.
match-results-illegal = The saved games of opening { $opening } have an illegal move.

help-dxp = Plays International draughts against another program, over DXP
help-dxp-arg-connect = Connects to that host, port or HOST:PORT (127.0.0.1:27531)
help-dxp-arg-listen = Waits there for a connection, as it does anyway (127.0.0.1:27531)
help-dxp-arg-stay = After one connection, waits for another
help-dxp-arg-role = Whether it proposes the games (initiator) or accepts them (follower); without it, whoever connects proposes
help-dxp-arg-games = Games to propose, with alternating colours
help-dxp-arg-side = Its colour in the first
help-dxp-arg-minutes = Minutes for each side (1)
help-dxp-arg-moves = Moves after which the game is stopped; with 0, to its end
help-dxp-arg-fen = A starting position, played with both colours; may be repeated
help-dxp-arg-level = A level from 1 to 10; without it, full strength
help-dxp-arg-time-ms = The most milliseconds a move
help-dxp-arg-threads = Number of search threads
help-dxp-arg-hash = Megabytes for remembering positions
help-dxp-arg-tables = Pieces in the endgame tables; with 0, none
help-dxp-examples =
    damas dxp --pdn games.pdn
    damas dxp --connect 27531 --games 10 --minutes 2
dxp-follower-proposes = --games, --side, --minutes, --moves and --fen are the initiator's to choose: add --role initiator.
dxp-bad-minutes = DXP takes whole minutes, or one decimal below 10.
dxp-listening = Waiting for another program at { $address }
dxp-no-connection = No connection at { $address }: { $cause }
dxp-nobody-listens = no program is waiting there.
dxp-port-taken = another program has that port.
dxp-no-more-games = The other program wants no more games.
dxp-ending = { $reason ->
        [claim] (as the opponent claims)
        [resignation] (the opponent resigns)
        [unfinished] (unfinished)
       *[other] (by the rules)
    }
dxp-score = Damas: +{ $wins } ={ $draws } -{ $losses }; with no result: { $unfinished }
dxp-closed = The other program closed the connection.
dxp-silent = The other program has not answered for { $seconds } s.
dxp-cut = The message "{ $text }" was cut off: its closing zero byte never came.
dxp-too-long = A message is longer than { $limit } bytes.
dxp-bad-message = The message "{ $text }" cannot be read. { $cause }
dxp-unknown-kind = It does not begin with R, A, M, E, B, K or C.
dxp-short = It stops short, after { $length } characters.
dxp-bad-field = Something is wrong at character { $column }.
dxp-bad-version = Only version 01 is spoken.
dxp-unexpected = The message "{ $text }" came out of turn.
dxp-illegal-move = The move { $move } is not legal in { $fen }.
dxp-refused = The other program refuses the game, with code { $code }.
