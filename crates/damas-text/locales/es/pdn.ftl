pdn-at = Partida { $game }, línea { $line }: { $cause }
pdn-illegal = jugada { $number }, { $text } ({ $variant }). { $cause }
pdn-no-such-move = Ninguna jugada legal coincide.
pdn-binary = Esto no es texto, así que no puede ser PDN. Si es un archivo comprimido, descomprímelo primero; si es UTF-16, elige la codificación UTF-16LE.
pdn-no-games = En este texto no hay ninguna partida PDN ni posición FEN.
pdn-too-long = la partida ocupa más de { $limit } bytes.
pdn-too-many-tags = la partida tiene más de { $limit } etiquetas.
pdn-too-many-items = la partida tiene más de { $limit } jugadas y comentarios.
pdn-too-deep = hay más de { $limit } variantes anidadas.
pdn-too-ambiguous = las jugadas ambiguas o dudosas no se aclaran en { $limit } intentos. Escribe las capturas con todo su recorrido.
pdn-unclosed-comment = un comentario se abre y nunca se cierra.
pdn-unclosed-variation = un paréntesis se abre y nunca se cierra.
pdn-bad-tag = «{ $text }» no es una etiqueta como [Event "nombre"].
pdn-unreadable = «{ $text }» no es una jugada.
pdn-unknown-game-type = GameType «{ $text }» no es un juego que este programa conozca.

pdn-variant-assumed = Nada decide la variante: se ha supuesto { $variant }, aunque también podría ser { $others }.
pdn-variant-differs = Se ha leído como { $variant }, porque no encaja en { $usual } como el resto del archivo.
pdn-turn-assumed = El FEN no dice a quién le toca: se ha supuesto que juegan las { $side ->
        [white] blancas
       *[black] negras
    }.
pdn-route-assumed = Línea { $line }: { $text } puede ser varias capturas que llevan a lo mismo; se ha leído como { $route }.
pdn-text-kept = Línea { $line }: «{ $text }» no es una jugada, y se conserva como comentario.
pdn-variation-kept = Línea { $line }: una variante no se puede jugar, y se conserva como comentario.
pdn-score-assumed = Línea { $line }: { $text } no es una jugada legal, y se ha tomado por el resultado.
pdn-moves-missing = Línea { $line }: hay guiones en lugar de jugadas que no se anotaron.
pdn-tag-kept = Línea { $line }: «{ $text }» no se entiende como etiqueta, y se conserva como comentario.
pdn-result-overruled = El resultado anotado es «{ $text }», pero en el tablero { $result ->
        [white] ganan las blancas
        [black] ganan las negras
       *[draw] son tablas
    }, y eso es lo que vale.
pdn-results-differ = La partida da dos resultados, «{ $taken }» y «{ $other }». Se ha tomado el primero, y se conservan los dos.
pdn-encoding-assumed = El archivo no dice su codificación: se ha supuesto { $encoding }. Comprueba los nombres.
pdn-letters-lost = Algunas letras no están en { $encoding }, y no se han podido leer.

pdn-remark = Partida { $game }: { $remark }
pdn-settle-variant = Para decidirlo, usa --variant.
pdn-settle-encoding = Para elegir otra codificación, usa --encoding.
pdn-standard-input = entrada estándar
pdn-needs-file = Falta el archivo PDN. Escribe su nombre, o «-» para leer la entrada estándar.
pdn-unknown-encoding = No hay ninguna codificación llamada «{ $name }». Algunas: utf-8, windows-1250, windows-1251, koi8-r.
pdn-checked = Partida { $game }: { $variant }, { $plies ->
        [one] { $plies } jugada
       *[other] { $plies } jugadas
    }, { $fen }
pdn-summary = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $faults ->
        [0] sin errores
       *[other] { $faults } con errores
    }.
pdn-left-out = { $count ->
        [one] Falta { $count } partida, que tiene errores.
       *[other] Faltan { $count } partidas, que tienen errores.
    }
pdn-exporting = Exportando
pdn-nothing-to-export = No hay partidas guardadas en «{ $folder }».
pdn-computer = La máquina, nivel { $level }

help-pdn = Comprueba y convierte archivos de partidas (PDN)
help-pdn-check = Reproduce cada partida de un archivo y señala las que tienen errores
help-pdn-check-examples =
    damas pdn check torneo.pdn
    damas pdn check problemas.pdn --variant españolas --json
help-pdn-convert = Reescribe partidas como PDN 3.0 limpio, en UTF-8
help-pdn-convert-arg-files = Archivos PDN; sin ninguno o con «-», la entrada estándar
help-pdn-convert-examples =
    damas pdn convert antiguo.pdn --output limpio.pdn
    damas pdn convert ronda1.pdn ronda2.pdn > torneo.pdn
help-export = Escribe en PDN todas las partidas guardadas
help-export-arg-played = Solo las partidas jugadas aquí, sin las importadas a la biblioteca
help-export-examples =
    damas export --output mis-partidas.pdn
    damas export --played
help-arg-pdn-file = Archivo PDN; con «-», la entrada estándar
help-arg-pdn-output = Archivo nuevo en el que escribir, en lugar de la salida estándar
help-arg-encoding = Codificación del archivo, si la supuesta no es la buena: windows-1250, koi8-r…
