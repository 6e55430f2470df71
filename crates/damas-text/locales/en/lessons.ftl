## Learn to play

course-basics = Learn to play
course-basics-lead = Never played? In five minutes you will know all the rules.
lesson-move = Moving
lesson-move-step = The white piece is yours. It is called a man, and takes one step diagonally forward. Tap it, then tap the square at the arrow.
lesson-move-step-done = Men always stay on the dark squares, and never go back.
lesson-move-start = This is how a game begins. White starts: move a man from your front row.
lesson-move-start-done = Now it would be your opponent’s go. You take turns, one piece at a time.
lesson-capture = Capturing
lesson-capture-jump = There is a black man next to yours, with a gap behind it. Jump over it to capture it!
lesson-capture-jump-done = The piece that you jump leaves the board. Capture them all, and you win.
lesson-capture-compulsory = If you can capture, you must. Find which of your men can.
lesson-capture-compulsory-done = Capturing is compulsory: you may not move another piece instead.
lesson-chain = Capturing several
lesson-chain-double = If you can capture again where you land, you keep going! Make both jumps, one after the other.
lesson-chain-double-done = Two men in a single move.
lesson-chain-zigzag = You may turn between jumps. Find the way that captures three men.
lesson-chain-zigzag-done = When there are several ways, the choice is yours.
lesson-crown = Crowning
lesson-crown-far-row = Take a man to the far row, and see what happens.
lesson-crown-far-row-done = Your man is crowned: it has another on top, and now it is a king.
lesson-king = The king
lesson-king-back = A king also takes one step, but it can go backward. Try it.
lesson-king-back-done = A king goes forward and backward. That is why it is worth so much.
lesson-king-capture = A king captures backward and forward. Take two men.
lesson-king-capture-done = One backward and one forward, in the same move.
lesson-block = Winning and blocking
lesson-block-last-piece = Black has only one man left. Win the game!
lesson-block-last-piece-done = Whoever has no pieces left loses.
lesson-block-no-move = There is another way to win: leave your opponent with no move. Fill the gap that it wants to jump into.
lesson-block-no-move-done = The black man is blocked: it can neither step nor jump. You win.
lesson-draw = Draws
lesson-draw-both-blocked = What a traffic jam! Only one of your men can move. Move it.
lesson-draw-both-blocked-done = Now nobody can move: it is a tie, called a draw. It is also a draw when both players agree to one.
lesson-draw-repetition = These kings go to and fro, and never catch each other. Take yours back to where it began.
lesson-draw-repetition-done = The same position three times is a draw, so no game goes on for ever.
lesson-huff = The huff
lesson-huff-remove = Many families play with the huff. A black man could have captured you, and missed it. Tap it to huff it!
lesson-huff-remove-done = Huffed! The piece that does not capture is taken away, and it is still your move.
lesson-huff-demand = They missed it again. Instead of huffing, you can make your opponent capture. Press the button.
lesson-huff-demand-done = Their move is taken back, and they must capture. You could also have let it pass, and simply moved.

## First tactics

course-tactics = First tactics
course-tactics-lead = Keep your men safe, and learn to give one to take two.
lesson-safety = Staying safe
lesson-safety-look = Before you move, see whether you could be captured. Choose the safe step.
lesson-safety-look-done = On the other side, the black man would have jumped you.
lesson-safety-cover = Your man is under attack, and cannot run! Cover its back with another.
lesson-safety-cover-done = No gap behind, no jump. Men that stay together protect each other.
lesson-two-for-one = Two for one
lesson-two-for-one-bait = Your opponent has to capture, and you can use that. Offer one man, then take two.
lesson-two-for-one-bait-done = You gave one and took two. This is called a shot.
lesson-two-for-one-three = Now three for one. Which man do you give away?
lesson-two-for-one-three-done = Whichever way Black captured, the trap was ready.
lesson-fork = The fork
lesson-fork-between = Put your king between two men. Only one can be saved: take the other.
lesson-fork-between-done = Two threats at once: that is a fork.
lesson-trap = Cornering
lesson-trap-edge = On the edge, a man has only one way out. Lie in wait for it, and win.
lesson-trap-edge-done = In draughts nobody may skip a turn: it had to come out, and you were waiting.

## Spanish draughts

course-spanish = Spanish draughts
course-spanish-lead = What is different: the light squares, a king that flies and two laws of capture.
lesson-spanish-king = The flying king
lesson-spanish-king-afar = Here you play on the light squares, and a king sweeps the whole diagonal. Capture from afar.
lesson-spanish-king-afar-done = A king lands on any free square behind its victim.
lesson-spanish-king-turn = Choose where to land, so that you can turn and take the second man too.
lesson-spanish-king-turn-done = If a king can go on capturing, it must land where it can.
lesson-spanish-quantity = The law of quantity
lesson-spanish-quantity-most = Two of your men can capture, but here the choice is not yours: you must take the most pieces.
lesson-spanish-quantity-most-done = Two are more than one. That is the law of quantity.
lesson-spanish-quality = The law of quality
lesson-spanish-quality-king = One piece on each side. When it is a tie, you must take the better one.
lesson-spanish-quality-king-done = When the numbers are equal, you take the king. That is the law of quality.

## International draughts

course-international = International draughts
course-international-lead = What is different: a hundred squares, backward captures, and always the most.
lesson-international-backward = Capturing backward
lesson-international-backward-behind = The board has a hundred squares, and men capture backward too. Look behind you.
lesson-international-backward-behind-done = A man only goes back to capture: its steps are still forward.
lesson-international-backward-passing = You will touch the far row, but there is more to take. Finish the capture.
lesson-international-backward-passing-done = Your man is not crowned: that only happens if it ends its move on the far row.
lesson-international-most = Taking the most
lesson-international-most-men-over-king = One king, or two men? Here only the number counts: you must take the most.
lesson-international-most-men-over-king-done = In this count, a king is worth the same as a man.
lesson-international-king = The flying king
lesson-international-king-turn = A king sweeps the whole diagonal, and captures from afar. Land where you can turn, and take two.
lesson-international-king-turn-done = On a board this big, a king is worth about three men.
