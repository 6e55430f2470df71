## damas library

help-library = Importa partidas, explora sus aperturas y busca en ellas
help-library-examples =
    damas library import club.pdn
    damas library explore --variant international 32-28
    damas library search --name Tinsley --color black
help-library-arg-browser = El navegador cuya biblioteca se usa; sin él, el tuyo en este ordenador
help-library-import = Añade archivos PDN a la biblioteca
help-library-import-examples =
    damas library import club.pdn liga.pdn
    damas library import --encoding koi8-r --variant russian base.pdn
help-library-list = Enumera los archivos importados
help-library-list-examples = damas library list --json
help-library-remove = Quita de la biblioteca un archivo importado
help-library-remove-arg-import = Su identificador, que da «damas library list»
help-library-remove-examples = damas library remove wYRzBLjd1kyemF2vHF6HgU
help-library-explore = Muestra qué se jugó en una posición, y con qué resultados
help-library-explore-arg-actions = Las jugadas que llevan a la posición
help-library-explore-examples =
    damas library explore --variant english 11-15 23-19
    damas library explore --variant english --player tinsley --color black --from 1980
help-library-search = Busca partidas por sus datos, una posición, un patrón o el material
help-library-search-examples =
    damas library search --player tinsley --sort newest
    damas library search --variant international --white 27,28 --black 23,24 --empty 29 --swap
    damas library search --white-men 0 --white-kings 3 --black-men 0 --black-kings 2
help-library-search-arg-fen = Esta posición exacta, en cualquier jugada
help-library-search-arg-white = Casillas con piezas blancas, como 14,K19 (K es una dama)
help-library-search-arg-black = Casillas con piezas negras
help-library-search-arg-empty = Casillas vacías
help-library-search-arg-white-men = Número exacto de fichas blancas
help-library-search-arg-white-kings = Número exacto de damas blancas
help-library-search-arg-black-men = Número exacto de fichas negras
help-library-search-arg-black-kings = Número exacto de damas negras
help-library-search-arg-turn = A quién le toca en esa posición
help-library-search-arg-swap = También con los colores cambiados
help-library-search-arg-sort = Orden: por fecha o por duración
help-library-search-arg-offset = Cuántas partidas saltar
help-library-search-arg-limit = Cuántas partidas mostrar, hasta 100
help-arg-own-games = Usa las partidas jugadas aquí, en lugar de las importadas
help-arg-one-import = Solo las de un archivo importado
help-arg-player-words = Palabras del nombre de los jugadores
help-arg-player-name = El nombre completo de un jugador
help-arg-player-color = El color de ese jugador
help-arg-event-words = Palabras del nombre del torneo
help-arg-game-result = Solo las partidas con este resultado
help-arg-from-date = Desde este año, mes o día: 1998, 1998-05, 1998-05-17
help-arg-to-date = Hasta este año, mes o día, incluido
help-value-date = FECHA
help-value-squares = CASILLAS
help-value-result = RESULTADO
help-value-order = ORDEN

shelf-import = { $id }  { $name }: { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }, { $faults } con errores, { $duplicates ->
        [one] 1 repetida
       *[other] { $duplicates } repetidas
    }
shelf-encoding = Se ha supuesto la codificación { $encoding }. Si los nombres salen mal, quita el archivo e impórtalo con --encoding.
shelf-interrupted = Importación interrumpida. No se ha guardado nada de este archivo.
shelf-no-such-import = La biblioteca no tiene ningún archivo «{ $id }». «damas library list» los enumera.
shelf-indexing = Preparando el índice
shelf-removing = Quitando
shelf-unexplored = Ninguna partida de { $variant } llega a esta posición. Para otra variante, usa --variant.
shelf-column = { $column ->
        [move] Jugada
        [games] Partidas
        [white] Blancas
        [draws] Tablas
        [black] Negras
       *[other] Total
    }
shelf-at-ply = { $ply ->
        [one] tras 1 jugada
       *[other] tras { $ply } jugadas
    }
