## The endgame course

endgame-title = Finales
endgame-lead = Con pocas piezas, contra una defensa perfecta. Cada lección reparte posiciones nuevas.
endgame-rules = Reglas
endgame-preparing = Preparando el final…
endgame-goal = { $goal ->
        [draw] { $moves ->
            [one] Salva las tablas: aguanta una jugada más.
           *[other] Salva las tablas: aguanta { $moves } jugadas.
        }
        [detour] Sigue ganada, pero no has avanzado: { $moves ->
            [one] falta una jugada.
           *[other] faltan { $moves } jugadas.
        }
       *[win] { $moves ->
            [one] Gana en una jugada.
           *[other] Gana: se puede en { $moves } jugadas.
        }
    }
endgame-slip = { $goal ->
        [draw] Con { $move } se escapan las tablas.
       *[win] Con { $move } se escapa la victoria.
    }
endgame-why = { $state ->
        [lost] Ahora ganan las negras.
        [too-late] Ya no llegas a tiempo: antes habría tablas por repetición o por el límite de jugadas.
       *[drawn] Ahora son tablas.
    }
endgame-reply = Responderían { $move }.
endgame-deal = Otra posición
endgame-reached = { $how ->
        [held] Has salvado las tablas.
        [quickest] Has ganado en { $moves } jugadas. No se puede en menos.
       *[won] Has ganado en { $moves } jugadas. Se podía en { $fewest }.
    }
endgame-error-seed = Con seed se reparte una posición nueva: no lleva fen ni actions.
endgame-error-pieces = Un final de este curso tiene como mucho { $limit } piezas.

## Deluxe

lesson-deluxe-ending-opposition = La oposición
lesson-deluxe-ending-king-stops-man = Dama contra ficha
lesson-deluxe-ending-king-corners-king = Acorralar a una dama
lesson-deluxe-ending-double-corner-refuge = El rincón doble
lesson-deluxe-ending-two-kings-edge = Dos damas contra una
lesson-deluxe-ending-two-kings-double-corner = Sacarla del rincón
lesson-deluxe-ending-two-kings-chase = La persecución entera
lesson-deluxe-ending-king-and-man = Primero, coronar
lesson-deluxe-ending-three-kings-exchange = Entregar para acabar
lesson-deluxe-ending-king-against-two-men = Dama contra dos fichas
lesson-deluxe-ending-block = Ganar por bloqueo
lesson-deluxe-ending-fork-saves = Salvarse atacando
lesson-deluxe-ending-one-holds-two = Una sujeta a dos
lesson-deluxe-ending-two-for-one = Dos damas por una
lesson-deluxe-ending-exchange-for-opposition = Cambiar y ganar
lesson-deluxe-ending-two-kings-against-king-and-man = Dos damas contra dama y ficha

## Spanish

lesson-spanish-ending-opposition = La oposición
lesson-spanish-ending-king-stops-man = Dama contra ficha
lesson-spanish-ending-race = La carrera
lesson-spanish-ending-man-gets-through = Llegar a coronar
lesson-spanish-ending-king-against-two-men = Dama contra dos fichas
lesson-spanish-ending-king-against-three-men = Dama contra tres fichas
lesson-spanish-ending-block = Ganar por bloqueo
lesson-spanish-ending-exchange-for-opposition = Cambiar y ganar
lesson-spanish-ending-lone-king-against-two = Sola contra dos
lesson-spanish-ending-take-the-diagonal = La diagonal principal
lesson-spanish-ending-two-kings-trap = La trampa de dos damas
lesson-spanish-ending-corner-trap = Atrapada en la esquina
lesson-spanish-ending-forzosa-blow = La forzosa: el remate
lesson-spanish-ending-forzosa-net = La forzosa: la red
lesson-spanish-ending-forzosa = La forzosa entera
lesson-spanish-ending-third-king = La tercera dama

## International

lesson-international-ending-opposition = La oposición
lesson-international-ending-king-stops-man = Dama contra ficha
lesson-international-ending-race = La carrera
lesson-international-ending-man-gets-through = Llegar a coronar
lesson-international-ending-king-against-two-men = Dama contra dos fichas
lesson-international-ending-exchange-for-opposition = Cambiar y ganar
lesson-international-ending-two-kings-trap = La trampa de dos damas
lesson-international-ending-king-and-man-trap = La ficha como cebo
lesson-international-ending-lone-king-against-three = Sola contra tres
lesson-international-ending-three-kings-trap = Tres damas contra una
lesson-international-ending-king-against-three-men = Dama contra tres fichas

## What each teaches. It must hold for every position that the lesson's pattern deals.

endgame-idea-opposition = Ponte delante de su ficha, de modo que le toque mover y todos sus pasos acaben comidos.
endgame-idea-short-king-stops-man = No dejes que corone: ve a por la ficha y empújala contra el borde.
endgame-idea-king-corners-king = Córtale el paso a los rincones dobles. En el borde se quedará sin casillas seguras.
endgame-idea-double-corner-refuge = Dos esquinas del tablero tienen dos casillas. Métete en una, y ve y ven: una dama sola no te saca.
endgame-idea-two-kings-edge = Su dama está cerca del borde. Acerca las tuyas y quítale las salidas, una a una.
endgame-idea-two-kings-double-corner = Se esconde en el rincón doble. Mete una dama en la casilla que deje libre: tendrá que salir.
endgame-idea-two-kings-chase = Empújala con las dos damas juntas. Si llega al rincón doble, entra con una y sácala.
endgame-idea-king-and-man = Protege tu ficha con la dama hasta que corone. Luego son dos damas contra una.
endgame-idea-three-kings-exchange = Te sobran damas: entregar alguna para dejar la suya mal colocada es el camino más corto.
endgame-idea-king-against-two-men = Mira cuál de las dos es más peligrosa, y frénala primero. La otra tendrá que moverse sola.
endgame-idea-block = No hace falta comérselas todas: quien no puede mover, pierde. Tapa la ficha que va por el borde.
endgame-idea-fork-saves = Tienes una dama menos, pero las suyas están mal puestas. Ataca ya, y recupera una.
endgame-idea-one-holds-two = Sus dos damas se estorban en la esquina. Quédate delante, y no las dejes salir juntas.
endgame-idea-two-for-one = Comer es obligatorio. Ofrece una dama donde, al comerla, te dejen las dos en fila.
endgame-idea-exchange-for-opposition = Cambia una ficha por otra, de modo que la que te quede atrape a la suya.
endgame-idea-king-and-man-cramped = Su ficha del borde es un estorbo. Encierra a su dama, hasta que tenga que mover la ficha o perder una pieza.
endgame-idea-flying-king-stops-man = Tu dama vuela. Ponla en una diagonal que la ficha tenga que pisar antes de coronar.
endgame-idea-race = Corona tú primero, y elige bien por dónde: desde ahí tu dama tiene que frenar a su ficha.
endgame-idea-man-gets-through = Para salvarte tienes que coronar. Mira qué diagonales vigila su dama, y elige el camino seguro.
endgame-idea-king-against-three-men = Busca la diagonal que tienen que cruzar, y ataca a la ficha que se quede sin apoyo.
endgame-idea-lone-king-against-two = Dos damas solo ganan con una trampa. Antes de mover, mira si pueden entregarte una y comerte después.
endgame-idea-take-the-diagonal = Contra tres damas, ocupa la diagonal principal, la que va de esquina a esquina, y no la sueltes.
endgame-idea-two-kings-trap = Dos damas contra una suelen ser tablas, pero esta está mal puesta. Oblígala a comer, y espérala detrás.
endgame-idea-corner-trap = Su dama solo puede salir por la diagonal principal. Espérala en la otra esquina, donde no te puede comer.
endgame-idea-forzosa-blow = La red ya está tendida. Entrega lo que haga falta para llevar su dama a donde puedas comerla.
endgame-idea-forzosa-net = Conserva la diagonal principal, y coloca las otras dos damas de modo que toda casilla sea una trampa.
endgame-idea-forzosa = Tres damas con la diagonal principal ganan a una, pero solo tienes 12 jugadas. Tiende la red y remata.
endgame-idea-third-king = Guarda la diagonal principal y corona tu ficha. Con tres damas, empieza la forzosa.
endgame-idea-king-and-man-trap = Su dama está mal puesta. Oblígala a comer una de tus piezas, y espérala con la otra.
endgame-idea-lone-king-against-three = Tres damas solo ganan con una trampa. Antes de mover, mira si pueden entregarte alguna y comerte después.
endgame-idea-three-kings-trap = En este tablero tres damas solo ganan con una trampa. Aquí la hay: entrega para comer.
