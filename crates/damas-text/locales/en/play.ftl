## The command

help-play = Play in the terminal, against the computer or between two
help-play-arg-level = The computer's level, from 1 to 10
help-play-arg-side = Your colour; without it, you play the side that starts
help-play-arg-two-players = Two people at one keyboard
help-play-arg-clock = Clock: minutes for each side, plus seconds a move, such as 5+3
help-play-arg-resume = Go on with the last unfinished game, or the one with this ID
help-play-arg-list = List the terminal's games
help-play-arg-lines = Play line by line, for screen readers
help-play-examples =
    damas play --level 5 --side black
    damas play --variant spanish --two-players --clock 5+3
    damas play --rule capture=huff --rule kings=flying
    damas play --resume
    echo 10-14 | damas play --level 1
help-value-side = COLOUR
play-clock-form = "{ $text }" is not a clock. Give the minutes and the seconds a move, such as 5+3 (up to 30 days).
play-long-line = A line may have at most { $limit } bytes.
play-no-games = You have not played in the terminal yet.
play-no-such-game = There is no game "{ $id }". "damas play --list" lists them.
play-nothing-to-resume = There is no unfinished game. "damas play" starts one.
play-saved = The game is saved. To go on: damas play --resume { $id }
play-unsaved = This game will not be saved. { $cause }
play-plies = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }

## Orders: the button's label, then other words that may be typed

play-order-help = Help
play-order-hint = Hint
play-order-undo = Undo
play-order-flip = Flip
play-order-offer-draw = Draw
play-order-resign = Resign
play-order-accept-draw = Accept, yes, y
play-order-decline-draw = Decline, no, n
play-order-huff = Huff
play-order-demand = Demand the capture
play-order-let-pass = Let it pass, pass
play-order-done = Done
play-order-pause = Pause
play-order-resume = Resume
play-order-rematch = Rematch
play-order-board = Board
play-order-moves = Moves
play-order-rules = Rules
play-order-numbers = Numbers
play-order-quit = Quit, q, exit

## The game in words

play-you = You
play-computer = Computer, level { $level }
play-turn = { $side ->
        [white] White
       *[black] Black
    } to move.
play-thinking = The computer is thinking…
play-paused = The clock is paused.
play-moved = { $side ->
        [white] White
       *[black] Black
    } plays { $move }{ $taken ->
        [0] {""}
        [one] {" "}and takes one piece
       *[other] {" "}and takes { $taken } pieces
    }.{ $crowns ->
        [yes] {" "}A king!
       *[no] {""}
    }
play-huffed = { $side ->
        [white] White
       *[black] Black
    } huffs the piece on { $square }.
play-demanded = { $side ->
        [white] White
       *[black] Black
    } demands the capture: the move is taken back.
play-must-capture-now = { $side ->
        [white] White
       *[black] Black
    } must now capture.
play-offence = { $side ->
        [white] White
       *[black] Black
    } missed a capture! You may huff ({ $squares }), demand it, or let it pass.
play-huff-notation = huff { $square }
play-demand-notation = demand
play-choose-culprit = Choose which piece to huff: point at it, or type "huff" and its square.
play-let-pass = To let it pass, make your move.
play-draw-offered = { $side ->
        [white] White
       *[black] Black
    } offers a draw. Accept or decline?
play-draw-declined = { $side ->
        [white] White
       *[black] Black
    } declines the draw.
play-undone = Move undone.
play-hint = Hint: { $action }
play-not-over = The game is not over yet.
play-rematch = The rematch begins.
play-series = Score: White { $white }, Black { $black }, drawn { $draws }.
play-king-on = king on { $square }

## The full screen

play-welcome = Move with the mouse or the arrow keys, or type a move.
play-too-small = The window is too small: enlarge it, or press q to quit.
play-stuck = That piece cannot move now.
play-hop-by-hop = Capture hop by hop: choose each square that you land on.
play-go-on = Go on capturing.
play-may-stop = Go on if you wish and can; to finish, choose that square again, or Done.
play-confirm-resign = Do you really resign?
play-looking-back = You are looking back. End returns to the game.
play-any-key = Press any key
play-wins = { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
play-taken = { $count } taken
play-help-screen =
    Mouse      Click a piece and then its target, or drag it.
    Arrows     Move the cursor; Enter or Space chooses the square.
    Keyboard   Type a move (10-14, f3-e4, 1x10x19) and press Enter.
    Esc        Puts the piece down, and clears what you typed.
    PgUp PgDn  Step through the moves, as the mouse wheel does.
    q, Ctrl-C  Quit. Every move is saved: damas play --resume

    A multiple capture is made hop by hop. Where the rules let you stop, choose the last square again, or Done.

    Every button can be clicked, pressed by its F key, or typed: "hint", "undo", "huff 14"… Besides, "moves" lists the legal ones, and "numbers" shows or hides those of the squares.

    Choose the game with --variant, --rule, --level, --two-players and --clock: damas play --help

## Line by line

play-greeting = Damas Gigantes Deluxe: { $title }. Type a move, or "help".
play-help-lines =
    Type one move a line, such as 10-14, f3-e4 or 1x10x19, or one of these words:
    board, moves, rules, hint, undo, draw, accept, decline, resign, rematch, pause, resume, quit.
    Under the huff: huff SQUARE, demand; to let it pass, make your move.
