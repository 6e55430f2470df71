## The rules page

guide-rules-of = Reglas: { $variant }
guide-lead-house = { $variant }, con estas reglas de la casa: { $changes }.
guide-play = Jugar con estas reglas
guide-learn = Aprender jugando
guide-house-rule = Regla de la casa
guide-start-figure = La posición inicial, con el nombre de cada casilla
guide-title = { $chapter ->
        [step] Mover
        [capture] Comer
        [chain] Comer varias
        [obligation] ¿Hay que comer?
        [huff] El soplo
        [priority] Qué captura elegir
        [crown] Coronar
        [king] La dama
        [end] El final
        [draws] Las tablas
       *[opening] El juego
    }
guide-goal = { $goal ->
        [giveaway] Aquí todo va al revés: gana quien consigue que le coman todas sus piezas, o que se las bloqueen.
        [first-king] Es una carrera: gana quien corona la primera dama.
       *[capture] Gana quien come todas las piezas de su rival, o las deja sin poder moverse.
    }
guide-board = { $shade ->
        [all] Se juega en todas las casillas de un tablero de { $size }×{ $size }, con { $men } fichas por bando.
        [light] Se juega en las casillas claras de un tablero de { $size }×{ $size }, con { $men } fichas por bando.
       *[dark] Se juega en las casillas oscuras de un tablero de { $size }×{ $size }, con { $men } fichas por bando.
    }
guide-corner = { $corner ->
        [left] Cada jugador tiene una esquina oscura a su izquierda.
       *[right] Cada jugador tiene una esquina oscura a su derecha.
    }
guide-first = { $side ->
        [black] Empiezan las negras, y después se mueve por turnos.
       *[white] Empiezan las blancas, y después se mueve por turnos.
    }
guide-red-set = Por tradición, «las negras» juegan con fichas rojas.
guide-notation = { $kind ->
        [letters] Para anotar las jugadas, cada casilla tiene una letra y un número, como en el dibujo.
       *[numbers] Para anotar las jugadas, cada casilla tiene un número, como en el dibujo.
    }

## Moving and capturing

guide-step = { $lines ->
        [straight] Una ficha da un paso hacia delante o hacia un lado, a una casilla vacía. Nunca va en diagonal ni retrocede.
       *[diagonal] Una ficha da un paso en diagonal hacia delante, a una casilla vacía. Nunca da un paso atrás.
    }
guide-capture = Si tienes al lado una pieza rival y la casilla de detrás está vacía, saltas por encima y te la comes.
guide-capture-direction = { $way ->
        [straight-no] Las fichas comen hacia delante y hacia los lados, pero no hacia atrás.
        [straight-yes] Las fichas comen hacia delante, hacia los lados y hacia atrás.
        [diagonal-yes] Las fichas comen hacia delante y también hacia atrás.
       *[diagonal-no] Las fichas solo comen hacia delante.
    }
guide-capture-king-is-safe = Una ficha nunca puede comer una dama.
guide-chain = Si al caer puedes comer otra vez, sigues saltando con la misma pieza, aunque cambies de dirección. Todo es una sola jugada.
guide-capture-straight = Fichas y damas comen también en horizontal y en vertical, saltando la siguiente casilla de juego.
guide-capture-stay = Las piezas comidas se retiran al final: hasta entonces estorban, y ninguna se salta dos veces.
guide-capture-lifted = Cada pieza comida se retira al momento, pero no puedes dar media vuelta entre dos saltos.
guide-capture-lifted-may-turn = Cada pieza comida se retira al momento, y una dama puede dar media vuelta para seguir comiendo.
guide-obligation = { $capture ->
        [may-stop] Sí: si puedes comer, tienes que dar al menos un salto. Después puedes parar donde quieras, tocando otra vez tu pieza o «Listo».
        [optional] No: comes solo si quieres, y puedes parar tras cualquier salto, tocando otra vez tu pieza o «Listo».
        [huff] El tablero no te avisa de las capturas, y cada una se termina tocando otra vez tu pieza o «Listo». Si podías comer y no lo haces, o te quedas a medias, tu rival elige:
       *[forced] Sí: si puedes comer, tienes que hacerlo, y seguir saltando mientras puedas. Por eso a veces el tablero no te deja mover otra pieza.
    }
guide-huff-remove = { $usesTurn ->
        [yes] Soplar: te quita una pieza que debía comer (si te quedaste a medias, esa misma), y con eso gasta su turno.
       *[no] Soplar: te quita una pieza que debía comer (si te quedaste a medias, esa misma), y además mueve.
    }
guide-huff-demand = Obligar a comer: tu jugada se deshace y tienes que comer.
guide-huff-pass = Dejar pasar: mueve sin más, y ya no puede reclamar.
guide-priority = { $law ->
        [most] Ley de la cantidad: tienes que elegir la captura que coma más piezas. Una dama cuenta lo mismo que una ficha.
        [most-then-kings] Ley de la cantidad: tienes que elegir la captura que coma más piezas. Ley de la calidad: si empatan, la que coma más damas.
        [italian] Tienes que elegir la captura que coma más piezas. Si empatan, la que haga una dama; después, la que coma más damas; y por último, la que encuentre antes las damas.
        [czech] Si una dama puede comer, tienes que comer con una dama. Por lo demás eliges la captura que quieras, aunque coma menos.
        [frisian] Tienes que elegir la captura de más valor. Una dama vale más que una ficha y menos que dos; dos damas, más que tres fichas y menos que cuatro; y así sucesivamente. Si empatan, come la dama.
       *[free] Si hay varias capturas posibles, eliges la que quieras, aunque coma menos piezas.
    }
guide-priority-huff = El tablero te deja hacer otra, pero entonces te pueden soplar.

## Kings

guide-crown = La ficha que termina su jugada en la última fila corona: se le pone otra encima y ya es una dama.
guide-crown-in-capture = { $manner ->
        [as-king] Si llega comiendo, corona al instante y sigue comiendo como dama en la misma jugada.
        [passes] Si solo pasa por esa fila mientras come, sigue saltando como ficha, y corona únicamente si acaba allí.
       *[stops] Si llega comiendo, la jugada acaba ahí: no come como dama hasta el turno siguiente.
    }
guide-king-lines = { $lines ->
        [straight] La dama va en línea recta, hacia delante, hacia atrás y hacia los lados.
       *[diagonal] La dama va en diagonal, hacia delante y hacia atrás.
    }
guide-king = { $kings ->
        [long-capture] Anda una sola casilla, pero come de lejos: cruza las casillas vacías que haya antes y después de su víctima.
        [flying] Vuela: recorre todas las casillas vacías que quiera, come de lejos y cae en cualquier casilla libre detrás de su víctima.
        [flying-stop] Vuela: recorre todas las casillas vacías que quiera y come de lejos, pero cae justo detrás de su víctima.
       *[short] Anda una sola casilla, y come saltando la pieza que tiene al lado.
    }
guide-king-landing = Si desde alguna de esas casillas puede seguir comiendo, tiene que caer en una de ellas.
guide-king-streak = Mientras te queden fichas, no puedes mover la misma dama más de { $count } veces seguidas sin comer.

## Endings

guide-end = { $goal ->
        [giveaway] Ganas cuando te toca y no tienes jugada, porque no te quedan piezas o están todas bloqueadas.
        [first-king] La partida acaba en cuanto alguien corona. Antes de eso, pierde quien se queda sin piezas o sin poder mover.
       *[capture] Pierdes si te quedas sin piezas, o si te toca y las tienes todas bloqueadas.
    }
guide-end-otherwise = También pierde quien se rinde o, si se juega con reloj, quien agota su tiempo.
guide-draws = La partida acaba en empate:
guide-draw-agreement = Si uno ofrece tablas y el otro las acepta.
guide-draw-both-blocked = Si a quien le toca no puede mover, y su rival tampoco podría.
guide-draw-repetition = Si la misma posición se da { $count } veces, con el mismo turno.
guide-draw-quiet-moves = Tras { $count } jugadas de cada bando sin comer y sin mover ninguna ficha, solo damas.
guide-draw-forzosa = Con tres damas contra una sola: tras { $count } jugadas de cada bando desde que una de las tres llega a la diagonal principal.
guide-draw-three-or-more-kings = Con tres damas o más contra una sola: tras { $count } jugadas de cada bando.
guide-draw-kings-on-both-sides = Con { $fewest } o { $most } piezas en el tablero, si ambos tienen dama y nadie come ni corona: tras { $count } jugadas de cada bando.
guide-draw-king-on-long-diagonal = Con tres piezas, alguna dama, contra una dama que está sola en la diagonal principal: tras { $count } jugadas de cada bando.
guide-draw-three-pieces = Con tres piezas, alguna dama, contra una dama sola: tras { $count } jugadas de cada bando.
guide-draw-up-to-two-pieces = Con una o dos piezas, alguna dama, contra una dama sola: tras { $count } jugadas de cada bando.
guide-draw-three-kings = Con tres damas contra una: tras { $count } jugadas de cada bando.
guide-draw-two-kings = Con dos damas contra una: tras { $count } jugadas de cada bando.
guide-draw-king-against-king = Con una dama contra otra, salvo que haya una captura inmediata o inevitable.
guide-draw-one-piece-each = Si a cada bando le queda una sola pieza, salvo que haya una captura inmediata.
guide-draw-runs-on = La cuenta sigue aunque alguien coma.
guide-draw-first-count = Si corren varias cuentas a la vez, vale la primera que se agota.
guide-draw-no-repetition = Repetir la posición no da tablas.
guide-draw-source = { $variant ->
        [pool] El límite de jugadas solo con damas es una elección de este programa: no hemos encontrado un reglamento que lo confirme.
        [thai] Estos límites son una elección de este programa: no hemos encontrado un reglamento que los confirme.
        [canadian] Estos límites son los de las Internacionales: no hemos encontrado un reglamento canadiense que los confirme.
       *[other] { "" }
    }
