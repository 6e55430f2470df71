board-label = Board, with { $side ->
        [black] Black
       *[white] White
    } at the bottom. Move with the arrow keys, choose with Enter and put the piece back with Escape.
board-piece = { $piece ->
        [white-king] white king
        [black-man] black man
        [black-king] black king
       *[white-man] white man
    }
board-empty = empty
board-mark-target = you can move here
board-mark-obliged = can capture
board-mark-pickable = can be chosen
board-mark-lit = highlighted
board-done = Done
board-selected = You chose the { $piece } on { $square }.
board-targets = { $count ->
        [0] It cannot move now.
       *[other] It can go to { $squares }.
    }
board-dropped = You put the piece back.
board-hopped = You jump to { $square }.
board-go-on-or-stop = Jump again if you can, or press “Done”.
board-may-stop = To finish here, press the square again, or “Done”.
board-hop-by-hop = One jump at a time: tap each square that your piece lands on.
board-must-go-on = There is more to capture: keep jumping.
board-off-square = Only the { $shade ->
        [light] light
       *[dark] dark
    } squares are played on.
board-moved = The { $piece } goes from { $from } to { $to }{ $count ->
        [0] .
       *[other] , capturing on { $victims }.
    }
board-crowned = It is crowned.
board-huffed = Huff: the { $piece } on { $square } leaves the board.
