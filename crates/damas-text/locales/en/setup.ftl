home-resume = Resume the game
home-one-screen = Two on this screen
home-friend = Play a friend
home-house-rules = How do you play at home?

setup-new-game = New game
setup-play-on = Play from here
setup-begin = Start
setup-change = Change
setup-against = Against whom?
setup-one-screen = Two on this screen
setup-link = A friend, by link
setup-level = Level
setup-easier = Easier
setup-harder = Harder
setup-colour = Your pieces
setup-random = Random
setup-your-name = Your name
setup-name-of = { $side ->
        [white] White's name
       *[black] Black's name
    }
setup-optional = Optional
setup-handicap = Give a handicap
setup-me = Me
setup-with-handicap = with a handicap
setup-rules = Rules

clock-title = Clock
clock-kind = { $kind ->
        [none] No clock
        [each] Different times
       *[same] With a clock
    }
clock-minutes = { $side ->
        [white] Minutes, White
        [black] Minutes, Black
       *[both] Minutes each
    }
clock-increment = Extra seconds
clock-increment-help = The extra seconds are added to your clock with each move.
clock-pace = { $minutes } min + { $increment } s a move
clock-of = { $side ->
        [white] White's clock
       *[black] Black's clock
    }
clock-pause = Pause
clock-resume = Resume
clock-paused = Clocks paused
clock-adjust = Adjust the clocks

games-title = My games
games-none = You have not played a game yet. Every one is saved here by itself.
games-more = Show more
games-invited = Invitation open
games-delete = Delete
games-delete-named = Delete the game { $title }
games-delete-title = Delete this game?
games-delete-text = “{ $title }” will leave your games, and you will not get it back.
games-deleted = Game deleted.
