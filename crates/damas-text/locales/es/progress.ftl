## The ladder

rivals-title = Rivales
rivals-level = Nivel { $level }
rivals-next = Tu próximo rival
rivals-all-beaten = ¡Has llegado a lo más alto!
rivals-play = Jugar con { $name }
rivals-next-up = Ahora, { $name }
rivals-closest = A mi nivel
rivals-closest-again = Otra a mi nivel
rivals-closest-check = A mi nivel: el rival más igualado
rivals-stars = { $count ->
        [one] 1 estrella de 3
       *[other] { $count } estrellas de 3
    }
rivals-star-total = { $won } de { $all } estrellas
rivals-how = Puedes jugar con quien quieras. Ganar sin ayuda da tres estrellas; con hasta tres pistas o jugadas deshechas, dos; con más ayuda o con ventaja, una.
victory-helped = { $count ->
        [one] Con 1 ayuda. Sin pistas ni deshacer, son tres estrellas.
       *[other] Con { $count } ayudas. Sin pistas ni deshacer, son tres estrellas.
    }
victory-handicap = Con ventaja. Sin ella, son tres estrellas.
victory-set-up = Las estrellas se ganan desde la posición inicial.

## The first screen and the menu

clock-short = { $minutes } min + { $increment } s
next-title = Lo siguiente
next-game = Partida a medias
next-rival = Próximo rival
next-all-beaten = ¡En la cima!
next-today = Para hoy
next-daily = Problema del día
next-train = Para entrenar
next-newcomer = ¿Primera vez?
next-learn = Aprende a jugar
next-lesson = Tu lección
next-all-learned = ¡Todo hecho!
menu-more = Más: análisis, torneos…
looks-title = Tablero y fichas
looks-board = Tablero
looks-pieces = Fichas
looks-board-name = { $name ->
        [club] Club
        [cherry] Cerezo
        [marble] Mármol
        [ocean] Océano
        [contrast] Contraste
       *[usual] Clásico
    }
looks-pieces-name = { $name ->
        [red] Rojas
        [porcelain] Porcelana
        [metal] Metal
        [contrast] Contraste
       *[usual] Clásicas
    }
looks-note = Los clásicos siguen la tradición de cada variante. «Contraste» está pensado para la vista cansada y el daltonismo.
looks-coordinates = Coordenadas en el marco
looks-vibration = Vibrar al jugar

## The profile’s page

progress-menu = Mi progreso
progress-of = El progreso de { $name }
progress-switch = Cambiar de perfil
progress-variant = Variante
progress-rating = Puntuación en { $variant }
progress-your-rating = Tu puntuación:
progress-scale = Es una escala propia de este juego, no un Elo de federación. Cuentan las partidas contra los rivales sin pistas, sin deshacer y sin ventaja.
progress-unrated = Termina una partida sin ayuda contra cualquier rival, y aquí empezará tu gráfica.
progress-rated = { $count } partidas
progress-provisional = { $count ->
        [one] Provisional: 1 partida
       *[other] Provisional: { $count } partidas
    }
progress-graph = { $count ->
        [one] Gráfica: { $to } en una partida
       *[other] Gráfica: de { $from } a { $to } en { $count } partidas
    }
progress-results = Resultados
progress-wins = Ganadas
progress-draws = Tablas
progress-losses = Perdidas
progress-tally = Ganadas: { $wins } de { $games }
progress-closest = Con { $name } tendrás las partidas más igualadas.
progress-percent = { $value } %
progress-accuracy = Precisión
progress-accuracy-mean = { $count ->
        [one] en tu única partida revisada
       *[other] de media en tus últimas { $count } partidas revisadas
    }
progress-unreviewed = Al acabar una partida, pulsa «Revisar la partida». Aquí verás cómo mejora tu precisión.
progress-mistakes = Tu error más común
progress-no-mistakes = Cuando una revisión encuentre errores, podrás practicarlos aquí.
progress-practise = Practicarlo
progress-times = { $count ->
        [one] 1 vez
       *[other] { $count } veces
    }
next-practice = De tus partidas
next-due = { $count ->
        [one] 1 jugada para repasar
       *[other] { $count } jugadas para repasar
    }

## Medals

medals-title = Medallas
medals-count = { $won } de { $all }
medals-new = { $count ->
        [one] Medalla nueva
       *[other] Medallas nuevas
    }
medals-won = Conseguida
medals-wanted = Por conseguir
medal-first-game = Primera partida
medal-first-game-how = Juega una partida hasta el final.
medal-first-win = Primera victoria
medal-first-win-how = Gana una partida.
medal-crown = ¡Dama!
medal-crown-how = Corona una ficha.
medal-double = Doblete
medal-double-how = Come dos piezas en una jugada.
medal-triple = Triplete
medal-triple-how = Come tres piezas en una jugada.
medal-quadruple = Gran banquete
medal-quadruple-how = Come cuatro o más en una jugada.
medal-king-hunter = Cazadamas
medal-king-hunter-how = Come una dama.
medal-crowning-capture = Entrada triunfal
medal-crowning-capture-how = Corona comiendo.
medal-three-kings = La corte
medal-three-kings-how = Ten tres damas a la vez.
medal-shot = El cebo
medal-shot-how = Deja que te coman, y come más a cambio.
medal-huff = El soplo
medal-huff-how = Sopla una pieza, jugando con esa regla.
medal-block = Sin salida
medal-block-how = Gana dejando a tu rival sin jugadas.
medal-comeback = Remontada
medal-comeback-how = Gana tras ir dos piezas por detrás.
medal-fortress = La muralla
medal-fortress-how = Gana sin que tu rival corone.
medal-rout = Sin un rasguño
medal-rout-how = Gana conservando dos tercios de tus piezas.
medal-second-mover = La réplica
medal-second-mover-how = Gana cuando empieza tu rival.
medal-clock = Contrarreloj
medal-clock-how = Gana una partida con reloj.
medal-together = En compañía
medal-together-how = Juega una partida con otra persona.
medal-traveller = Trotamundos
medal-traveller-how = Gana en { $goal } variantes distintas.
medal-halfway = Media escalera
medal-halfway-how = Gana sin ayuda al nivel 5 o a uno más alto.
medal-summit = De club
medal-summit-how = Gana sin ayuda al nivel 8 o a uno más alto.
medal-student = Buena nota
medal-student-how = Termina { $goal } lecciones.
medal-solver = Ojo de lince
medal-solver-how = Resuelve { $goal } problemas a la primera.
