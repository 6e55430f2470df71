## Learn to play

course-basics = Aprende a jugar
course-basics-lead = ¿Nunca has jugado? En cinco minutos sabrás todas las reglas.
lesson-move = Mover
lesson-move-step = La ficha blanca es tuya. Da un paso en diagonal, hacia delante. Tócala, y luego toca la casilla de la flecha.
lesson-move-step-done = Las fichas van siempre por las casillas oscuras, y nunca hacia atrás.
lesson-move-start = Así empieza una partida. Salen las blancas: mueve una ficha de la fila de delante.
lesson-move-start-done = Ahora le tocaría a tu rival. Se mueve por turnos, una ficha cada vez.
lesson-capture = Comer
lesson-capture-jump = Tienes una ficha negra al lado, y detrás hay un hueco. ¡Salta por encima y cómetela!
lesson-capture-jump-done = La ficha que saltas sale del tablero. Si te comes todas, ganas.
lesson-capture-compulsory = Si puedes comer, tienes que comer. Busca cuál de tus fichas puede.
lesson-capture-compulsory-done = Comer es obligatorio: no vale mover otra ficha.
lesson-chain = Comer varias
lesson-chain-double = Si al caer puedes comer otra vez, ¡sigues! Da los dos saltos, uno detrás de otro.
lesson-chain-double-done = Dos fichas en una sola jugada.
lesson-chain-zigzag = Puedes girar entre salto y salto. Busca el camino que se come tres fichas.
lesson-chain-zigzag-done = Cuando hay varios caminos, eliges tú.
lesson-crown = Coronar
lesson-crown-far-row = Lleva una ficha hasta la última fila, y verás lo que pasa.
lesson-crown-far-row-done = Tu ficha ha coronado: lleva otra encima, y ahora es una dama.
lesson-king = La dama
lesson-king-back = La dama también da un solo paso, pero puede ir hacia atrás. Pruébalo.
lesson-king-back-done = La dama va hacia delante y hacia atrás. Por eso vale tanto.
lesson-king-capture = La dama come hacia atrás y hacia delante. Cómete dos fichas.
lesson-king-capture-done = Una hacia atrás y otra hacia delante, en la misma jugada.
lesson-block = Ganar y bloquear
lesson-block-last-piece = A las negras solo les queda una ficha. ¡Gana la partida!
lesson-block-last-piece-done = Quien se queda sin fichas, pierde.
lesson-block-no-move = Hay otra forma de ganar: que tu rival no pueda moverse. Tapa el hueco por donde quiere saltar.
lesson-block-no-move-done = La ficha negra está bloqueada: no puede andar ni saltar. Has ganado.
lesson-draw = Las tablas
lesson-draw-both-blocked = ¡Menudo atasco! Solo una de tus fichas puede moverse. Muévela.
lesson-draw-both-blocked-done = Ya nadie puede mover: es un empate, y se llama tablas. También hay tablas si los dos jugadores lo acuerdan.
lesson-draw-repetition = Estas damas van y vienen sin atraparse. Devuelve la tuya adonde empezó.
lesson-draw-repetition-done = La misma posición tres veces: tablas. Así ninguna partida dura para siempre.
lesson-huff = El soplo
lesson-huff-remove = En muchas casas se juega con soplo. Una ficha negra podía comerte, y se ha despistado. ¡Tócala para soplarla!
lesson-huff-remove-done = ¡Soplada! La ficha que no come, se va. Y todavía te toca mover.
lesson-huff-demand = Otra vez se han despistado. En vez de soplar, puedes obligar a tu rival a comer. Pulsa el botón.
lesson-huff-demand-done = Su jugada se deshace y tiene que comer. También podías dejarlo pasar, y mover sin más.

## First tactics

course-tactics = Primeros trucos
course-tactics-lead = No regales fichas, y aprende a dar una para comer dos.
lesson-safety = Que no te coman
lesson-safety-look = Antes de mover, mira si te pueden comer. Elige el paso seguro.
lesson-safety-look-done = Por el otro lado, la ficha negra te habría saltado.
lesson-safety-cover = ¡Amenazan tu ficha, y no puede escapar! Cúbrele la espalda con otra.
lesson-safety-cover-done = Sin hueco detrás, no hay salto. Las fichas que van juntas se protegen.
lesson-two-for-one = Dos por una
lesson-two-for-one-bait = Tu rival está obligado a comer, y puedes aprovecharlo. Ofrécele una ficha, y cómete dos.
lesson-two-for-one-bait-done = Has dado una y te has llevado dos. Esto se llama un golpe.
lesson-two-for-one-three = Ahora, tres por una. ¿Qué ficha regalas?
lesson-two-for-one-three-done = Comiera por donde comiera, caía en la trampa.
lesson-fork = La horquilla
lesson-fork-between = Mete tu dama entre dos fichas. Solo podrán salvar una: cómete la otra.
lesson-fork-between-done = Dos amenazas a la vez: eso es una horquilla.
lesson-trap = Acorralar
lesson-trap-edge = En el borde, una ficha solo tiene una salida. Espérala allí y gana.
lesson-trap-edge-done = En las damas no se puede pasar el turno: tuvo que salir, y la esperabas.

## Spanish draughts

course-spanish = Damas españolas
course-spanish-lead = Lo que cambia: las casillas claras, la dama que vuela y dos leyes para comer.
lesson-spanish-king = La dama vuela
lesson-spanish-king-afar = Aquí se juega en las casillas claras, y la dama recorre toda la diagonal. Come desde lejos.
lesson-spanish-king-afar-done = La dama cae en cualquier casilla libre detrás de su víctima.
lesson-spanish-king-turn = Elige bien dónde caer, para girar y comerte también la segunda.
lesson-spanish-king-turn-done = Si puede seguir comiendo, la dama tiene que caer donde pueda hacerlo.
lesson-spanish-quantity = Ley de la cantidad
lesson-spanish-quantity-most = Puedes comer con dos fichas, pero aquí no eliges tú: hay que comer el mayor número de piezas.
lesson-spanish-quantity-most-done = Dos son más que una. Esa es la ley de la cantidad.
lesson-spanish-quality = Ley de la calidad
lesson-spanish-quality-king = Una pieza por cada lado. Cuando hay empate, tienes que comer la mejor.
lesson-spanish-quality-king-done = A igual cantidad, se come la dama. Esa es la ley de la calidad.

## International draughts

course-international = Damas internacionales
course-international-lead = Lo que cambia: cien casillas, comer hacia atrás y siempre el máximo.
lesson-international-backward = Comer hacia atrás
lesson-international-backward-behind = El tablero tiene cien casillas, y las fichas comen también hacia atrás. Mira a tu espalda.
lesson-international-backward-behind-done = Hacia atrás solo se va comiendo: los pasos siguen siendo hacia delante.
lesson-international-backward-passing = Vas a tocar la última fila, pero puedes seguir comiendo. Termina la captura.
lesson-international-backward-passing-done = Tu ficha no ha coronado: solo corona si termina la jugada en la última fila.
lesson-international-most = Comer el máximo
lesson-international-most-men-over-king = ¿Una dama, o dos fichas? Aquí solo cuenta el número: hay que comer el máximo.
lesson-international-most-men-over-king-done = Al contar, una dama vale lo mismo que una ficha.
lesson-international-king = La dama vuela
lesson-international-king-turn = La dama recorre toda la diagonal y come desde lejos. Cae donde puedas girar, y cómete dos.
lesson-international-king-turn-done = En un tablero tan grande, una dama vale por unas tres fichas.
