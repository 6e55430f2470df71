help-damas = Damas Gigantes Deluxe. Sin ninguna orden, abre el juego en el navegador.
help-damas-examples =
    damas                              Juega en el navegador
    damas play --level 3               Juega en la terminal
    damas play --rule capture=huff     Juega con soplo
    damas show 10-14 23-19             Dibuja el tablero tras dos jugadas
    damas help play                    Explica una orden
help-help = Muestra la ayuda de una orden
help-help-arg-command = La orden, como «play» o «pdn check»
help-help-examples = damas help play

help-completions = Escribe el guion de autocompletado para tu intérprete de órdenes
help-completions-arg-shell = El intérprete
help-completions-examples =
    damas completions bash > ~/.local/share/bash-completion/completions/damas
    damas completions fish > ~/.config/fish/completions/damas.fish

help-rules = Enumera las variantes y las reglas de la casa, o explica las que elijas
help-rules-examples =
    damas rules
    damas rules --variant españolas --rule capture=huff
cli-variants = Variantes (--variant NOMBRE):
cli-house-rules = Reglas de la casa (--rule CLAVE=VALOR; el primer valor es el de Deluxe):
cli-rule-form = «{ $text }» no tiene la forma CLAVE=VALOR, como capture=huff. «damas rules» enumera las reglas.

help-show = Aplica jugadas a una posición y dibuja el tablero
help-show-arg-actions = Jugadas (10-14, 1x10x19), «huff:CASILLA» para soplar o «demand» para obligar a comer
help-show-arg-svg = Escribe el tablero como un diagrama SVG
help-show-examples =
    damas show 10-14 23-19
    damas show --svg --fen W:W1,K14:B19,32 > tablero.svg
    damas show --variant rusas --json c3-d4
    damas show --rule capture=huff 10-14 23-19 9-13 huff:14
show-refused = Jugada { $number }, «{ $action }»: { $reason }
show-key = o blancas, x negras; las mayúsculas son damas
show-choices = Mueven las { $turn ->
        [white] blancas
       *[black] negras
    }: { $actions }

help-perft = Cuenta las partidas posibles hasta una profundidad
help-perft-arg-depth = Número de jugadas, contando las de ambos bandos
help-perft-arg-divide = Escribe antes la cuenta de cada primera jugada
help-perft-examples =
    damas perft 10
    damas perft --variant internacionales --divide 6
cli-counting = Contando
