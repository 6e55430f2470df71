organiser-menu = Tournaments
organiser-default-event = Tournament of { $date }
organiser-print = Print
organiser-all-seated = No seat is left empty.
organiser-loose-games = { $count ->
        [one] 1 loose game
       *[other] { $count } loose games
    }
organiser-add = Add a game
organiser-create = Create the game
organiser-code = QR
organiser-code-for = QR code for { $name }
organiser-codes = All the codes
organiser-download = Download PDN

tournament-list = Tournaments
tournament-all = All my tournaments
tournament-introduction = { $host ->
        [phone] For a class, a club or a family afternoon. Paste the names, tap who wins each game, and you have the pairings, the standings and the diplomas.
       *[server] For a class, a club or a family afternoon, on real boards or on screens. Paste the names, and you have the pairings, the standings and the diplomas.
    }
tournament-new = New tournament
tournament-name = Name of the tournament
tournament-create = Create and pair
tournament-system-label = System
tournament-system = { $system ->
        [round-robin] Round robin
        [double-round-robin] Double round robin
       *[swiss] Swiss system
    }
tournament-system-explained = { $system ->
        [round-robin] Everybody plays everybody else once.
        [double-round-robin] Everybody plays everybody else twice, once with each colour.
       *[swiss] Nobody is knocked out: each round you play somebody with your score, and never the same opponent twice.
    }
tournament-length = { $system ->
        [swiss] Suggested rounds: { $count }.
       *[other] Rounds: { $count }.
    }
tournament-rounds = Rounds
tournament-more-options = Scoring, tiebreaks and rules
tournament-scoring = Points for a win, a draw and a loss
tournament-terms-explained = The clock is for games on screens. Those that already have tickets keep their rules and clock.
tournament-save = Save

roster-label = Players
roster-placeholder = One name on each line
roster-help = Type the names, or paste a spreadsheet's columns: name and, if you like, rating and group.
roster-duplicates = These look like duplicates: { $names }. Remove one or, if they are two people, add a surname or an initial.
roster-skipped = Not counted as a player: { $lines }
roster-reuse = Or use another tournament's list
tournament-roster-fault = Line { $line }: { $cause }

tournament-player-count = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-not-begun = Not begun
tournament-finished = Finished
tournament-sections = Parts of the tournament
tournament-tab = { $tab ->
        [standings] Standings
        [players] Players
        [live] Live
       *[round] Tables
    }
tournament-trouble = { $trouble ->
        [gone] This tournament has been deleted.
       *[offline] No connection: what you see may be out of date. Trying again…
    }
tournament-earlier-round = Previous round
tournament-later-round = Next round
tournament-board = Table { $board }
tournament-board-more = More for table { $board }
tournament-tap-winner = Tap who won, or “=” for a draw.
tournament-result = { $result ->
        [white] { $white } wins
        [black] { $black } wins
        [white-by-forfeit] { $black } did not turn up
        [black-by-forfeit] { $white } did not turn up
        [double-forfeit] Neither turned up
       *[draw] Draw
    }
tournament-bye = Bye
tournament-rests = { $name } has the bye (+{ $points })
tournament-forfeit-key = * Somebody did not turn up.
tournament-on-screens = On screens: it reports itself
tournament-played-on-screens = Played on screens
tournament-overruled = Overruled. On screen: { $result }
tournament-correct = Correct it
tournament-correct-text = It now says “{ $old }”. Change it to “{ $next }”? Rounds already paired stay as they are.
tournament-record = Record it
tournament-overrule-text = This table has a game on screens. If you record “{ $next }”, that counts, however the game ends.
tournament-clear-result = Clear the result
tournament-restore-result = Let the game on screens count
tournament-results-missing = { $count ->
        [one] 1 result is missing.
       *[other] { $count } results are missing.
    }
tournament-look-at-round = See round { $round }.
tournament-pair = Pair round { $round }
tournament-pair-anyway = Some results are still missing. You can go on, and record them later.
tournament-over = The tournament is over!
tournament-see-standings = See the standings
tournament-swap = Change the pairing
swap-who = Move
swap-with = In exchange for
swap-choice = { $place ->
        [rival] { $name } (swap colours)
        [bye] { $name } (has the bye)
        [none] { $name } (no table)
       *[board] { $name } (table { $board })
    }
swap-explained = Each takes the other's place; whoever has the bye and somebody with no table play each other. Those tables' games on screens are cancelled, and so are their tickets.
swap-confirm = Swap

tournament-tickets = Tickets
tournament-tickets-for-screens = Tickets to play on screens
tournament-play-on-screens = Play this table on screens
tournament-seats = Tickets and seats
tournament-watch-game = See the game
tournament-cancel-game = Cancel the game
tournament-cancel-game-text = The game on screens no longer counts, and its tickets stop working. The table can then play on a board, or with new tickets.
tournament-no-live-games = Nobody is playing on screens this round.
ticket-explained = Each player scans their ticket, and is seated at their game.
ticket-against = against { $name }
ticket-of = Ticket for { $name }
ticket-scan = { $side ->
        [white] Table { $board }, with White. Have them scan the code, or send them the link.
       *[black] Table { $board }, with Black. Have them scan the code, or send them the link.
    }
ticket-show = Show the ticket
ticket-seated = Seat taken
ticket-taken = The ticket for { $name } has been used.
ticket-seat-freed = The organiser has issued a new ticket for your seat. From here you can now only watch.
ticket-renew = Issue a new ticket
ticket-renew-text = For a flat battery or a wrong ticket. The old ticket, and the device that used it, stop working. The game goes on from where it was, and that player's clock stops until they use the new ticket.

player-add = Add players
player-add-confirm = Add
player-late = { $system ->
        [swiss] They join in the next round, with 0 points. For one to play whoever has the bye now, tap “⋯” beside the bye.
       *[other] They join in the next round. Rounds are added as needed for them to play everybody.
    }
player-absences = Will miss
player-absent = { $count ->
        [one] misses round { $rounds }
       *[other] misses rounds { $rounds }
    }
player-withdraw = Withdraws from the tournament
player-away-explained = { $system ->
        [swiss] Whoever is away or withdraws is not paired, and keeps their points. If they have a table this round, record there that they did not turn up.
       *[other] Whoever is away or withdraws forfeits those games, which you can correct if they are played another day. If they have a table this round, record there that they did not turn up.
    }
player-remove = Remove from the list
player-remove-text = { $name } has played no round, and will leave the tournament.
tournament-withdrawn = withdrawn

tournament-standings = Standings
tournament-column-place = Place
tournament-column-name = Name
tournament-column-rating = Rating
tournament-column-group = Group
tournament-column-points = Points
tournament-column-board = Table
tournament-all-groups = Everybody
tiebreak-solkoff = Solkoff
tiebreak-median-solkoff = Median Solkoff
tiebreak-truncated-solkoff = Truncated Solkoff
tiebreak-sonneborn-berger = Sonneborn-Berger
tiebreak-direct-encounter = Direct encounter
tiebreak-wins = Wins
tiebreak-short = { $tiebreak ->
        [solkoff] Sol
        [median-solkoff] Med
        [truncated-solkoff] Tru
        [sonneborn-berger] SB
        [direct-encounter] Dir
       *[wins] Win
    }
tiebreak-explained = { $tiebreak ->
        [solkoff] The sum of your opponents' points.
        [median-solkoff] Your opponents' points, without the best and the worst.
        [truncated-solkoff] Your opponents' points, without the worst.
        [sonneborn-berger] Each opponent's points, times those that you scored against them.
        [direct-encounter] The points among those tied, if they have all met.
       *[wins] The games that you won by playing.
    }
tiebreak-key = On equal points these decide, in order:
tiebreak-order = Tiebreaks, in order
tiebreak-raise = Move { $name } up

tournament-show = Show
tournament-more = More
tournament-public = For the projector and for families
tournament-public-text = This link shows the pairings, the standings and the games. It updates by itself, and can change nothing.
tournament-project = Open on this screen
tournament-settings = Tournament settings
tournament-second-device = Organise from another device
tournament-secret-text = Open this on your other device. Do not project it: whoever has it can change the results.
tournament-renew-link = Cancel this link
tournament-renew-link-text = You get a new link, and other devices can change nothing until they open it.
tournament-link-renewed = This is the new link.
tournament-download-csv = Download the standings (CSV)
tournament-download-pdn = Download the games (PDN)
tournament-undo = Undo round { $round }
tournament-undo-text = { $count ->
        [0] Its pairings are erased, and its games on screens and their tickets are cancelled.
       *[other] Its pairings and its results ({ $count }) are erased, and its games on screens and their tickets are cancelled.
    }
tournament-delete = Delete the tournament
tournament-delete-text = “{ $name }” will be deleted for good, on every device, with its results and its list of players.
tournament-pairings-of = Pairings of round { $round }
tournament-cross-table = Cross-table
tournament-cross-key = { $system ->
        [swiss] For each round: the opponent's number, the colour (w: White, b: Black) and the points scored.
       *[other] Each row gives the points scored against the opponent of each column.
    }
tournament-round-letter = R
tournament-colour-letter = { $side ->
        [white] w
       *[black] b
    }
tournament-bye-short = bye
tournament-diplomas = Diplomas
diploma-for = For
diploma-whose = { $whose ->
        [podium] The top three
        [groups] Three of each group
       *[all] Everybody
    }
diploma-too-early = The tournament is not over: the places may still change.
diploma-title = Diploma
diploma-awarded = awarded to
diploma-merit = { $place ->
        [1] for first place in
        [2] for second place in
        [3] for third place in
       *[other] for taking part in
    }
diploma-score = { $count ->
        [0] Place { $place }
        [1] Place { $place }, with 1 point
       *[other] Place { $place }, with { $points } points
    }
diploma-signature = Signature

tournament-missing = That tournament does not exist, or has been deleted.
tournament-bad-token = This device can only watch the tournament. To change it, ask its organiser for the secret link.
tournament-stale = This has just changed, perhaps on another device, and your change was not saved. See how it stands now, and repeat it if need be.
tournament-untitled = The tournament needs a name.
tournament-no-name = A player's name is missing.
tournament-bad-rating = “{ $text }” is not a rating, which is a number from 0 to 9999.
tournament-duplicate-name = Two players are called “{ $name }”. Remove one, or add a surname or an initial.
tournament-too-many-players = A tournament takes up to { $limit } players.
tournament-too-few-players = At least two players are needed.
tournament-bad-rounds = The rounds must be from { $least } to { $most }.
tournament-repeated-tiebreak = A tiebreak is listed twice.
tournament-already-begun = To change the system, first undo every round.
tournament-no-such-player = The tournament has no such player.
tournament-no-such-board = The tournament has no such round or table.
tournament-already-paired = { $name } is already in a round. Mark them as withdrawn.
tournament-round-unfinished = Table { $board } of round { $round } has no result.
tournament-no-more-rounds = Every round has been paired.
tournament-no-legal-round = Another round cannot be paired without repeating a game or a bye. To end the tournament here, lower the rounds in its settings.
tournament-not-last-round = That can only be done in the last round paired.
tournament-bye-has-no-result = A bye is not a game, nor the result of one.
tournament-has-result = Table { $board } has a result. Clear it before changing the table.
tournament-nothing-to-swap = Choose two different players, at least one with a place in this round.
tournament-already-met = { $one } and { $other } have already met.
tournament-second-bye = { $name } has already had a bye.
