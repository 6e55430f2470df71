## Verdicts, and why

review-verdict = { $verdict ->
        [inaccuracy] Imprecisión
        [mistake] Error
       *[blunder] Error grave
    }
review-number = { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
review-pieces = { $count ->
        [one] { $number } ficha
       *[other] { $number } fichas
    }
review-allows-huff = No come como debía, y pueden soplarle una ficha.
review-allows-capture = Deja que le coman { $taken } a cambio de nada.
review-allows-shot = Permite un golpe: entregan { $given } y comen { $takes }.
review-allows-exchange = Sale perdiendo en el cambio: comen { $taken } y solo entregan { $gives }.
review-allows-threat = Permite un ataque sin defensa, que cuesta { $taken }.
review-allows-king-trap = Deja que le atrapen una dama.
review-allows-crowning = Deja que el rival corone.
review-allows-win = { $moves ->
        [0] Lleva a un final perdido.
        [1] Deja que el rival gane en una jugada.
       *[other] Deja que el rival gane a la fuerza en { $moves } jugadas.
    }
review-misses-huff = Desaprovecha un soplo.
review-misses-demand = Convenía obligar a comer.
review-misses-capture = Deja escapar { $taken } que podía comer gratis.
review-misses-shot = Deja escapar un golpe: podía entregar { $given } y comer { $takes }.
review-misses-exchange = Deja escapar un buen cambio: podía comer { $taken } y entregar solo { $gives }.
review-misses-threat = Deja escapar un ataque que ganaba { $taken }.
review-misses-king-trap = Deja escapar una dama que podía atrapar.
review-misses-crowning = Deja escapar la ocasión de coronar.
review-misses-win = { $moves ->
        [0] Deja escapar un final ganado.
        [1] Deja escapar una victoria en una jugada.
       *[other] Deja escapar una victoria en { $moves } jugadas.
    }
review-worsens = No pierde nada de inmediato, pero empeora su posición.
review-comment = { $verdict }. { $reason } Era mejor { $better }.
review-summary = { $side }: precisión del { $accuracy } %; { $inaccuracy ->
        [one] 1 imprecisión
       *[other] { $inaccuracy } imprecisiones
    }, { $mistake ->
        [one] 1 error
       *[other] { $mistake } errores
    } y { $blunder ->
        [one] 1 error grave
       *[other] { $blunder } errores graves
    }.
review-summary-forced = { $side }: ninguna jugada que elegir.
