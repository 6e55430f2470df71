keeping-title = Llevar mis datos
keeping-lead = Guarda todo lo tuyo en un archivo y cárgalo en otro móvil, ordenador o navegador. También te sirve de copia de seguridad.
keeping-at-risk = Este navegador puede borrar tus datos si le falta espacio o pasas días sin jugar. Guarda una copia de vez en cuando.
keeping-reminder = Este navegador podría borrar tus partidas: guarda una copia.
keeping-save-title = Guardar
keeping-has = Aquí tienes: { $things }. Van también tus ajustes y tu progreso.
keeping-has-nothing = Aquí aún no hay más que tus ajustes.
keeping-private = No compartas el archivo: quien lo tenga puede jugar en tus partidas.
keeping-save = Guardar mis datos
keeping-saved = Busca el archivo en tus descargas. Su nombre acaba en «.damas».
keeping-load-title = Cargar
keeping-load-text = Añade lo que falte aquí. No borra nada, y puedes repetirlo sin que se duplique.
keeping-choose = Elegir el archivo
keeping-loading = Cargando tus datos…
keeping-added = Añadido: { $things }.
keeping-added-other = Se han añadido ajustes o progreso.
keeping-added-nothing = Ya tenías todo lo que hay en ese archivo.
keeping-left-out = { $count ->
        [one] Una cosa se ha quedado fuera: aquí no cabe, o ya estaba dañada al guardarla.
       *[other] { $count } cosas se han quedado fuera: aquí no caben, o ya estaban dañadas al guardarlas.
    }
keeping-lost = ¿Has perdido tus cosas y no tienes el archivo?
keeping-lost-text = Siguen en el ordenador que sirve el juego. Si es el tuyo, abre el programa otra vez. Si no aparecen, o es de otra persona, la orden «damas browsers» da allí un enlace para recuperarlas.

keeping-not-archive = Ese archivo no es de «Llevar mis datos», o está dañado. Busca uno que acabe en «.damas». No se ha añadido nada.
keeping-damaged = El archivo está dañado o incompleto (línea { $line }, { $place }). No se ha añadido nada: guárdalo otra vez y vuelve a cargarlo.
keeping-newer = El archivo es de una versión más nueva del programa. No se ha añadido nada: actualiza esta y vuelve a cargarlo.
keeping-too-large = El archivo pasa del límite de { $limit } MiB. No se ha añadido nada.
keeping-disk-full = El disco está lleno. Lo que se ha añadido se queda: libera espacio y carga el mismo archivo otra vez para añadir el resto.
keeping-unfinished = Se ha añadido una parte: este servidor no admite más cosas nuevas por ahora. Carga el mismo archivo más tarde para añadir el resto.

keeping-count-games = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
keeping-count-analyses = { $count } análisis
keeping-count-imports = { $count ->
        [one] 1 archivo de la biblioteca
       *[other] { $count } archivos de la biblioteca
    }
keeping-count-tournaments = { $count ->
        [one] 1 torneo
       *[other] { $count } torneos
    }
keeping-count-profiles = { $count ->
        [one] 1 perfil
       *[other] { $count } perfiles
    }
keeping-count-finished-lessons = { $count ->
        [one] 1 lección
       *[other] { $count } lecciones
    }
keeping-count-puzzle-attempts = { $count ->
        [one] 1 problema
       *[other] { $count } problemas
    }
keeping-count-mistakes = { $count ->
        [one] 1 ejercicio
       *[other] { $count } ejercicios
    }

recover-title = Recuperar mis cosas
recover-lead = Este enlace trae estas cosas a este navegador. No pierdes nada de lo que ya tengas.
recover-lead-owner = En este ordenador hay cosas guardadas desde otro navegador o aparato. Si son tuyas, tráelas aquí: no se borra nada.
recover-nameless = Sin nombre ({ $id })
recover-last-used = Último cambio: { $day }
recover-take = Son mías
recover-none = No, gracias
recover-done = Ya tienes tus cosas aquí.
recover-home = Ir al inicio
recover-bad-link = Este enlace ha caducado, ya se usó en otro navegador o está incompleto. Pide otro a quien lleve el juego, o abre el programa otra vez.

help-browsers = Lista los navegadores que tienen cosas aquí, y da enlaces para recuperarlas
help-browsers-examples =
    damas browsers
    damas browsers --link k5KIJ8Pf
    damas browsers --link all --public-url https://damas.example
help-browsers-arg-link = Crea un enlace para el navegador con ese identificador, o para todos con «all»
help-browsers-arg-public-url = Dirección de los enlaces. Sin ella, la del servidor en marcha
help-browsers-arg-json = Una línea de JSON por navegador
browsers-none = Ningún navegador tiene cosas en esta carpeta de datos.
browsers-unknown = Ningún navegador con cosas se llama «{ $id }». «damas browsers» los lista.
browsers-advice = Para devolver a alguien sus cosas: damas browsers --link IDENTIFICADOR
browsers-links-advice = Da cada enlace solo a su dueño. Vale para un navegador, durante 7 días, con el servidor en marcha.
