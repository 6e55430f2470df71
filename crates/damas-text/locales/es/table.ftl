table-not-your-turn = No es tu turno.
table-not-allowed = No puedes hacer eso en esta partida.
table-game-over = La partida ya ha terminado.
table-game-too-long = Esta partida es demasiado larga para seguir. Empieza otra desde esta posición.
table-no-offer = No hay ninguna propuesta que responder.
table-already-offered = Ya hay una propuesta esperando respuesta.
table-nothing-to-undo = No hay ninguna jugada que deshacer.
table-bad-clock = El reloj no se puede cambiar así.
