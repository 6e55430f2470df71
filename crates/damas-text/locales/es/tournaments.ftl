organiser-menu = Torneos
organiser-default-event = Torneo del { $date }
organiser-print = Imprimir
organiser-all-seated = Ya no queda ningún asiento libre.
organiser-loose-games = { $count ->
        [one] 1 partida suelta
       *[other] { $count } partidas sueltas
    }
organiser-add = Añadir partida
organiser-create = Crear la partida
organiser-code = QR
organiser-code-for = Código QR de { $name }
organiser-codes = Todos los códigos
organiser-download = Descargar PDN

tournament-list = Torneos
tournament-all = Todos mis torneos
tournament-introduction = { $host ->
        [phone] Para una clase, un club o una tarde en familia. Pega los nombres, toca a quien gana cada partida, y tendrás los emparejamientos, la clasificación y los diplomas.
       *[server] Para una clase, un club o una tarde en familia, con tableros de verdad o en pantallas. Pega los nombres, y tendrás los emparejamientos, la clasificación y los diplomas.
    }
tournament-new = Nuevo torneo
tournament-name = Nombre del torneo
tournament-create = Crear y emparejar
tournament-system-label = Sistema
tournament-system = { $system ->
        [round-robin] Todos contra todos
        [double-round-robin] Ida y vuelta
       *[swiss] Sistema suizo
    }
tournament-system-explained = { $system ->
        [round-robin] Cada uno juega una vez con cada uno de los demás.
        [double-round-robin] Todos contra todos dos veces, una con cada color.
       *[swiss] Nadie queda eliminado: en cada ronda juegas con alguien que lleva tus mismos puntos, sin repetir rival.
    }
tournament-length = { $system ->
        [swiss] Rondas recomendadas: { $count }.
       *[other] Rondas: { $count }.
    }
tournament-rounds = Rondas
tournament-more-options = Puntuación, desempates y reglas
tournament-scoring = Puntos por ganar, hacer tablas y perder
tournament-terms-explained = El reloj es para las partidas en pantallas. Las que ya tienen pases conservan sus reglas y su reloj.
tournament-save = Guardar

roster-label = Jugadores
roster-placeholder = Un nombre en cada línea
roster-help = Escribe los nombres, o pega las columnas de una hoja de cálculo: nombre y, si quieres, Elo y grupo.
roster-duplicates = Parecen repetidos: { $names }. Quita uno o, si son dos personas, añade un apellido o una inicial.
roster-skipped = No cuenta como jugador: { $lines }
roster-reuse = O usa la lista de otro torneo
tournament-roster-fault = Línea { $line }: { $cause }

tournament-player-count = { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
tournament-round = Ronda { $round }
tournament-round-of = Ronda { $round } de { $rounds }
tournament-not-begun = Sin empezar
tournament-finished = Terminado
tournament-sections = Partes del torneo
tournament-tab = { $tab ->
        [standings] Clasificación
        [players] Jugadores
        [live] En vivo
       *[round] Mesas
    }
tournament-trouble = { $trouble ->
        [gone] Este torneo se ha borrado.
       *[offline] Sin conexión: lo que ves puede no estar al día. Reintentando…
    }
tournament-earlier-round = Ronda anterior
tournament-later-round = Ronda siguiente
tournament-board = Mesa { $board }
tournament-board-more = Más opciones de la mesa { $board }
tournament-tap-winner = Toca a quien ganó, o «=» si fueron tablas.
tournament-result = { $result ->
        [white] Gana { $white }
        [black] Gana { $black }
        [white-by-forfeit] No se presentó { $black }
        [black-by-forfeit] No se presentó { $white }
        [double-forfeit] No se presentó nadie
       *[draw] Tablas
    }
tournament-bye = Descanso
tournament-rests = Descansa { $name } (+{ $points })
tournament-forfeit-key = * Alguien no se presentó.
tournament-on-screens = En pantallas: se anotará sola
tournament-played-on-screens = Jugada en pantallas
tournament-overruled = Corregido. En pantalla: { $result }
tournament-correct = Corregir
tournament-correct-text = Ahora consta «{ $old }». ¿Lo cambias por «{ $next }»? Las rondas ya emparejadas no cambian.
tournament-record = Anotar
tournament-overrule-text = Esta mesa tiene una partida en pantallas. Si anotas «{ $next }», valdrá eso, acabe como acabe.
tournament-clear-result = Quitar el resultado
tournament-restore-result = Que valga la partida en pantallas
tournament-results-missing = { $count ->
        [one] Falta 1 resultado.
       *[other] Faltan { $count } resultados.
    }
tournament-look-at-round = Mira la ronda { $round }.
tournament-pair = Emparejar la ronda { $round }
tournament-pair-anyway = Aún faltan resultados. Puedes seguir, y anotarlos más tarde.
tournament-over = ¡El torneo ha terminado!
tournament-see-standings = Ver la clasificación
tournament-swap = Cambiar el emparejamiento
swap-who = Cambiar a
swap-with = Por
swap-choice = { $place ->
        [rival] { $name } (cambiar los colores)
        [bye] { $name } (descansa)
        [none] { $name } (sin mesa)
       *[board] { $name } (mesa { $board })
    }
swap-explained = Cada uno ocupa el sitio del otro; quien descansa y alguien sin mesa juegan entre sí. Se anulan las partidas en pantallas de esas mesas, y sus pases.
swap-confirm = Cambiar

tournament-tickets = Pases
tournament-tickets-for-screens = Pases para jugar en pantallas
tournament-play-on-screens = Jugar esta mesa en pantallas
tournament-seats = Pases y asientos
tournament-watch-game = Ver la partida
tournament-cancel-game = Anular la partida
tournament-cancel-game-text = La partida en pantallas deja de contar, y sus pases ya no sirven. La mesa podrá jugar con un tablero o con pases nuevos.
tournament-no-live-games = En esta ronda nadie juega en pantallas.
ticket-explained = Cada jugador escanea su pase y se sienta en su partida.
ticket-against = contra { $name }
ticket-of = Pase de { $name }
ticket-scan = { $side ->
        [white] Mesa { $board }, con las blancas. Que escanee el código, o envíale el enlace.
       *[black] Mesa { $board }, con las negras. Que escanee el código, o envíale el enlace.
    }
ticket-show = Ver el pase
ticket-seated = Asiento ocupado
ticket-taken = El pase de { $name } ya se ha usado.
ticket-seat-freed = Quien organiza el torneo ha dado un pase nuevo para tu asiento. Desde aquí ya solo puedes mirar.
ticket-renew = Dar un pase nuevo
ticket-renew-text = Para una batería agotada o un pase equivocado. El pase anterior y el dispositivo que lo usó dejan de servir. La partida sigue donde estaba, y el reloj de ese jugador se detiene hasta que use el pase nuevo.

player-add = Añadir jugadores
player-add-confirm = Añadir
player-late = { $system ->
        [swiss] Entran en la próxima ronda, con 0 puntos. Para que alguien juegue ya con quien descansa, toca «⋯» junto al descanso.
       *[other] Entran en la próxima ronda. Se añaden las rondas que hagan falta para que jueguen con todos.
    }
player-absences = Faltará en
player-absent = { $count ->
        [one] falta en la ronda { $rounds }
       *[other] falta en las rondas { $rounds }
    }
player-withdraw = Se retira del torneo
player-away-explained = { $system ->
        [swiss] Quien falta o se retira no se empareja, y conserva sus puntos. Si ya tiene mesa en esta ronda, anota en ella que no se presentó.
       *[other] Quien falta o se retira pierde esas partidas, que puedes corregir si se juegan otro día. Si ya tiene mesa en esta ronda, anota en ella que no se presentó.
    }
player-remove = Quitar de la lista
player-remove-text = { $name } no ha jugado ninguna ronda, y desaparecerá del torneo.
tournament-withdrawn = se retiró

tournament-standings = Clasificación
tournament-column-place = Puesto
tournament-column-name = Nombre
tournament-column-rating = Elo
tournament-column-group = Grupo
tournament-column-points = Puntos
tournament-column-board = Mesa
tournament-all-groups = Todos
tiebreak-solkoff = Solkoff
tiebreak-median-solkoff = Solkoff mediano
tiebreak-truncated-solkoff = Solkoff truncado
tiebreak-sonneborn-berger = Sonneborn-Berger
tiebreak-direct-encounter = Encuentro directo
tiebreak-wins = Victorias
tiebreak-short = { $tiebreak ->
        [solkoff] Sol
        [median-solkoff] Med
        [truncated-solkoff] Tru
        [sonneborn-berger] SB
        [direct-encounter] Dir
       *[wins] Vic
    }
tiebreak-explained = { $tiebreak ->
        [solkoff] La suma de los puntos de tus rivales.
        [median-solkoff] Los puntos de tus rivales, sin el mejor ni el peor.
        [truncated-solkoff] Los puntos de tus rivales, sin el peor.
        [sonneborn-berger] Los puntos de cada rival, multiplicados por los que le sacaste.
        [direct-encounter] Los puntos entre los empatados, si todos jugaron entre sí.
       *[wins] Las partidas que ganaste jugando.
    }
tiebreak-key = A igualdad de puntos deciden, por orden:
tiebreak-order = Desempates, por orden
tiebreak-raise = Adelantar { $name }

tournament-show = Mostrar
tournament-more = Más
tournament-public = Para el proyector y las familias
tournament-public-text = Con este enlace se ven los emparejamientos, la clasificación y las partidas. Se actualiza solo, y no permite cambiar nada.
tournament-project = Abrir en esta pantalla
tournament-settings = Ajustes del torneo
tournament-second-device = Organizar desde otro dispositivo
tournament-secret-text = Abre esto en tu otro dispositivo. No lo proyectes: quien lo tenga puede cambiar los resultados.
tournament-renew-link = Anular este enlace
tournament-renew-link-text = Tendrás un enlace nuevo, y los demás dispositivos ya no podrán cambiar nada hasta que lo abran.
tournament-link-renewed = Este es el enlace nuevo.
tournament-download-csv = Descargar la clasificación (CSV)
tournament-download-pdn = Descargar las partidas (PDN)
tournament-undo = Deshacer la ronda { $round }
tournament-undo-text = { $count ->
        [0] Se borran sus emparejamientos, y se anulan sus partidas en pantallas y sus pases.
       *[other] Se borran sus emparejamientos y sus resultados ({ $count }), y se anulan sus partidas en pantallas y sus pases.
    }
tournament-delete = Borrar el torneo
tournament-delete-text = «{ $name }» se borrará para siempre, en todos los dispositivos, con sus resultados y su lista de jugadores.
tournament-pairings-of = Emparejamientos de la ronda { $round }
tournament-cross-table = Cuadro cruzado
tournament-cross-key = { $system ->
        [swiss] En cada ronda: el número del rival, el color (b: blancas, n: negras) y los puntos logrados.
       *[other] Cada fila da los puntos logrados contra el rival de cada columna.
    }
tournament-round-letter = R
tournament-colour-letter = { $side ->
        [white] b
       *[black] n
    }
tournament-bye-short = desc.
tournament-diplomas = Diplomas
diploma-for = Para
diploma-whose = { $whose ->
        [podium] Los tres primeros
        [groups] Tres de cada grupo
       *[all] Todos
    }
diploma-too-early = El torneo no ha terminado: los puestos aún pueden cambiar.
diploma-title = Diploma
diploma-awarded = que se otorga a
diploma-merit = { $place ->
        [1] por su primer puesto en
        [2] por su segundo puesto en
        [3] por su tercer puesto en
       *[other] por su participación en
    }
diploma-score = { $count ->
        [0] Puesto { $place }
        [1] Puesto { $place }, con 1 punto
       *[other] Puesto { $place }, con { $points } puntos
    }
diploma-signature = Firma

tournament-missing = Ese torneo no existe, o se ha borrado.
tournament-bad-token = Este dispositivo solo puede mirar el torneo. Para cambiarlo, pide el enlace secreto a quien lo organiza.
tournament-stale = Esto acaba de cambiar, quizá desde otro dispositivo, y tu cambio no se ha guardado. Mira cómo está ahora y repítelo si hace falta.
tournament-untitled = El torneo necesita un nombre.
tournament-no-name = Falta el nombre de un jugador.
tournament-bad-rating = «{ $text }» no es un Elo: debe ser un número de 0 a 9999.
tournament-duplicate-name = Hay dos jugadores llamados «{ $name }». Quita uno, o añade un apellido o una inicial.
tournament-too-many-players = Un torneo admite hasta { $limit } jugadores.
tournament-too-few-players = Hacen falta al menos dos jugadores.
tournament-bad-rounds = Las rondas deben ser entre { $least } y { $most }.
tournament-repeated-tiebreak = Hay un desempate repetido.
tournament-already-begun = Para cambiar de sistema, deshaz antes todas las rondas.
tournament-no-such-player = El torneo no tiene ese jugador.
tournament-no-such-board = El torneo no tiene esa ronda o esa mesa.
tournament-already-paired = { $name } ya figura en una ronda. Marca que se retira del torneo.
tournament-round-unfinished = Falta el resultado de la mesa { $board } de la ronda { $round }.
tournament-no-more-rounds = Ya están emparejadas todas las rondas.
tournament-no-legal-round = No hay forma de emparejar otra ronda sin repetir una partida o un descanso. Para terminar el torneo aquí, reduce las rondas en sus ajustes.
tournament-not-last-round = Eso solo se puede hacer en la última ronda emparejada.
tournament-bye-has-no-result = Un descanso no es una partida, ni el resultado de una.
tournament-has-result = La mesa { $board } ya tiene resultado. Quítalo antes de cambiarla.
tournament-nothing-to-swap = Elige dos jugadores distintos, y al menos uno con sitio en esta ronda.
tournament-already-met = { $one } y { $other } ya han jugado entre sí.
tournament-second-bye = { $name } ya ha descansado una vez.
