## Choosing a puzzle

puzzles-title = Problemas
puzzles-lead = En cada posición hay una sola jugada que gana. ¿La encuentras?
puzzles-train = A tu nivel
puzzles-train-text = Hay { $count } problemas. Tu puntuación sube con cada acierto y elige el siguiente.
puzzles-start = Resolver
puzzles-variant = Variante
puzzles-daily = Problema del día
puzzles-daily-done = Ya lo has hecho
puzzles-daily-tried = Aún sin resolver
puzzles-rating = Puntuación
puzzles-streak = Racha
puzzles-best-streak = Mejor racha
puzzles-solved-count = Resueltos
puzzles-by-theme = Por temas
puzzles-theme-progress = { $solved } de { $count } resueltos
puzzles-theme-shot = Golpe
puzzles-theme-shot-summary = Come más de lo que entregas
puzzles-theme-sacrifice = Sacrificio
puzzles-theme-sacrifice-summary = Entrega ahora y cobra después
puzzles-theme-crowning = Coronación
puzzles-theme-crowning-summary = Ábrete paso hasta la dama
puzzles-theme-block = Bloqueo
puzzles-theme-block-summary = Déjalo sin jugadas buenas
puzzles-theme-ending = Final
puzzles-theme-ending-summary = Pocas piezas, mucha precisión
puzzles-easy = Fácil
puzzles-medium = Media
puzzles-hard = Difícil
puzzles-estimate = Dificultad estimada: { $level } ({ $rating })
puzzles-not-found = Este problema no existe.
puzzles-none-fit = No hay problemas así. Prueba con otro tema, dificultad o variante.

## Solving one

puzzles-one = Problema
puzzles-task = { $side ->
        [white] Juegan blancas y ganan
       *[black] Juegan negras y ganan
    }
puzzles-goal = Gana fichas, una dama o la partida.
puzzles-goal-giveaway = Quédate sin fichas o sin jugadas.
puzzles-right = ¡Bien!
puzzles-go-on = Sigue: te toca otra vez.
puzzles-wrong = Esa no gana
puzzles-retry = Prueba con otra jugada.
puzzles-solved = ¡Resuelto!
puzzles-at-last = Resuelto, aunque no a la primera
puzzles-solution = Solución
puzzles-give-up = Ver la solución
puzzles-next = Siguiente problema
puzzles-tried-before = Ya lo habías intentado: esta vez no puntúa.
puzzles-idea-shot = Busca cómo comer más de lo que entregas
puzzles-idea-sacrifice = No temas entregar fichas
puzzles-idea-crowning = Busca el camino para coronar
puzzles-idea-block = Deja al rival sin jugadas buenas
puzzles-idea-ending = Busca una pieza que no pueda escapar
puzzles-idea-giveaway = Busca cómo obligar a tu rival a comer
puzzles-hints-cost = Con otra pista ya no contará como acierto.
puzzles-hint-piece = Mueve la ficha iluminada
puzzles-hint-move = Sigue la flecha

## The printable sheet

sheet-title = Hoja para imprimir
sheet-summary = Para la clase o el club
sheet-lead = Seis problemas por página, y las soluciones en una hoja aparte.
sheet-difficulty = Dificultad estimada
sheet-theme = Tema
sheet-count = Problemas
sheet-any = Cualquiera
sheet-heading = Título
sheet-default-title = Problemas de damas
sheet-others = Otros
sheet-print = Imprimir
sheet-pupil = { $variant } · Nombre: ________________________
sheet-solutions = { $variant } · Soluciones
sheet-bad-count = Una hoja lleva de 1 a { $limit } problemas.

## The command

puzzles-columns = Problema, dificultad estimada, temas y posición («damas show --fen» la dibuja):
help-puzzles = Enumera los problemas de una variante, de más fácil a más difícil
help-puzzles-arg-theme = Solo los de un tema
help-puzzles-arg-difficulty = Solo los de una dificultad estimada
help-puzzles-arg-solutions = Escribe también las soluciones
help-puzzles-arg-json = Escribe una línea de JSON por problema, con su solución
help-puzzles-examples =
    damas puzzles --theme shot --difficulty easy --solutions
    damas puzzles --variant internacionales --json
