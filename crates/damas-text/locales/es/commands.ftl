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
