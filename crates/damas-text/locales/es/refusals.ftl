list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-more = { $first } y { $count } más

## Illegal actions. Each names its squares, since there may be no board to light them on.

refusal-unreadable = «{ $text }» no es una jugada. Escríbela como 10-14, f3-e4 o 1x10x19.
refusal-too-long = Una jugada pasa como mucho por { $limit } casillas.
refusal-game-over = La partida ya ha terminado.
refusal-empty-square = La casilla { $square } está vacía. Mueven las { $turn ->
        [white] blancas
       *[black] negras
    }.
refusal-not-your-piece = La { $role ->
        [man] ficha
        [king] dama
       *[any] pieza
    } de la casilla { $square } es del rival: mueven las { $turn ->
        [white] blancas
       *[black] negras
    }.
refusal-must-capture = Comer es obligatorio: te toca comer con { $count ->
        [one] esta { $role ->
            [man] ficha
            [king] dama
           *[any] pieza
        }
       *[other] una de estas { $role ->
            [man] fichas
            [king] damas
           *[any] piezas
        }
    } (casilla { $squares }).
refusal-capture-unfinished = Hay que seguir comiendo: la { $role ->
        [man] ficha
        [king] dama
       *[any] pieza
    } que sale de { $piece } aún puede saltar desde { $square }.
refusal-must-land-to-go-on = La dama de la casilla { $piece } debe caer donde pueda seguir comiendo: en { $squares }.
refusal-most-pieces = Ley de la cantidad: debes comer el mayor número de fichas ({ $moves }).
refusal-most-kings = Ley de la calidad: debes comer la dama, o cuantas más damas puedas ({ $moves }).
refusal-with-king = La dama tiene preferencia: debes comer con ella ({ $moves }).
refusal-kings-earliest = Entre capturas iguales, debes elegir la que come antes una dama ({ $moves }).
refusal-highest-value = Ley del mayor valor: debes hacer la captura que más vale, y una dama vale casi dos fichas ({ $moves }).
refusal-occupied = La casilla { $square } está ocupada.
refusal-man-moves-forward = Solo las damas retroceden: la ficha de la casilla { $piece } no puede ir hacia atrás.
refusal-man-captures-forward = Con estas reglas, la ficha de la casilla { $piece } no puede comer hacia atrás.
refusal-man-cannot-take-king = Con estas reglas, una ficha no puede comer a una dama (casilla { $piece }).
refusal-king-does-not-fly = Con estas reglas la dama no vuela: la de la casilla { $piece } no llega tan lejos.
refusal-king-lands-behind-victim = La dama de la casilla { $piece } debe caer justo detrás de la pieza que come.
refusal-king-must-rest = La dama de la casilla { $piece } ya se ha movido tres veces seguidas: mueve otra pieza.
refusal-nothing-to-capture = No hay nada que comer entre { $piece } y { $square }.
refusal-own-piece-in-the-way = No puedes saltar por encima de tus propias piezas (casilla { $square }).
refusal-two-in-a-row = No se pueden saltar dos piezas seguidas ({ $first } y { $second }): hace falta una casilla libre entre ellas.
refusal-unreachable = La { $role ->
        [man] ficha
        [king] dama
       *[any] pieza
    } de la casilla { $piece } no puede ir así a la casilla { $square }.
refusal-ambiguous = Hay varias capturas así. Indica el camino completo: { $moves }.
refusal-huff-not-in-force = Con estas reglas no se sopla ni se obliga a comer (eso es capture=huff).
refusal-no-offence = En la última jugada no se dejó nada sin comer.
refusal-not-a-culprit = En la casilla { $square } no hay nada que soplar. Puedes soplar la { $role ->
        [man] ficha
        [king] dama
       *[any] pieza
    } de la casilla { $squares }.
refusal-too-many-routes = La posición tiene demasiadas formas de comer (el límite es { $limit }).
refusal-other = Las reglas no lo permiten ({ $detail }).

## Squares

refusal-square-unreadable = «{ $text }» no es una casilla.
refusal-square-off-board = La casilla { $square } no existe en este tablero, que va de la 1 a la { $last }.
refusal-square-not-played-on = En la casilla { $square } no se juega: es del otro color.

## Positions

fen-invalid = El FEN no es válido. { $cause }
fen-too-long = Puede ocupar { $limit } bytes como mucho.
fen-turn = Debe empezar por el bando que mueve, W o B, como en W:W1,K14:B19,32, y no por «{ $text }».
fen-section = «{ $text }» no es una lista de fichas, que empieza por W o B.
fen-side-twice = Las fichas { $side ->
        [white] blancas
       *[black] negras
    } aparecen dos veces.
fen-range = «{ $text }» no es un intervalo de casillas como 1-12.
fen-no-pieces = No hay ninguna ficha en el tablero.
fen-square-twice = La casilla { $square } aparece dos veces.
fen-uncrowned-man = La ficha de la casilla { $square } está en la fila donde corona: tendría que ser una dama.

## Variants and house rules

refusal-unknown-variant = No existe la variante «{ $name }».
refusal-unknown-rule = No existe la regla «{ $name }».
refusal-unknown-value = La regla { $rule } no puede valer «{ $name }».
refusal-fixed-board = En la variante { $variant } se come en horizontal y en vertical, y solo se juega en su propio tablero.
refusal-kings-never-move = La variante { $variant } acaba con la primera dama, así que ninguna llega a moverse.
refusal-capture-must-be-compulsory = En la variante { $variant } se gana obligando al rival a comer, así que comer tiene que ser obligatorio.
