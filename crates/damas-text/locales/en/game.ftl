game-computer = The computer
game-you = You
game-opponent = Your opponent
game-player-number = Player { $number }
game-level = Level { $level } · { $name }
game-level-name = { $level ->
        [1] First steps
        [2] Very easy
        [3] Easy
        [4] Gentle
        [5] Normal
        [6] Seasoned
        [7] Hard
        [8] Club player
        [9] Expert
       *[10] Full strength
    }
game-wins = { $count ->
        [one] 1 game won
       *[other] { $count } games won
    }
game-captured = { $count ->
        [one] 1 piece captured
       *[other] { $count } pieces captured
    }

game-your-turn = Your turn
game-side-to-move = { $side ->
        [white] White to move
       *[black] Black to move
    }
game-name-to-move = { $name } to move
game-computer-thinks = { $name } is thinking…
game-how-to-move = Drag a piece, or tap it and then its square.
game-clock-waits = The clock starts with the first move.
game-opens = Rematch: { $name } starts.
game-premove = Premove: from { $from } to { $to }.
game-premove-dropped = Your premove no longer fits.
game-must-capture = You must capture: it is compulsory.
game-hint = { $kind ->
        [huff] Hint: huff this piece
        [demand] Hint: make them capture
       *[move] Hint: follow the arrow
    }
game-offline = No connection. Reconnecting…
game-offline-detail = If you move, it will be sent once you are back.
game-offline-sending = Your move will be sent once you are back.
game-delete-resigns = “{ $title }” is still in play. Deleting it resigns, unless you also have it on another device.
game-gone = This game has been deleted.

game-offence = A capture was missed!
game-side-decides = { $side ->
        [white] White decides.
       *[black] Black decides.
    }
game-name-decides = { $name } decides.
game-huff = Huff
game-demand = Make them take
game-let-pass = Let it pass
game-huff-which = Tap the piece that you want to huff
game-now-move = You have huffed. Now move.
game-was-huffed = You lost a { $role ->
        [king] king
       *[man] piece
    } to the huff for not capturing with it.
game-was-demanded = You are made to capture: play your move again.

game-moves = Moves
game-no-moves = No moves yet
game-step-huff = huff { $square }
game-step-demand = capture!
game-to-first = Go to the start
game-to-previous = Previous move
game-to-next = Next move
game-to-last = Go to the last move
game-looking-back = You are looking back
game-back-to-play = Back to the game
game-back-to-end = Back to the end

game-tool-hint = Hint
game-tool-undo = Undo
game-tool-flip = Flip
game-tool-draw = Draw
game-tool-resign = Resign
game-tool-more = More
game-this-game = This game
game-its-rules = See its rules
game-draw-title = Offer a draw?
game-draw-text = If your opponent accepts, the game ends with no winner.
game-draw-confirm = Offer a draw
game-resign-title = Do you resign?
game-resign-who = Who resigns?
game-resign-text = Whoever resigns loses the game.
game-resign-confirm = I resign
game-side-resigns = { $side ->
        [white] White
       *[black] Black
    }
game-keep-playing = Keep playing

game-accept = Accept
game-decline = No, thanks
game-draw-asked = { $who ->
        [name] { $name } offers a draw
        [white] White offers a draw
        [black] Black offers a draw
       *[opponent] Your opponent offers a draw
    }
game-takeback-asked = { $who ->
        [name] { $name } asks to take a move back
        [white] White asks to take a move back
        [black] Black asks to take a move back
       *[opponent] Your opponent asks to take a move back
    }
game-draw-offered = You have offered a draw.
game-draw-declined = Draw declined: the game goes on.
game-takeback-offered = You have asked to take back { $reply ->
        [yes] your move and the reply.
       *[no] your move.
    }
game-takeback-with-reply = Your reply will be taken back too.
game-takeback-or-huff = They missed a capture: say no to huff.
game-takeback-effect = If you accept, they will play another instead.
game-draw-effect = If you accept, the game ends with no winner.
game-answer-with = { $offer }: press “{ $tool }”.
game-takeback-declined = The move stands.
game-takeback-accepted = Move taken back.

game-you-win = You won!
game-name-wins = { $name } wins
game-side-wins = { $side ->
        [white] White wins
       *[black] Black wins
    }
game-drawn = Draw
game-score = Score
game-see-board = See the board
game-rematch = Rematch
game-to-rematch = Go to the rematch
game-rematch-asked = Your opponent wants a rematch.
game-rematch-waiting = Waiting for your opponent to accept.
game-rematch-refused = Your opponent does not want a rematch.
