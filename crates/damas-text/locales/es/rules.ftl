## Sides

side-white = Blancas
side-black = Negras

## Variants

variant-with-house-rules = { $variant }, con reglas de la casa
variant-deluxe = Deluxe
variant-deluxe-summary = El juego de la caja: 8×8, la dama avanza una casilla y comer es obligatorio.
variant-spanish = Españolas
variant-spanish-summary = 8×8 en las casillas claras, con dama voladora y las leyes de la cantidad y la calidad.
variant-international = Internacionales
variant-international-summary = 10×10: las fichas comen también hacia atrás, la dama vuela y hay que comer el máximo.
variant-english = Inglesas
variant-english-summary = Las «checkers»: como Deluxe, con el tablero en espejo, y empiezan las negras.
variant-italian = Italianas
variant-italian-summary = 8×8 con dama corta; las fichas no pueden comer damas y hay que elegir la mejor captura.
variant-portuguese = Portuguesas
variant-portuguese-summary = Como las españolas, en las casillas oscuras.
variant-russian = Rusas
variant-russian-summary = 8×8: se come hacia atrás, la dama vuela y la ficha que corona sigue comiendo como dama.
variant-brazilian = Brasileñas
variant-brazilian-summary = Las reglas internacionales en un tablero de 8×8.
variant-pool = Pool
variant-pool-summary = 8×8: se come hacia atrás, la dama vuela, eliges qué comer y empiezan las negras.
variant-czech = Checas
variant-czech-summary = 8×8 con dama voladora; si una dama puede comer, come ella.
variant-thai = Tailandesas
variant-thai-summary = Ocho fichas por bando; la dama vuela y se detiene justo detrás de lo que come.
variant-canadian = Canadienses
variant-canadian-summary = Las reglas internacionales en 12×12, con treinta fichas por bando.
variant-frisian = Frisonas
variant-frisian-summary = 10×10: se come también en horizontal y en vertical, y manda la captura de más valor.
variant-frysk = Frysk!
variant-frysk-summary = Las frisonas con solo cinco fichas por bando.
variant-turkish = Turcas
variant-turkish-summary = En las 64 casillas, de frente y de lado; la dama se mueve como una torre.
variant-giveaway = Ganapierde
variant-giveaway-summary = Las internacionales al revés: gana quien se queda sin jugadas.
variant-breakthrough = Primera dama
variant-breakthrough-summary = Las internacionales, pero gana quien corona primero.

## House rules

house-rule-capture = Comer
house-rule-capture-forced = obligatorio, y hasta el final
house-rule-capture-may-stop = obligatorio, pero puedes parar tras cualquier salto
house-rule-capture-huff = si no comes, te pueden soplar
house-rule-capture-optional = solo si quieres
house-rule-huff-uses-turn = El soplo
house-rule-huff-uses-turn-no = soplas y además mueves
house-rule-huff-uses-turn-yes = soplar gasta el turno
house-rule-men-capture-backward = Las fichas
house-rule-men-capture-backward-no = no comen hacia atrás
house-rule-men-capture-backward-yes = comen también hacia atrás
house-rule-kings = La dama
house-rule-kings-short = se mueve y come de cerca
house-rule-kings-long-capture = se mueve una casilla, pero come de lejos
house-rule-kings-flying = vuela, y come de lejos
house-rule-kings-flying-stop = vuela, y se detiene justo detrás de lo que come
house-rule-priority = Entre varias capturas
house-rule-priority-free = eliges la que quieras
house-rule-priority-most = ley de la cantidad
house-rule-priority-most-then-kings = leyes de la cantidad y de la calidad
house-rule-first = Empiezan
house-rule-first-white = las blancas
house-rule-first-black = las negras
house-rule-board = Tablero
house-rule-board-8 = 8×8
house-rule-board-10 = 10×10
house-rule-board-12 = 12×12
house-rule-auto-draw = Tablas automáticas
house-rule-auto-draw-yes = por repetición o por muchas jugadas sin progreso
house-rule-auto-draw-no = ninguna: solo de mutuo acuerdo

## Outcomes. $winner is white, black or none.

outcome-no-pieces = { $winner ->
        [white] Ganan las blancas: las negras se han quedado sin fichas.
       *[black] Ganan las negras: las blancas se han quedado sin fichas.
    }
outcome-blocked = { $winner ->
        [white] Ganan las blancas: las negras no pueden mover.
       *[black] Ganan las negras: las blancas no pueden mover.
    }
outcome-giveaway = { $winner ->
        [white] Ganan las blancas: se han quedado sin jugadas.
       *[black] Ganan las negras: se han quedado sin jugadas.
    }
outcome-both-blocked = Tablas: ninguno de los dos bandos puede mover.
outcome-agreement = Tablas de mutuo acuerdo.
outcome-resignation = { $winner ->
        [white] Ganan las blancas: las negras se han rendido.
       *[black] Ganan las negras: las blancas se han rendido.
    }
outcome-time = { $winner ->
        [white] Ganan las blancas: a las negras se les acabó el tiempo.
       *[black] Ganan las negras: a las blancas se les acabó el tiempo.
    }
outcome-repetition = Tablas por repetición de la posición.
outcome-move-limit = Tablas: demasiadas jugadas sin progreso.
outcome-first-king = { $winner ->
        [white] Ganan las blancas: han coronado primero.
       *[black] Ganan las negras: han coronado primero.
    }
outcome-material = Tablas: con estas piezas nadie puede ganar.
