library-title = Biblioteca
library-intro = Abre partidas y posiciones de otros programas, repásalas y sigue jugando desde donde quieras.
library-import = Importar
library-drop = Suelta aquí un archivo PDN, o pega una partida o un FEN.
library-choose = Abrir archivo
library-paste = Pegar texto
library-paste-label = Partidas en PDN, o una posición en FEN
library-pasted = Texto pegado
library-variant = Variante
library-detect = Detectarla
library-reading = Leyendo «{ $name }»…
library-imported = { $games ->
        [one] { $games } partida importada
       *[other] { $games } partidas importadas
    }{ $faults ->
        [0] .
       *[other] , { $faults } con errores.
    }
library-too-large = Ocupa más de { $limit } MB. Divídelo en partes.
library-too-many-games = Tiene más de { $limit } partidas. Divídelo en partes.
library-too-many-imports = La biblioteca ya tiene { $limit } archivos. Quita alguno para importar más.
library-too-slow = No se ha podido leer en { $limit } segundos. Divídelo en partes.
library-no-such-game = Esa partida no está en la biblioteca de este navegador.
library-download-mine = Descargar mis partidas en PDN

library-files = Archivos
library-all = Todas las partidas
library-count = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
library-found = { $count ->
        [0] Ninguna partida coincide.
        [one] { $count } partida
       *[other] { $count } partidas
    }
library-faults = { $count ->
        [one] { $count } partida tiene un error.
       *[other] { $count } partidas tienen errores.
    }
library-show-faults = { $count ->
        [one] Verla
       *[other] Verlas
    }
library-download = Descargar
library-remove = Quitar
library-remove-title = ¿Quitar de la biblioteca?
library-remove-text = Se quitará «{ $name }», con { $count ->
        [one] su partida
       *[other] sus { $count } partidas
    }. Tu archivo original no se toca.
library-player = Jugador
library-event = Torneo
library-result = Resultado
library-result-option = { $result ->
        [other] Otro o desconocido
        [faulty] Con errores
       *[any] Cualquiera
    }
library-untitled = { $kind ->
        [position] Posición
       *[game] Partida
    } { $number }
library-page = Página { $page } de { $of }
library-turn = { $to ->
        [first] Primera página
        [previous] Página anterior
        [next] Página siguiente
       *[last] Última página
    }

library-place = { $number } de { $of }
library-neighbour = { $to ->
        [previous] Partida anterior
       *[next] Partida siguiente
    }
library-play-on = Jugar aquí
library-analyse = Analizar
library-review = Revisar la partida
library-details = Datos
library-has-notes = Con comentarios
library-instead = En su lugar: { $line }
library-cut-short = Solo se muestran las primeras { $limit } jugadas. La descarga las tiene todas.
library-fen = Esta posición en FEN
library-tag = { $name ->
        [Event] Torneo
        [Site] Lugar
        [Date] Fecha
        [Round] Ronda
        [White] Blancas
        [Black] Negras
        [Opening] Apertura
       *[other] { $name }
    }

library-full = La biblioteca guarda hasta { $limit } partidas. Quita algún archivo para importar más.
library-long-gap = Tiene un tramo de unos { $limit } MB sin ninguna partida. Divídelo en partes.
library-color-needs-player = Para filtrar por color hace falta un jugador («player» o «name»).
library-needs-player = Falta el jugador («player» o «name»).
library-bad-date = «{ $field }» debe ser un año, un mes o un día: 1998, 1998-05 o 1998-05-17.
library-fen-or-pattern = Un FEN ya lo dice todo: no admite «pattern» ni «turn».
library-square-twice = La casilla { $square } aparece dos veces en el patrón.
library-fault-at = Línea { $line } de la partida: { $cause }
library-one-game = El texto debe tener una sola partida. Pega las demás en la biblioteca, aparte.
library-report = «{ $name }», n.º { $number }, tiene un error y se entrega sin corregir. { $fault }
library-report-missing = «{ $name }», n.º { $number }, no se pudo leer y su texto no se guardó. { $fault }

library-encoding = Codificación
library-encoding-guessed = El archivo no dice su codificación: se ha supuesto { $encoding }. ¿Salen mal los nombres?
library-change-encoding = Elegir otra codificación
library-change-encoding-text = El archivo se importa de nuevo y sustituye al anterior. Se pierden las correcciones que le hayas hecho.
library-file-again = Vuelve a elegir «{ $name }»
library-change-variant = Corregir la variante
library-change-variant-text = Todas las partidas de «{ $name }» se leerán de nuevo. Las que no encajen quedarán con un error, sin perder su texto.
library-read-again = Leer de nuevo
library-reread = { $games ->
        [one] 1 partida leída
       *[other] { $games } partidas leídas
    } como { $variant }{ $faults ->
        [0] .
       *[other] , { $faults } con errores.
    }
library-mend = Corregir
library-mend-label = El texto de la partida
library-mended = Partida corregida.
library-cancelled = Importación cancelada. No se ha guardado nada de ese archivo.
library-duplicates = { $count ->
        [one] 1 partida ya estaba en la biblioteca, y cuenta una sola vez.
       *[other] { $count } partidas ya estaban en la biblioteca, y cuentan una sola vez.
    }
library-downloaded-faults = { $count ->
        [one] 1 partida tiene un error: va sin corregir, bajo una línea con % que lo explica.
       *[other] { $count } partidas tienen errores: van sin corregir, cada una bajo una línea con % que explica el suyo.
    }
library-indexing = Partidas que aún se están indexando: { $amount }.
