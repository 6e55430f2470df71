board-label = Tablero, con las { $side ->
        [black] negras
       *[white] blancas
    } abajo. Muévete con las flechas, elige con Intro y suelta la pieza con Escape.
board-piece = { $piece ->
        [white-king] dama blanca
        [black-man] ficha negra
        [black-king] dama negra
       *[white-man] ficha blanca
    }
board-empty = vacía
board-mark-target = puedes mover aquí
board-mark-obliged = puede comer
board-mark-pickable = se puede elegir
board-mark-lit = señalada
board-done = Listo
board-selected = Has elegido la { $piece } de { $square }.
board-targets = { $count ->
        [0] Ahora no puede moverse.
       *[other] Puede ir a { $squares }.
    }
board-dropped = Has soltado la pieza.
board-hopped = Saltas a { $square }.
board-go-on-or-stop = Sigue comiendo si puedes, o pulsa «Listo».
board-may-stop = Para terminar aquí, pulsa otra vez la casilla o «Listo».
board-hop-by-hop = Salto a salto: toca cada casilla en la que cae tu pieza.
board-must-go-on = Aún puedes comer: sigue saltando.
board-off-square = Solo se juega por las casillas { $shade ->
        [light] claras
       *[dark] oscuras
    }.
board-moved = La { $piece } va de { $from } a { $to }{ $count ->
        [0] .
       *[other] , y come en { $victims }.
    }
board-crowned = Corona: ya es dama.
board-huffed = Soplo: la { $piece } de { $square } sale del tablero.
