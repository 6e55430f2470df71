game-computer = La máquina
game-you = Tú
game-opponent = Tu rival
game-player-number = Jugador { $number }
game-level = Nivel { $level } · { $name }
game-level-name = { $level ->
        [1] Primeros pasos
        [2] Muy fácil
        [3] Fácil
        [4] Tranquilo
        [5] Normal
        [6] Con oficio
        [7] Difícil
        [8] De club
        [9] Experto
       *[10] Toda su fuerza
    }
game-wins = { $count ->
        [one] 1 partida ganada
       *[other] { $count } partidas ganadas
    }
game-captured = { $count ->
        [one] 1 ficha comida
       *[other] { $count } fichas comidas
    }

game-your-turn = Te toca
game-side-to-move = { $side ->
        [white] Juegan las blancas
       *[black] Juegan las negras
    }
game-name-to-move = Juega { $name }
game-computer-thinks = { $name } piensa…
game-how-to-move = Arrastra una ficha, o tócala y toca su destino.
game-clock-waits = El reloj empieza con la primera jugada.
game-opens = Revancha: empieza { $name }.
game-premove = Jugada preparada: de { $from } a { $to }.
game-premove-dropped = La jugada que preparaste ya no vale.
game-must-capture = Tienes que comer: es obligatorio.
game-hint = { $kind ->
        [huff] Pista: sopla esta ficha
        [demand] Pista: obliga a comer
       *[move] Pista: sigue la flecha
    }
game-offline = Sin conexión. Reconectando…
game-offline-detail = Si mueves, tu jugada se enviará al volver.
game-offline-sending = Tu jugada se enviará al volver.
game-delete-resigns = «{ $title }» sigue en juego. Borrarla es rendirse, salvo que la tengas también en otro dispositivo.
game-gone = Esta partida se ha borrado.

game-offence = ¡Tu rival no comió como debía!
game-side-decides = { $side ->
        [white] Deciden las blancas.
       *[black] Deciden las negras.
    }
game-name-decides = Decide { $name }.
game-huff = Soplar
game-demand = Obligar a comer
game-let-pass = Dejar pasar
game-huff-which = Toca la ficha que quieres soplar
game-now-move = Has soplado. Ahora mueve.
game-was-huffed = Te han soplado una { $role ->
        [king] dama
       *[man] ficha
    } por no comer con ella.
game-was-demanded = Te obligan a comer: repite la jugada, comiendo.

game-moves = Jugadas
game-no-moves = Aún no hay jugadas
game-step-huff = soplo { $square }
game-step-demand = ¡a comer!
game-to-first = Ir al principio
game-to-previous = Jugada anterior
game-to-next = Jugada siguiente
game-to-last = Ir a la última jugada
game-looking-back = Estás mirando atrás
game-back-to-play = Volver a la partida
game-back-to-end = Volver al final

game-tool-hint = Pista
game-tool-undo = Deshacer
game-tool-flip = Girar
game-tool-draw = Tablas
game-tool-resign = Rendirse
game-tool-more = Más
game-this-game = Esta partida
game-its-rules = Ver sus reglas
game-draw-title = ¿Ofrecer tablas?
game-draw-text = Si tu rival acepta, la partida acaba en empate.
game-draw-confirm = Ofrecer tablas
game-resign-title = ¿Te rindes?
game-resign-who = ¿Quién se rinde?
game-resign-text = Quien se rinde pierde la partida.
game-resign-confirm = Me rindo
game-side-resigns = { $side ->
        [white] Las blancas
       *[black] Las negras
    }
game-keep-playing = Seguir jugando

game-accept = Aceptar
game-decline = No, gracias
game-draw-asked = { $who ->
        [name] { $name } ofrece tablas
        [white] Las blancas ofrecen tablas
        [black] Las negras ofrecen tablas
       *[opponent] Tu rival ofrece tablas
    }
game-takeback-asked = { $who ->
        [name] { $name } pide deshacer su jugada
        [white] Las blancas piden deshacer su jugada
        [black] Las negras piden deshacer su jugada
       *[opponent] Tu rival pide deshacer su jugada
    }
game-draw-offered = Has ofrecido tablas.
game-draw-declined = Tablas rechazadas: la partida sigue.
game-takeback-offered = Has pedido deshacer { $reply ->
        [yes] tu jugada y su respuesta.
       *[no] tu jugada.
    }
game-takeback-with-reply = También se deshará tu respuesta.
game-takeback-or-huff = No comió: si no aceptas, puedes soplar.
game-takeback-effect = Si aceptas, jugará otra en su lugar.
game-draw-effect = Si aceptas, la partida acaba en empate.
game-answer-with = { $offer }: pulsa «{ $tool }».
game-takeback-declined = La jugada no se deshace.
game-takeback-accepted = Jugada deshecha.

game-you-win = ¡Has ganado!
game-name-wins = Gana { $name }
game-side-wins = { $side ->
        [white] Ganan las blancas
       *[black] Ganan las negras
    }
game-drawn = Tablas
game-score = Marcador
game-see-board = Ver el tablero
game-rematch = Revancha
game-to-rematch = Ir a la revancha
game-rematch-asked = Tu rival quiere la revancha.
game-rematch-waiting = Falta que tu rival acepte la revancha.
game-rematch-refused = Tu rival no quiere la revancha.
