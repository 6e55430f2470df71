## Lessons

learn-menu = Aprender
learn-title = Aprende jugando
learn-lead = Lecciones cortas, con las manos en el tablero.
learn-share = ¿Compartes este aparato? Crea un perfil.
learn-progress-of = Este es el progreso de { $name }.
learn-tally = { $done } de { $total }
learn-course-progress = Tu avance en el curso
learn-start = Empezar
learn-resume = Continuar
learn-done = terminada
learn-all = Todas las lecciones
learn-more = Más lecciones
learn-next = Siguiente
learn-again = Repetir
learn-hint = Pista
learn-demand = Obligar a comer
learn-miss = Se puede, pero no es lo que buscamos.
learn-praise = { $count ->
        [0] ¡Eso es!
        [1] ¡Genial!
        [2] ¡Así se hace!
        [3] ¡Perfecto!
       *[other] ¡Muy bien!
    }
learn-course-finished = ¡Curso terminado!
learn-read-aloud = Leer en voz alta
learn-no-voice = Este aparato no tiene ninguna voz en español. Puedes instalar una en los ajustes del sistema.
learn-error-unknown = No hay ninguna lección con ese nombre.

## Profiles

profile-title = ¿Quién juega?
profile-lead = Cada perfil guarda su nivel, sus lecciones, sus problemas y sus partidas. No hay contraseñas.
profile-unnamed = Perfil principal
profile-switch = Juega { $name }. Cambiar de perfil
profile-add = Añadir un perfil
profile-name = Nombre
profile-save = Guardar
profile-rename = Cambiar el nombre: { $name }
profile-delete = Borrar el perfil: { $name }
profile-delete-text = Se borrarán sus lecciones, sus ejercicios y su progreso. Sus partidas y sus análisis pasarán a «{ $first }».
profile-delete-confirm = Borrar
profile-lessons = { $count ->
        [0] Ninguna lección aún
        [one] Una lección
       *[other] { $count } lecciones
    }
profile-error-name = Escribe un nombre.
profile-error-taken = Ya hay un perfil con ese nombre.
profile-error-too-many = No caben más de { $limit } perfiles. Borra alguno antes.
profile-error-unknown = Ese perfil no existe en este navegador.

## Handicaps

handicap-men = Fichas de menos para quien juega mejor
handicap-none = Ninguna
handicap-side = ¿Quién da la ventaja?
