## The endgame course

endgame-title = Endgames
endgame-lead = A few pieces, against perfect defence. Every lesson deals fresh positions.
endgame-rules = Rules
endgame-preparing = Setting up the ending…
endgame-goal = { $goal ->
        [draw] { $moves ->
            [one] Save the draw: hold for one more move.
           *[other] Save the draw: hold for { $moves } moves.
        }
        [detour] Still won, but no nearer: { $moves ->
            [one] one move to go.
           *[other] { $moves } moves to go.
        }
       *[win] { $moves ->
            [one] Win in one move.
           *[other] Win: it can be done in { $moves } moves.
        }
    }
endgame-slip = { $goal ->
        [draw] { $move } lets the draw slip.
       *[win] { $move } lets the win slip.
    }
endgame-why = { $state ->
        [lost] Now Black wins.
        [too-late] It is now too late: a repetition or the move limit would draw first.
       *[drawn] Now it is a draw.
    }
endgame-reply = They would answer { $move }.
endgame-deal = Another position
endgame-reached = { $how ->
        [held] You saved the draw.
        [quickest] You won in { $moves } moves. It cannot be done in fewer.
       *[won] You won in { $moves } moves. It could be done in { $fewest }.
    }
endgame-error-seed = A seed deals a new position, so it takes no fen and no actions.
endgame-error-pieces = An ending of this course has at most { $limit } pieces.

## Deluxe

lesson-deluxe-ending-opposition = The opposition
lesson-deluxe-ending-king-stops-man = King against man
lesson-deluxe-ending-king-corners-king = Cornering a king
lesson-deluxe-ending-double-corner-refuge = The double corner
lesson-deluxe-ending-two-kings-edge = Two kings against one
lesson-deluxe-ending-two-kings-double-corner = Out of the corner
lesson-deluxe-ending-two-kings-chase = The whole chase
lesson-deluxe-ending-king-and-man = Crown first
lesson-deluxe-ending-three-kings-exchange = Give to finish
lesson-deluxe-ending-king-against-two-men = King against two men
lesson-deluxe-ending-block = Winning by a block
lesson-deluxe-ending-fork-saves = Saved by attack
lesson-deluxe-ending-one-holds-two = One holds two
lesson-deluxe-ending-two-for-one = Two kings for one
lesson-deluxe-ending-exchange-for-opposition = Exchange and win
lesson-deluxe-ending-two-kings-against-king-and-man = Two kings against king and man

## Spanish

lesson-spanish-ending-opposition = The opposition
lesson-spanish-ending-king-stops-man = King against man
lesson-spanish-ending-race = The race
lesson-spanish-ending-man-gets-through = Getting through
lesson-spanish-ending-king-against-two-men = King against two men
lesson-spanish-ending-king-against-three-men = King against three men
lesson-spanish-ending-block = Winning by a block
lesson-spanish-ending-exchange-for-opposition = Exchange and win
lesson-spanish-ending-lone-king-against-two = Alone against two
lesson-spanish-ending-take-the-diagonal = The long diagonal
lesson-spanish-ending-two-kings-trap = The two-king trap
lesson-spanish-ending-corner-trap = Caught in the corner
lesson-spanish-ending-forzosa-blow = The forzosa: the finish
lesson-spanish-ending-forzosa-net = The forzosa: the net
lesson-spanish-ending-forzosa = The whole forzosa
lesson-spanish-ending-third-king = The third king

## International

lesson-international-ending-opposition = The opposition
lesson-international-ending-king-stops-man = King against man
lesson-international-ending-race = The race
lesson-international-ending-man-gets-through = Getting through
lesson-international-ending-king-against-two-men = King against two men
lesson-international-ending-exchange-for-opposition = Exchange and win
lesson-international-ending-two-kings-trap = The two-king trap
lesson-international-ending-king-and-man-trap = A man for bait
lesson-international-ending-lone-king-against-three = Alone against three
lesson-international-ending-three-kings-trap = Three kings against one
lesson-international-ending-king-against-three-men = King against three men

## What each teaches. It must hold for every position that the lesson's pattern deals.

endgame-idea-opposition = Get in front of their man, so that it must move and every step gets it taken.
endgame-idea-short-king-stops-man = Do not let it crown: go after the man and drive it to the edge.
endgame-idea-king-corners-king = Cut it off from the double corners. At the edge it runs out of safe squares.
endgame-idea-double-corner-refuge = Two corners of the board have two squares. Get into one and shuttle: a lone king cannot drive you out.
endgame-idea-two-kings-edge = Their king is near the edge. Bring yours up and take away its exits, one by one.
endgame-idea-two-kings-double-corner = It hides in the double corner. Put a king on the square that it leaves free, and it must come out.
endgame-idea-two-kings-chase = Push it with both kings together. If it reaches the double corner, go in with one and drive it out.
endgame-idea-king-and-man = Escort your man with the king until it crowns. Then it is two kings against one.
endgame-idea-three-kings-exchange = You have kings to spare: giving some up to leave theirs badly placed is the shortest way.
endgame-idea-king-against-two-men = See which of the two is more dangerous, and stop it first. The other will have to move alone.
endgame-idea-block = You need not take them all: whoever cannot move loses. Shut in the man on the edge.
endgame-idea-fork-saves = You are a king down, but theirs are badly placed. Attack now, and win one back.
endgame-idea-one-holds-two = Their two kings are in each other’s way in the corner. Stay in front, and do not let them out together.
endgame-idea-two-for-one = Capturing is compulsory. Offer a king where taking it lines up both of theirs for you.
endgame-idea-exchange-for-opposition = Exchange one man for one, so that the man you keep catches theirs.
endgame-idea-king-and-man-cramped = Their man on the edge is a burden. Hem in their king, until they must move the man or lose a piece.
endgame-idea-flying-king-stops-man = Your king flies. Put it on a diagonal that the man must step on before it crowns.
endgame-idea-race = Crown first, and choose your square well: from there your king must stop their man.
endgame-idea-man-gets-through = To save yourself you must crown. See which diagonals their king can watch, and take the safe way.
endgame-idea-king-against-three-men = Find the diagonal that they must cross, and attack the man that is left without support.
endgame-idea-lone-king-against-two = Two kings win only by a trap. Before you move, see whether they can give you one and then take you.
endgame-idea-take-the-diagonal = Against three kings, take the long diagonal, from corner to corner, and keep it.
endgame-idea-two-kings-trap = Two kings against one usually draw, but this one is badly placed. Make it capture, and wait behind.
endgame-idea-corner-trap = Their king can leave only by the long diagonal. Wait for it in the other corner, where it cannot take you.
endgame-idea-forzosa-blow = The net is spread. Give up what it takes to bring their king to where you can take it.
endgame-idea-forzosa-net = Keep the long diagonal, and place the other two kings so that every square is a trap.
endgame-idea-forzosa = Three kings with the long diagonal beat one, but you have only 12 moves. Spread the net and finish.
endgame-idea-third-king = Guard the long diagonal and crown your man. With three kings, the forzosa begins.
endgame-idea-king-and-man-trap = Their king is badly placed. Make it take one of your pieces, and wait for it with the other.
endgame-idea-lone-king-against-three = Three kings win only by a trap. Before you move, see whether they can give you any and then take you.
endgame-idea-three-kings-trap = On this board three kings win only by a trap. Here there is one: give in order to take.
