help-match = Enfrenta a dos motores o niveles, y da el resultado del primero
help-match-arg-first = level:N, shipped (a plena fuerza), random o hub:ORDEN; tras comas, claves como time-ms=50 o hash=64
help-match-arg-second = Su rival, escrito igual
help-match-arg-time-ms = Milisegundos por jugada
help-match-arg-nodes = Posiciones por jugada
help-match-arg-depth = Profundidad de cada búsqueda
help-match-arg-ballots = Parte de las 174 aperturas inglesas de tres jugadas
help-match-arg-pairs = Cuántas aperturas se juegan, cada una con ambos colores (150)
help-match-arg-seed = Decide las aperturas al azar
help-match-arg-opening-plies = Jugadas al azar de cada apertura
help-match-arg-sprt = Para cuando se demuestre de qué ventaja en Elo está más cerca el primero, como en 0,10
help-match-arg-results = Guarda ahí cada pareja de partidas, y juega solo las que falten
help-arg-pdn = Archivo nuevo en el que escribir las partidas
help-match-arg-concurrency = Cuántas partidas se juegan a la vez (1)
help-match-examples =
    damas match level:3 level:2 --pairs 20 --pdn partidas.pdn
    damas match shipped "hub:./otro hub" --variant internacionales --time-ms 100
help-value-player = JUGADOR
help-value-opponent = RIVAL
help-value-address = DIRECCIÓN
help-value-role = PAPEL
match-playing = Jugando
match-verdict = { $verdict ->
        [passed] superada
        [failed] no superada
       *[undecided] sin decidir
    }
match-pairs = Parejas con 0, ½, 1, 1½ y 2 puntos: { $counts }
match-endings = Finales: { $counts }
match-usage = { $player }: { $moves } jugadas en { $seconds } s; fallos: { $faults }
match-speed = { $speed } M de posiciones/s
match-pairs-missing = Parejas de partidas que no se han podido jugar: { $count }.
match-no-such-kind = «{ $text }» no es un jugador. Usa level:N, shipped, handwritten, net:ARCHIVO, random o hub:ORDEN.
match-key-form = «{ $text }» no tiene la forma CLAVE=VALOR.
match-bad-sprt = --sprt admite dos ventajas en Elo, la menor primero, como en 0,10.
match-bad-ballots = Hay { $count } aperturas de tres jugadas, y son para --variant english sin reglas de la casa.
match-no-more-openings = No quedan aperturas igualadas: sube --opening-plies.
match-cannot-start = No se puede iniciar «{ $player }». { $cause }
match-no-limit = Indica --time-ms, --nodes o --depth.
match-not-a-network = El archivo no es una red.
match-no-such-key = No tiene el parámetro «{ $name }».
match-no-tables = No se pueden calcular tablas de { $pieces } piezas con estas reglas.
match-empty-command = Falta la orden.
match-player-failed = Apertura { $opening }: «{ $player }» ha fallado. { $cause }
match-at-position = En { $fen }: { $cause }
match-engine-ended = El motor se ha cerrado.
match-engine-said = El motor dice: { $text }
match-engine-silent = El motor no ha respondido «{ $awaited }» en { $seconds } s.
match-illegal-move = «{ $move }» no es una jugada legal.
match-results-in-use = Otro encuentro está usando { $path }.
match-results-other = { $path } es de otro encuentro: { $found }
match-results-damaged = { $path }, línea { $line }: no es una pareja de partidas.
match-results-illegal = Las partidas guardadas de la apertura { $opening } tienen una jugada ilegal.

help-dxp = Juega a las damas internacionales contra otro programa, con el protocolo DXP
help-dxp-arg-connect = Se conecta a ese equipo, puerto o EQUIPO:PUERTO (127.0.0.1:27531)
help-dxp-arg-listen = Espera ahí la conexión, que es lo habitual (127.0.0.1:27531)
help-dxp-arg-stay = Al acabar una conexión, espera otra
help-dxp-arg-role = Quién propone las partidas (initiator) o las acepta (follower); sin él, propone quien se conecta
help-dxp-arg-games = Partidas que propone, alternando los colores
help-dxp-arg-side = Su color en la primera
help-dxp-arg-minutes = Minutos de cada bando (1)
help-dxp-arg-moves = Jugadas tras las que se corta la partida; con 0, hasta el final
help-dxp-arg-fen = Posición de partida, que se juega con ambos colores; se puede repetir
help-dxp-arg-level = Nivel del 1 al 10; sin él, a plena fuerza
help-dxp-arg-time-ms = Milisegundos por jugada, como mucho
help-dxp-arg-threads = Número de hilos de búsqueda
help-dxp-arg-hash = Megabytes para recordar posiciones
help-dxp-arg-tables = Piezas de las tablas de finales; con 0, ninguna
help-dxp-examples =
    damas dxp --pdn partidas.pdn
    damas dxp --connect 27531 --games 10 --minutes 2
dxp-follower-proposes = --games, --side, --minutes, --moves y --fen los decide quien propone: añade --role initiator.
dxp-bad-minutes = DXP admite minutos enteros, o con un decimal si son menos de 10.
dxp-listening = Esperando a otro programa en { $address }
dxp-no-connection = No hay conexión en { $address }: { $cause }
dxp-nobody-listens = ahí no espera ningún programa.
dxp-port-taken = otro programa usa ese puerto.
dxp-no-more-games = El otro programa no quiere más partidas.
dxp-ending = { $reason ->
        [claim] (según el rival)
        [resignation] (el rival abandona)
        [unfinished] (sin terminar)
       *[other] (según las reglas)
    }
dxp-score = Damas: +{ $wins } ={ $draws } -{ $losses }; sin resultado: { $unfinished }
dxp-closed = El otro programa ha cerrado la conexión.
dxp-silent = El otro programa lleva { $seconds } s sin responder.
dxp-cut = El mensaje «{ $text }» se ha cortado: le falta el byte cero final.
dxp-too-long = Un mensaje pasa de { $limit } bytes.
dxp-bad-message = No se entiende el mensaje «{ $text }». { $cause }
dxp-unknown-kind = No empieza por R, A, M, E, B, K ni C.
dxp-short = Se acaba a medias, tras { $length } caracteres.
dxp-bad-field = Hay algo incorrecto en el carácter { $column }.
dxp-bad-version = Solo se admite la versión 01.
dxp-unexpected = El mensaje «{ $text }» llega cuando no toca.
dxp-illegal-move = La jugada { $move } no es legal en { $fen }.
dxp-refused = El otro programa rechaza la partida, con el código { $code }.
