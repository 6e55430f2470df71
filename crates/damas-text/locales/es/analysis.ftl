## The analysis board

analysis-title = Análisis
analysis-open = Analizar
analysis-engine = Motor
analysis-engine-off = Sin evaluación
analysis-thinking = Pensando…
analysis-depth = Profundidad { $depth }
analysis-certain = Resultado seguro
analysis-bar = Posibilidades de las blancas
analysis-lines = Mejores líneas
analysis-side = { $side ->
        [white] Las blancas
       *[black] Las negras
    }
analysis-even = Posición igualada
analysis-lead = { $degree ->
        [1] { $side } están algo mejor
        [2] { $side } están mejor
       *[3] { $side } están ganando
    }
analysis-proven = { $moves ->
        [0] { $side } han ganado
        [unknown] { $side } ganan
       *[other] { $side } ganan en { $moves }
    }
analysis-drawn = Son tablas
analysis-winning = ganando
analysis-wins-in = { $moves ->
        [0] gana
       *[other] gana en { $moves }
    }
analysis-draw = tablas
analysis-offence = No han comido: toca la ficha para soplarla, o mueve.
analysis-tree = Jugadas y variantes
analysis-empty-tree = Mueve por los dos bandos. Si vuelves atrás y juegas otra cosa, se abre una variante.
analysis-partial = La partida cambia de posición a medio camino: solo se muestra hasta ahí.
analysis-not-while-live = El análisis y la revisión estarán disponibles cuando termine la partida con tu amigo.

## Editing the tree

analysis-comment = Comentar
analysis-comment-field = Comentario
analysis-start = Posición inicial
analysis-mark = Signo
analysis-no-mark = Ninguno
analysis-promote = Principal
analysis-cut = Borrar
analysis-cut-title = ¿Borrar desde { $move }?
analysis-cut-text = Se borra esta jugada y todo lo que la sigue, con sus variantes y comentarios.
analysis-this = Este análisis
analysis-rename = Ponerle nombre
analysis-name = Nombre
analysis-save = Guardar
analysis-export = Descargar en PDN
analysis-file = analisis
analysis-play-on = Jugar desde aquí

## Saved analyses

analysis-saving = Guardando…
analysis-saved = Guardado
analysis-not-saved = Sin guardar. { $cause }
analysis-lead-text = Estudia cualquier posición con la máquina. Tus variantes y comentarios se guardan solos.
analysis-new = Tablero de análisis
analysis-of-game = Revisar una partida
analysis-of-game-summary = Elige una de las tuyas
analysis-mine = Mis análisis
analysis-none = Aún no tienes ninguno.
analysis-untitled = Sin nombre
analysis-moves = { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
analysis-delete = Borrar «{ $name }»
analysis-delete-text = Se pierden sus variantes y comentarios. Tus partidas no cambian.
analysis-not-found = Este análisis no existe, o es de otro navegador.
analysis-stale = El análisis se ha cambiado o borrado en otra ventana.
analysis-too-many = Un perfil guarda hasta { $limit } análisis. Borra alguno.
analysis-too-many-moves = Un análisis tiene como mucho { $limit } jugadas.
analysis-too-deep = Un análisis tiene como mucho { $limit } variantes una dentro de otra.
analysis-bad-node = nodes[{ $index }] no sigue a un nodo anterior, o no es del bando que mueve.

## The position editor

editor-title = Editor de posiciones
editor-summary = Coloca las fichas o pega un FEN
editor-open = Editar esta posición
editor-palette = Elige qué poner y toca las casillas
editor-brush = { $brush ->
        [white-man] Ficha blanca
        [white-king] Dama blanca
        [black-man] Ficha negra
        [black-king] Dama negra
       *[eraser] Quitar
    }
editor-turn = Mueven
editor-fen = FEN (puedes pegar otro)
editor-clear = Vaciar
editor-reset = Posición inicial
editor-valid = Posición lista
editor-impossible = Posición imposible
editor-doubtful = Revisa la posición
editor-too-many = { $side ->
        [white] Las blancas tienen { $count } piezas y empiezan con { $limit }: ninguna partida llega aquí.
       *[black] Las negras tienen { $count } piezas y empiezan con { $limit }: ninguna partida llega aquí.
    }
editor-game-over = La partida ya habría terminado. { $reason }

## Diagrams

diagram-title = Diagrama
diagram-open = Diagrama y FEN
diagram-numbers = Con los nombres de las casillas
diagram-print = En grises, para imprimir
diagram-download = Descargar SVG
diagram-file = diagrama
