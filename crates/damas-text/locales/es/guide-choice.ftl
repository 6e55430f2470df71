## Choosing rules

guide-menu = Reglas
guide-tab-rules = Reglas
guide-tab-house = Reglas de la casa
guide-variants = Variantes
guide-variants-lead = Cada país juega a las damas a su manera. Elige la tuya, o abre el libro para leer sus reglas.
guide-more-variants = Más formas de jugar
guide-house-title = ¿Cómo se juega en tu casa?
guide-house-lead = Cada familia tiene sus reglas. Marca las tuyas: las recordaremos para las próximas partidas.
guide-dialog-lead = Lo que elijas se recuerda para las próximas partidas.
guide-next-game = Próxima partida
guide-to-board = A jugar
guide-reset = Volver a las reglas de siempre ({ $variant })

## The questions

guide-question = { $key ->
        [capture] Si puedes comer, ¿tienes que hacerlo?
        [huff-uses-turn] Después de soplar, ¿también mueves?
        [kings] ¿Cómo se mueve la dama?
        [men-capture-backward] ¿Las fichas comen hacia atrás?
        [priority] Si puedes comer de varias formas, ¿cuál eliges?
        [board] ¿De qué tamaño es el tablero?
        [first] ¿Quién empieza?
       *[auto-draw] Si la partida no avanza, ¿son tablas?
    }
guide-answer-own = La ley de esta variante
guide-answer-capture = { $value ->
        [may-stop] Sí, pero puedo parar
        [huff] No, pero me pueden soplar
        [optional] Solo si quiero
       *[forced] Sí, y hasta el final
    }
guide-detail-capture = { $value ->
        [may-stop] Hay que dar el primer salto; los demás, si quieres.
        [huff] Si no comes, tu rival puede quitarte esa ficha.
        [optional] Nadie te obliga, y no hay castigo.
       *[forced] Se come siempre, y se sigue saltando mientras se pueda.
    }
guide-answer-huff-uses-turn = { $value ->
        [yes] No, soplar gasta el turno
       *[no] Sí, soplo y muevo
    }
guide-detail-huff-uses-turn = { $value ->
        [yes] Quitas la ficha y le toca a tu rival.
       *[no] El soplo no cuenta como jugada.
    }
guide-answer-kings = { $value ->
        [long-capture] Paso corto, pero come de lejos
        [flying] Vuela
        [flying-stop] Vuela, pero frena al comer
       *[short] De una en una
    }
guide-detail-kings = { $value ->
        [long-capture] Anda una casilla; al comer cruza todas las vacías que quiera.
        [flying] Recorre todas las casillas vacías que quiera, también al comer.
        [flying-stop] Cae justo detrás de la pieza que come.
       *[short] Hacia delante o hacia atrás, y come lo que tiene al lado.
    }
guide-answer-men-capture-backward = { $value ->
        [yes] Sí, también hacia atrás
       *[no] No, hacia atrás no
    }
guide-detail-men-capture-backward = { $value ->
        [yes] Solo para comer: sin comer no retroceden.
       *[no] Solo la dama puede retroceder.
    }
guide-answer-priority = { $value ->
        [most] La que come más
        [most-then-kings] La que come más, y mejores
       *[free] La que yo quiera
    }
guide-detail-priority = { $value ->
        [most] Es la ley de la cantidad.
        [most-then-kings] Si empatan, la de más damas: ley de la calidad.
       *[free] Aunque coma menos piezas.
    }
guide-answer-board = { $value ->
        [10] 10×10
        [12] 12×12
       *[8] 8×8
    }
guide-detail-board = { $value ->
        [10] Gigante: cien casillas.
        [12] Supergigante, para partidas muy largas.
       *[8] El clásico, de 64 casillas.
    }
guide-answer-first = { $value ->
        [black] Las negras
       *[white] Las blancas
    }
guide-detail-first = { $value ->
        [black] Como en las damas inglesas.
       *[white] Como en el ajedrez.
    }
guide-answer-auto-draw = { $value ->
        [no] Solo si lo acordamos
       *[yes] Sí, automáticamente
    }
guide-detail-auto-draw = { $value ->
        [no] Se sigue jugando todo lo que haga falta.
       *[yes] Al repetirse la posición o tras muchas jugadas sin progreso.
    }

## A house rule in a few words, after the variant's name

guide-tag-capture = { $value ->
        [may-stop] se puede parar
        [huff] con soplo
        [optional] comer es opcional
       *[forced] comer es obligatorio
    }
guide-tag-huff-uses-turn = { $value ->
        [yes] soplar gasta el turno
       *[no] se sopla y se mueve
    }
guide-tag-kings = { $value ->
        [long-capture] la dama come de lejos
        [flying] dama voladora
        [flying-stop] dama voladora que frena
       *[short] dama corta
    }
guide-tag-men-capture-backward = { $value ->
        [yes] se come hacia atrás
       *[no] sin comer hacia atrás
    }
guide-tag-priority = { $value ->
        [most] ley de la cantidad
        [most-then-kings] cantidad y calidad
       *[free] captura libre
    }
guide-tag-board = { $value }×{ $value }
guide-tag-first = { $value ->
        [black] salen las negras
       *[white] salen las blancas
    }
guide-tag-auto-draw = { $value ->
        [no] sin tablas automáticas
       *[yes] con tablas automáticas
    }
