## The command

help-play = Juega en la terminal, contra la máquina o entre dos
help-play-arg-level = Nivel de la máquina, del 1 al 10
help-play-arg-side = Tu color; sin él, juegas con quien empieza
help-play-arg-two-players = Dos personas en el mismo teclado
help-play-arg-clock = Reloj: minutos para cada bando, más segundos por jugada, como 5+3
help-play-arg-resume = Sigue la última partida sin terminar, o la de ese ID
help-play-arg-list = Enumera las partidas de la terminal
help-play-arg-lines = Juega línea a línea, para lectores de pantalla
help-play-examples =
    damas play --level 5 --side negras
    damas play --variant españolas --two-players --clock 5+3
    damas play --rule capture=huff --rule kings=flying
    damas play --resume
    echo 10-14 | damas play --level 1
help-value-side = COLOR
play-clock-form = «{ $text }» no es un reloj. Escribe los minutos y los segundos por jugada, como 5+3 (hasta 30 días).
play-long-line = Una línea puede ocupar { $limit } bytes como mucho.
play-no-games = Aún no has jugado ninguna partida en la terminal.
play-no-such-game = No hay ninguna partida «{ $id }». «damas play --list» las enumera.
play-nothing-to-resume = No hay ninguna partida sin terminar. «damas play» empieza una.
play-saved = Partida guardada. Para seguirla: damas play --resume { $id }
play-unsaved = Esta partida no se guardará. { $cause }
play-plies = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }

## Orders: the button's label, then other words that may be typed

play-order-help = Ayuda
play-order-hint = Pista
play-order-undo = Deshacer
play-order-flip = Girar, voltear
play-order-offer-draw = Tablas, ofrecer tablas
play-order-resign = Rendirse, me rindo
play-order-accept-draw = Aceptar, sí, s
play-order-decline-draw = Rechazar, no, n
play-order-huff = Soplar, soplo
play-order-demand = Obligar a comer, obligar
play-order-let-pass = Dejar pasar, pasar
play-order-done = Listo
play-order-pause = Pausa
play-order-resume = Seguir
play-order-rematch = Revancha
play-order-board = Tablero
play-order-moves = Jugadas
play-order-rules = Reglas
play-order-numbers = Números
play-order-quit = Salir

## The game in words

play-you = Tú
play-computer = La máquina, nivel { $level }
play-turn = Mueven las { $side ->
        [white] blancas
       *[black] negras
    }.
play-thinking = La máquina piensa…
play-paused = El reloj está en pausa.
play-moved = Las { $side ->
        [white] blancas
       *[black] negras
    } juegan { $move }{ $taken ->
        [0] {""}
        [one] {" "}y comen una ficha
       *[other] {" "}y comen { $taken } fichas
    }.{ $crowns ->
        [yes] {" "}¡Dama!
       *[no] {""}
    }
play-huffed = Las { $side ->
        [white] blancas
       *[black] negras
    } soplan la ficha de la casilla { $square }.
play-demanded = Las { $side ->
        [white] blancas
       *[black] negras
    } obligan a comer: la jugada se deshace.
play-must-capture-now = Ahora las { $side ->
        [white] blancas
       *[black] negras
    } tienen que comer.
play-offence = ¡Las { $side ->
        [white] blancas
       *[black] negras
    } no comieron lo que debían! Puedes soplar ({ $squares }), obligar a comer o dejar pasar.
play-huff-notation = soplar { $square }
play-demand-notation = obligar
play-choose-culprit = Elige qué ficha soplas: señálala, o escribe «soplar» y su casilla.
play-let-pass = Para dejarlo pasar, haz tu jugada.
play-draw-offered = Las { $side ->
        [white] blancas
       *[black] negras
    } ofrecen tablas. ¿Aceptar o rechazar?
play-draw-declined = Las { $side ->
        [white] blancas
       *[black] negras
    } rechazan las tablas.
play-undone = Jugada deshecha.
play-hint = Pista: { $action }
play-not-over = La partida aún no ha terminado.
play-rematch = Empieza la revancha.
play-series = Marcador: blancas { $white }, negras { $black }, tablas { $draws }.
play-king-on = dama en { $square }

## The full screen

play-welcome = Mueve con el ratón o las flechas, o escribe la jugada.
play-too-small = La ventana es demasiado pequeña: agrándala, o pulsa q para salir.
play-stuck = Esa ficha no puede moverse ahora.
play-hop-by-hop = Come salto a salto: elige cada casilla donde caes.
play-go-on = Sigue comiendo.
play-may-stop = Sigue si quieres y puedes; para terminar, elige otra vez esa casilla o «Listo».
play-confirm-resign = ¿Seguro que te rindes?
play-looking-back = Estás repasando. Fin vuelve a la partida.
play-any-key = Pulsa una tecla
play-wins = { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
play-taken = { $count ->
        [one] 1 comida
       *[other] { $count } comidas
    }
play-help-screen =
    Ratón        Pulsa una ficha y luego su destino, o arrástrala.
    Flechas      Mueven el cursor; Intro o Espacio eligen la casilla.
    Teclado      Escribe la jugada (10-14, f3-e4, 1x10x19) y pulsa Intro.
    Esc          Suelta la ficha y borra lo escrito.
    RePág AvPág  Repasan las jugadas, como la rueda del ratón.
    q, Ctrl-C    Salen. Cada jugada se guarda: damas play --resume

    Una captura múltiple se hace salto a salto. Donde las reglas dejan parar, elige otra vez la última casilla o «Listo».

    Cada botón se puede pulsar, usar con su tecla F o escribir: «pista», «deshacer», «soplar 14»… Además, «jugadas» enumera las posibles y «números» muestra u oculta los de las casillas.

    Con --variant, --rule, --level, --two-players y --clock eliges el juego: damas play --help

## Line by line

play-greeting = Damas Gigantes Deluxe: { $title }. Escribe una jugada, o «ayuda».
play-help-lines =
    Escribe una jugada por línea, como 10-14, f3-e4 o 1x10x19, o una de estas palabras:
    tablero, jugadas, reglas, pista, deshacer, tablas, aceptar, rechazar, rendirse, revancha, pausa, seguir, salir.
    Con soplo: soplar CASILLA, obligar; para dejar pasar, haz tu jugada.
