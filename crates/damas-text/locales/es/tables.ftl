help-tables = Construye las bases de finales, o consulta en ellas una posición
help-tables-build = Construye las bases de finales de una variante. Si se interrumpe, sigue desde el último archivo
help-tables-build-arg-pieces = El máximo de piezas en el tablero: hasta 7 en Deluxe y en las inglesas, 6 en las españolas, 5 en las internacionales
help-tables-build-examples =
    damas tables build
    damas tables build --pieces 6
    damas tables build --variant spanish --pieces 5
help-tables-probe = Muestra el resultado exacto de un final, sin límite de jugadas
help-tables-probe-arg-pieces = Admite bases de hasta tantas piezas, y las construye si faltan
help-tables-probe-examples =
    damas tables probe --fen W:WK1,K2:BK32
    damas tables probe --variant international --fen W:W33,46:B4,5 --json

tables-building = Construyendo las bases de finales
tables-progress = Construyendo las bases de finales: { $percent } %
tables-damaged = { $file } está dañado o es de otra versión, y se construirá de nuevo.
tables-page-damaged = La base de esta posición está dañada. Repárala con «damas tables build --pieces { $pieces }» y las mismas reglas.
tables-unsaved = No se puede escribir { $file }: { $cause }. Las bases no se guardarán.
tables-ready = Las bases de hasta { $pieces } piezas están listas en { $folder } ({ $megabytes } MB).
tables-too-many-pieces = Con estas reglas, las bases tienen como máximo { $most } piezas.
tables-beyond-any = La posición tiene { $pieces } piezas, y con estas reglas las bases tienen como máximo { $most }. Indica un final con --fen.
tables-beyond-option = La posición tiene { $pieces } piezas, más de las que admite --pieces { $most }.
tables-not-built = La posición tiene { $pieces } piezas, y las bases disponibles llegan a { $most }. Añade --pieces { $pieces } para construir el resto.
tables-draw = Tablas
tables-win = Ganan las { $winner ->
        [white] blancas
       *[black] negras
    }
tables-win-in = Ganan las { $winner ->
        [white] blancas
       *[black] negras
    } en { $plies ->
        [one] 1 media jugada
       *[other] { $plies } medias jugadas
    }
tables-too-slow = En una partida son tablas: el límite de jugadas de la variante llega antes.
