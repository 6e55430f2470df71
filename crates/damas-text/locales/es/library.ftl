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
