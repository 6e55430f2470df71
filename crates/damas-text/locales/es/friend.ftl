friend-invitation = Invita a tu amigo
friend-invitation-for = Invitación para { $name }
friend-invitation-text = Que escanee el código, o envíale el enlace. Juega el primero que acepte; los demás miran.
friend-show-invitation = Ver la invitación
friend-invite-side = { $side ->
        [white] Invitar a las blancas
       *[black] Invitar a las negras
    }
friend-waiting = Esperando a tu amigo…
friend-waiting-players = Esperando a los jugadores…
friend-qr = Código QR del enlace
friend-link = Enlace
friend-copy = Copiar el enlace
friend-share = Compartir
friend-copied = Enlace copiado.
friend-copy-yourself = El enlace está seleccionado: cópialo con el menú o el teclado.
friend-lan-closed = Ahora solo se puede jugar desde este equipo. Deja entrar a los teléfonos y tabletas de tu casa, y verás el enlace y su código QR.
friend-lan-by-command = Ahora solo se puede jugar desde este equipo. Para dejar entrar a la red de tu casa, inicia el juego con «damas serve --lan».
friend-open-lan = Dejar entrar a la red de casa
friend-elsewhere = Con un amigo que está en otro sitio, empieza una partida por mensaje.
friend-same-network = Solo funciona en tu misma red wifi. Con un amigo que esté en otro sitio, juega por mensaje.
friend-local-link = Enlace para otro navegador de este equipo

friend-invited = Te invitan a jugar
friend-invited-by = { $name } te invita a jugar
friend-you-play = { $side ->
        [white] Juegas con las blancas
       *[black] Juegas con las negras
    }
friend-both-seats = En este dispositivo ya juegan las { $side ->
        [white] blancas
       *[black] negras
    }. Si aceptas, los dos bandos moverán aquí.
friend-own-invitation = Esta es tu propia invitación: envíasela a tu amigo.
friend-accept = Aceptar y jugar
friend-only-watch = Solo mirar
friend-seat-taken = Alguien ya aceptó esta invitación. Puedes mirar la partida.
friend-not-seated = Aún no ha llegado
friend-connected = En línea
friend-away = Sin conexión
friend-spectators = { $count } mirando
friend-watch-link = Invitar a mirar
friend-watch-text = Con este enlace se ve la partida en grande, sin poder mover.
friend-carry-seat = Seguir en otro dispositivo
friend-carry-text = Abre esto en tu otro dispositivo. No se lo des a nadie: quien lo tenga puede mover por ti.

friend-giant = Pantalla gigante
friend-tabletop = Frente a frente, sobre la mesa
friend-last-move = Última jugada
friend-voice = Voz
friend-numbers = Números
friend-fullscreen = Ampliar
friend-leave = Salir
friend-say-ready = Diré las jugadas en voz alta.
friend-say-undo = Jugada deshecha.
friend-say-move = { $count ->
        [0] { $player }: de { $from } a { $to }.
       *[other] { $player }: de { $from } a { $to }, y comen { $count }.
    }
friend-say-crown = ¡Dama!
friend-say-huff = { $side ->
        [white] Las blancas soplan la ficha de { $square }.
       *[black] Las negras soplan la ficha de { $square }.
    }
friend-say-demand = { $side ->
        [white] Las blancas obligan a comer.
       *[black] Las negras obligan a comer.
    }
