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
