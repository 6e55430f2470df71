help-damas = Damas Gigantes Deluxe. With no command, it opens the game in the browser.
help-damas-examples =
    damas                              Play in the browser
    damas play --level 3               Play in the terminal
    damas play --rule capture=huff     Play with the huff
    damas show 10-14 23-19             Draw the board after two moves
    damas help play                    Explain a command
help-help = Print a command's help
help-help-arg-command = The command, such as "play" or "pdn check"
help-help-examples = damas help play

help-completions = Print the completion script for your shell
help-completions-arg-shell = The shell
help-completions-examples =
    damas completions bash > ~/.local/share/bash-completion/completions/damas
    damas completions fish > ~/.config/fish/completions/damas.fish

help-rules = List the variants and house rules, or explain those that you choose
help-rules-examples =
    damas rules
    damas rules --variant spanish --rule capture=huff
cli-variants = Variants (--variant NAME):
cli-house-rules = House rules (--rule KEY=VALUE; the first value is Deluxe's):
cli-rule-form = "{ $text }" is not of the form KEY=VALUE, such as capture=huff. "damas rules" lists the rules.

help-show = Apply actions to a position and draw the board
help-show-arg-actions = Moves (10-14, 1x10x19), "huff:SQUARE" or "demand"
help-show-arg-svg = Print the board as an SVG diagram
help-show-examples =
    damas show 10-14 23-19
    damas show --svg --fen W:W1,K14:B19,32 > board.svg
    damas show --variant russian --json c3-d4
    damas show --rule capture=huff 10-14 23-19 9-13 huff:14
show-refused = Action { $number }, "{ $action }": { $reason }
show-key = o white, x black; capitals are kings
show-choices = { $turn ->
        [white] White
       *[black] Black
    } to move: { $actions }

help-perft = Count the lines of play to a given depth
help-perft-arg-depth = Number of plies
help-perft-arg-divide = First print the count below each first move
help-perft-examples =
    damas perft 10
    damas perft --variant international --divide 6
cli-counting = Counting
