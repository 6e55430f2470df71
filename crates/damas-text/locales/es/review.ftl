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
review-kings = { $count ->
        [one] { $number } dama
       *[other] { $number } damas
    }
review-men-and = { $count ->
        [one] { $number } ficha y { $rest }
       *[other] { $number } fichas y { $rest }
    }
review-allows-huff = No come como debía, y pueden soplarle { $taken }.
review-allows-capture = Deja que le coman { $taken } a cambio de nada.
review-allows-shot = Permite un golpe: entregan { $given } y comen { $takes }.
review-allows-exchange = Sale perdiendo en el cambio: comen { $taken } y solo entregan { $gives }.
review-allows-threat = Permite un ataque que le cuesta { $taken }.
review-allows-crowning = Deja que el rival corone.
review-allows-long-win = Lleva a una posición perdida.
review-allows-win = { $moves ->
        [0] Pierde la partida en el acto.
        [1] Deja que el rival gane en una jugada.
       *[other] Deja que el rival gane a la fuerza en { $moves } jugadas.
    }
review-misses-huff = Desaprovecha un soplo.
review-misses-demand = Convenía obligar a comer.
review-misses-capture = Deja escapar { $taken } que podía comer gratis.
review-misses-shot = Deja escapar un golpe: podía entregar { $given } y comer { $takes }.
review-misses-exchange = Deja escapar un buen cambio: podía comer { $taken } y entregar solo { $gives }.
review-misses-threat = Deja escapar un ataque que ganaba { $taken }.
review-misses-crowning = Deja escapar la ocasión de coronar.
review-misses-long-win = Deja escapar una posición ganada.
review-misses-win = { $moves ->
        [1] Deja escapar una victoria en una jugada.
       *[other] Deja escapar una victoria en { $moves } jugadas.
    }
review-falls-short = Se queda corta: podía comer { $taken } sin entregar nada.
review-falls-short-of-exchange = Se queda corta: podía comer { $taken } y entregar solo { $gives }.
review-trades = Lleva a un cambio que no le conviene: entrega { $given } y come { $takes }.
review-draws = Deja que la partida acabe en tablas.
review-worsens = Empeora su posición.
review-drifts = No pierde nada de inmediato, pero empeora su posición.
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

## The review's screen

review-open = Revisar la partida
review-title = Revisión de la partida
review-working = Revisando la partida…
review-progress = { $done } de { $total } jugadas
review-no-moves = No hay jugadas que revisar.
review-too-long = Solo se revisan partidas de hasta { $limit } jugadas.
review-found = { $count ->
        [0] Una partida sin errores
        [one] Una jugada se podía mejorar
       *[other] { $count } jugadas se podían mejorar
    }
review-found-own = { $count ->
        [0] Has jugado sin errores
        [one] Una jugada tuya se podía mejorar
       *[other] { $count } jugadas tuyas se podían mejorar
    }
review-graph = Posibilidades de ganar, jugada a jugada
review-accuracy = precisión
review-percent = { $accuracy } %
review-kind-inaccuracy = { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }
review-kind-mistake = { $count ->
        [one] error
       *[other] errores
    }
review-kind-blunder = { $count ->
        [one] error grave
       *[other] errores graves
    }
review-sound = { $quality ->
        [forced] { $move } · Obligada
        [best] { $move } · La mejor
        [hopeless] { $move } · Ya estaba muy difícil
       *[good] { $move } · Correcta
    }
review-remark = Pierde material
review-was-better = Era mejor { $better }.
review-first = Ver cuáles
review-next = Siguiente error
review-practise = Practicar
review-show-why = Ver por qué
review-show-better = Ver la mejor
review-again = Repetir

## Learning from one's mistakes

review-learn = Aprende de tus errores
review-exercise = Ejercicio { $number } de { $total }
review-task = { $side ->
        [white] Mejora la jugada de las blancas
       *[black] Mejora la jugada de las negras
    }
review-task-detail = En la partida se jugó { $move }.
review-checking = A ver…
review-solved = ¡Eso es! Mucho mejor.
review-followed = Esa era la jugada de la pista.
review-look-further = Hay algo mucho mejor: sigue buscando.
review-not-better = Esa tampoco sirve.
review-try-again = Probar otra
review-in-the-game = La de la partida, { $move }: { $sentence }
review-onward = Seguir
review-skip = Saltar
review-back = Volver a la revisión
review-finished = ¡Repaso terminado!
review-score = Has corregido { $solved } de { $total }.

## The command

review-game = Partida { $game }
help-review = Señala y explica los errores de las partidas de un archivo PDN
help-review-arg-json = Escribe una línea de JSON por jugada
help-review-arg-annotate = Escribe las partidas en PDN, con signos, comentarios y variantes
help-review-examples =
    damas review partida.pdn
    damas review torneo.pdn --annotate --output comentado.pdn
