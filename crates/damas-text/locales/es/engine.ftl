help-analyze = Busca la mejor jugada de una posición
help-analyze-arg-time-ms = Milisegundos de búsqueda (1000 si no hay otro límite)
help-analyze-arg-depth = Profundidad en jugadas, contando las de ambos bandos
help-analyze-arg-nodes = Número de posiciones que se examinan
help-analyze-arg-lines = Número de mejores jugadas que se muestran
help-analyze-arg-threads = Número de hilos de búsqueda
help-analyze-arg-hash = Megabytes para recordar posiciones
help-analyze-examples =
    damas analyze --lines 3
    damas analyze --fen "W:W10,K19:B28" --depth 20 --json
analyze-searching = Buscando
analyze-preparing-tables = Preparando las tablas de finales
analyze-heading = Mueven las { $turn ->
        [white] blancas
       *[black] negras
    }. Profundidad: { $depth }. Posiciones: { $nodes }.
analyze-proven = { $result ->
        [win] Ganan
        [loss] Pierden
       *[draw] Tablas
    }
analyze-ends-in = { $result ->
        [win] Ganan
       *[loss] Pierden
    } en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
engine-memory-refused = El sistema no concede { $megabytes } MB para recordar posiciones. Pide menos en «hash».
engine-tables-not-saved = No se pueden guardar las tablas de finales en la carpeta de datos, así que la próxima vez se calcularán de nuevo.

help-hub = Juega como motor de otros programas, con el protocolo Hub 2
help-hub-examples = damas hub --variant internacionales
hub-line-too-long = Una línea puede tener como mucho { $limit } bytes.
hub-unclosed-quote = Hay unas comillas sin cerrar.
hub-missing-argument = Falta el argumento { $name }.
hub-bad-number = { $name } admite un número de { $least } a { $most }, no «{ $text }».
hub-unknown-parameter = No existe el parámetro «{ $name }». La orden hub los enumera.
hub-not-true-or-false = { $name } admite true o false, no «{ $text }».
hub-bad-position = No es una posición de { $variant }. { $cause }
hub-position-turn = Debe empezar por W o B, el bando que mueve.
hub-position-length = El tablero tiene { $expected } casillas, no { $found }.
hub-position-letter = En la casilla { $square } hay «{ $letter }», que no es w, b, W, B ni e.
hub-illegal-move = La jugada { $number }, «{ $move }», no es legal en { $position }. Para comer se escribe el origen, el destino y la casilla de cada pieza comida.
hub-no-position = No hay nada que buscar: se rechazó la última posición.
hub-no-move = No hay nada que buscar: el bando que mueve no tiene jugada.
