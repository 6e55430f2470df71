## Deep analysis and endgame tables

deep-bad-lines = «lines» va de 1 a { $limit }.
deep-tables-not-here = Las tablas más grandes solo se construyen desde el ordenador en el que corre el programa.
deep-tables-busy = Ya se están construyendo unas tablas. Espera a que terminen, o detenlas.
deep-tables-failed = No se han podido construir las tablas: { $cause }
desk-bad-id = El identificador del análisis y «writer» deben tener 22 letras o cifras.
deep-think = Seguir pensando
deep-stop = Detener
deep-lines = Líneas
deep-tables = Tablas de finales
deep-tables-at-hand = Con estas reglas, la máquina sabe quién gana cada final de hasta { $pieces } piezas, sin contar el límite de jugadas.
deep-tables-largest = No hay tablas más grandes para estas reglas.
deep-tables-cost = Coste aproximado: { $time } con todos los núcleos, { $memory } de memoria y { $disk } de disco ({ $peak } mientras se construyen).
deep-tables-build = Construir las de { $pieces } piezas
deep-tables-building = Construyendo { $variant }, { $pieces } piezas:
deep-tables-goes-on = Puedes cerrar esta ventana: sigue mientras el programa esté abierto. Si la detienes, la próxima vez continúa donde quedó.

## The analysis board and the editor

desk-what = tu análisis
desk-merged = Este análisis también se cambió en otra ventana. Aquí tienes los cambios de las dos.
desk-resumed = Sigues en tu análisis guardado de esta partida. En «Más» puedes abrir una copia limpia.
desk-fresh = Abrir una copia limpia de la partida
desk-empty = El tablero está vacío
desk-empty-text = Elige una pieza y toca las casillas.
desk-rules-title = Reglas de esta posición
desk-house-rules = Reglas de la casa
desk-no-house-rules = Ninguna
sketch-title = Dibujar flechas y círculos
sketch-help = Dos casillas: flecha. Dos veces la misma: círculo.
sketch-clear = Borrar los dibujos
sketch-colour = { $colour ->
        [G] Verde
        [R] Rojo
        [B] Azul
       *[other] Amarillo
    }

## The explorer

explorer-title = Explorador
explorer-source = Partidas
explorer-imports = Importadas
explorer-played = Mis partidas
explorer-anybody = Jugador y fechas
explorer-with = { $side ->
        [white] blancas
       *[other] negras
    }
explorer-clear = Quitar el filtro
explorer-games = { $count ->
        [one] Ver la partida
       *[other] Ver las { $amount } partidas
    }
explorer-no-games = Ninguna partida llega aquí.
explorer-book = Libro de aperturas de la máquina
explorer-results = Ganan las blancas: { $white }. Tablas: { $draws }. Ganan las negras: { $black }.

## Searches and players

search-title = Buscar en las partidas
search-open = Buscar posición
search-by = Buscar por
search-mode = { $mode ->
        [position] Posición
        [pattern] Patrón
       *[other] Material
    }
search-help = { $mode ->
        [position] Exactamente estas piezas, en cualquier jugada.
        [pattern] Estas piezas en estas casillas, y vacías las marcadas en rojo. El resto da igual.
       *[other] Cuántas piezas de cada clase quedan, en algún momento de la partida.
    }
search-empty = Casilla vacía
search-count = { $kind ->
        [white-man] Fichas blancas
        [white-king] Damas blancas
        [black-man] Fichas negras
       *[other] Damas negras
    }
search-any-number = Da igual
search-swap = También con los colores cambiados
search-more = Más filtros
search-from = Desde
search-to = Hasta
search-year = Año
search-colour = Su color
search-variant = Juego
search-sort = Orden
search-order = { $order ->
        [newest] Más recientes
        [oldest] Más antiguas
        [longest] Más largas
        [shortest] Más cortas
       *[other] El del archivo
    }
search-searching = Primeros resultados. Sigue buscando…
search-at-move = { $number ->
        [0] al empezar
       *[other] en la jugada { $number }
    }
player-all = Jugadores
player-find = Buscar un nombre
player-matching = Todos los «{ $words }»
player-me = Yo
player-none = Ningún nombre coincide.
player-games = { $count ->
        [one] 1 partida
       *[other] { $amount } partidas
    }
player-score = gana { $won }, empata { $draws }, pierde { $lost }
player-explore = Explorar
player-list = Ver partidas
player-lines = Líneas favoritas

## Repertoires

repertoire-title = Repertorio
repertoire-mine = Mis repertorios
repertoire-drill = Practicar el repertorio
repertoire-intro = Tú juegas las jugadas de un color y la máquina, las del otro. Cada línea vuelve al cabo de unos días, más tarde cuanto mejor la sepas. Tus jugadas marcadas con ?, ?? o ?! no se preguntan.
repertoire-as = { $side ->
        [white] Con blancas
       *[other] Con negras
    }
repertoire-lines = { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
repertoire-due = { $count } para hoy
repertoire-left = { $count ->
        [one] queda 1 línea
       *[other] quedan { $count } líneas
    }
repertoire-next-due = Próximo repaso: { $day }.
repertoire-empty = No hay nada que practicar
repertoire-empty-text = El análisis no tiene jugadas de este color.
repertoire-done = Repertorio al día
repertoire-anyway = Practicar igualmente
repertoire-replying = Juega la máquina…
repertoire-your-move = ¿Qué juegas aquí?
repertoire-answer = Tu repertorio dice { $move }. Juégala.
repertoire-other = Esa también es tuya, pero ahora toca otra.
repertoire-hint = Pista
repertoire-known = ¡Línea sabida!
repertoire-again = Esta línea volverá enseguida
repertoire-next = Siguiente línea
repertoire-finish = Terminar
repertoire-what = tu repaso
repertoire-forget = Dejar de practicar «{ $name }»
repertoire-forget-text = Se olvida cuándo toca cada línea. El análisis se conserva.
repertoire-show = Ver
repertoire-departure = { $kind ->
        [own] Saliste del repertorio «{ $name }» en la jugada { $number }, con { $played }. Tenías preparada { $expected }.
        [rival] Tu rival salió del repertorio «{ $name }» en la jugada { $number }, con { $played }. Esperabas { $expected }.
        [ended] El repertorio «{ $name }» se acaba en la jugada { $number }, antes de { $played }.
       *[other] La partida no salió del repertorio «{ $name }».
    }
