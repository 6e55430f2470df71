## The frame of every help page

help-heading-usage = Uso
help-heading-commands = Órdenes
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-heading-general = Opciones generales
help-heading-examples = Ejemplos
help-default = por defecto: { $value }
help-choices = valores: { $values }
help-value-options = OPCIONES
help-value-command = ORDEN
help-value-dir = CARPETA
help-value-file = ARCHIVO
help-value-name = NOMBRE
help-value-lang = IDIOMA
help-value-key-value = CLAVE=VALOR
help-value-action = JUGADA
help-value-depth = PROFUNDIDAD

## Arguments that several commands share

help-arg-help = Muestra esta ayuda
help-arg-version = Muestra la versión
help-arg-lang = Idioma; sin él, el del sistema
help-arg-data = Carpeta donde se guardan las partidas (o la variable DAMAS_DATA)
help-arg-json = Escribe el resultado en JSON
help-arg-variant = Variante: deluxe, españolas, internacionales… («damas rules» las enumera)
help-arg-rule = Regla de la casa, como capture=huff; se puede repetir
help-arg-fen = Posición de partida, como W:W1,K14:B19,32

## Bad usage

usage-error = error
usage-warning = aviso
usage-unknown-argument = No se esperaba «{ $argument }».
usage-unknown-command = No existe la orden «{ $command }».
usage-missing-command = Falta la orden.
usage-missing = { $count ->
        [one] Falta un argumento
       *[other] Faltan argumentos
    }: { $arguments }.
usage-missing-value = Falta el valor de { $argument }.
usage-invalid-value = «{ $value }» no vale para { $argument }.
usage-unexpected-value = { $argument } no admite el valor «{ $value }».
usage-whole-number = Tiene que ser un número entero.
usage-range = Tiene que ser un número entero entre { $least } y { $most }.
usage-choices = Valores posibles: { $values }.
usage-conflict = { $argument } no se puede usar junto con { $other }.
usage-repeated = { $argument } solo se puede dar una vez.
usage-not-utf8 = Un argumento no es texto UTF-8 válido.
usage-other = No se entienden los argumentos.
usage-suggestion = ¿Querías decir «{ $name }»?
usage-see-help = Más información: { $command } --help

## Failures that any command may meet

cli-output-failed = Falló la entrada o la salida: { $cause }.
cli-file-failed = No se puede usar { $path }: { $cause }.
cli-io-not-found = no existe
cli-io-denied = no hay permiso
cli-io-is-folder = es una carpeta
cli-io-not-folder = no es una carpeta
cli-io-full = el disco está lleno
cli-io-read-only = el disco es de solo lectura
cli-no-data-folder = No se encuentra tu carpeta personal. Indica con --data CARPETA dónde guardar los datos.
cli-press-enter = Pulsa Intro para cerrar.
