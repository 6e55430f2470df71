# What each rival says. "won", "lost" and "drew" are the player's result.

rival-chick-name = Pío
rival-chick-title = Pío, el pollito
rival-chick-about = Acaba de salir del cascarón. Mueve lo primero que ve.
rival-chick-hello = ¡Hola! Es mi primera partida… ¿Me enseñas?
rival-chick-hello-again = ¡Otra, otra! Ya casi me sé las reglas.
rival-chick-won = ¡Pío, pío! ¡Qué bien juegas!
rival-chick-lost = ¿He ganado? ¡No sé cómo lo he hecho!
rival-chick-drew = ¿Tablas? ¡Entonces ganamos los dos!

rival-rabbit-name = Lola
rival-rabbit-title = Lola, la coneja
rival-rabbit-about = Le encanta saltar, y no siempre mira dónde cae.
rival-rabbit-hello = ¿Aquí se juega saltando? ¡Eso es lo mío!
rival-rabbit-hello-again = ¡Vamos! Esta vez miraré antes de saltar.
rival-rabbit-won = ¡Vaya saltos! Te has ganado una zanahoria.
rival-rabbit-lost = ¡Hop, hop, y gané! ¿Saltamos otra vez?
rival-rabbit-drew = Tanto saltar… ¡y empatamos!

rival-dog-name = Canelo
rival-dog-title = Canelo, el perro
rival-dog-about = Juega con muchas ganas, hasta que algo lo distrae.
rival-dog-hello = ¡Guau! Llevo todo el día esperando para jugar.
rival-dog-hello-again = ¿Otra? ¡Sí, sí, sí!
rival-dog-won = ¡Bien jugado! Me distrajo una mariposa.
rival-dog-lost = ¡Guau, gané! Seguimos siendo amigos, ¿verdad?
rival-dog-drew = Medio hueso para cada uno.

rival-tortoise-name = Tomasa
rival-tortoise-title = Tomasa, la tortuga
rival-tortoise-about = Rara vez regala una ficha, pero no ve venir las trampas.
rival-tortoise-hello = Siéntate, cielo. Aquí nadie tiene prisa.
rival-tortoise-hello-again = Otra más, y luego merendamos.
rival-tortoise-won = En cien años no había visto nada igual.
rival-tortoise-lost = Pasito a pasito se llega lejos, cielo.
rival-tortoise-drew = Ni para ti ni para mí. Así da gusto.

rival-cat-name = Mora
rival-cat-title = Mora, la gata
rival-cat-about = Parece dormida, pero caza cualquier ficha que dejes suelta.
rival-cat-hello = Deja una ficha suelta y verás qué pasa.
rival-cat-hello-again = Todavía me quedan unas cuantas vidas.
rival-cat-won = Miau. Te he dejado ganar… Bueno, no.
rival-cat-lost = Purrr. Vigila tus fichas la próxima vez.
rival-cat-drew = Tablas. Me voy a echar la siesta.

rival-fox-name = Zacarías
rival-fox-title = Zacarías, el zorro
rival-fox-about = Si te regala una ficha, pregúntate por qué.
rival-fox-hello = Quizá te haga algún regalito. Tú confía en mí.
rival-fox-hello-again = Aún me guardo un par de trucos.
rival-fox-won = ¡Me has ganado en astucia! Me quito el sombrero.
rival-fox-lost = Antes de comer, mira qué viene después.
rival-fox-drew = Ni caíste tú ni caí yo.

rival-bear-name = Úrsula
rival-bear-title = Úrsula, la osa
rival-bear-about = Firme y paciente. Hace falta un plan para moverla.
rival-bear-hello = He pasado todo el invierno pensando esta partida.
rival-bear-hello-again = Ahora sí que estoy bien despierta.
rival-bear-won = ¡Qué fuerza! Ven aquí, que te doy un abrazo.
rival-bear-lost = Buena pelea. Tus fichas son más fuertes juntas.
rival-bear-drew = Ninguno cedió un paso. Me gusta.

rival-bull-name = Fermín
rival-bull-title = Fermín, el toro
rival-bull-about = El campeón del club. Casi nunca perdona un error.
rival-bull-hello = En el club nadie me gana. A ver qué sabes hacer.
rival-bull-hello-again = Coloca las fichas, que vuelvo a la carga.
rival-bull-won = Me has parado en seco. ¡Te nombro del club!
rival-bull-lost = Buen intento. Revisa la partida y vuelve.
rival-bull-drew = Has aguantado la embestida. Mis respetos.

rival-owl-name = Minerva
rival-owl-title = Minerva, la lechuza
rival-owl-about = Ve muchas jugadas por delante, incluso a oscuras.
rival-owl-hello = Ya he visto cómo acaba. Sorpréndeme.
rival-owl-hello-again = La noche es larga. Continuemos.
rival-owl-won = Eso no estaba en mis libros. Extraordinario.
rival-owl-lost = Cada derrota es una lección. Esta era de las buenas.
rival-owl-drew = Un equilibrio digno de estudio.

rival-lion-name = Aurelio
rival-lion-title = Aurelio, el león
rival-lion-about = Juega con toda su fuerza. Unas tablas ya son una hazaña.
rival-lion-hello = Pocos llegan hasta aquí. Jugaré con todas mis fuerzas.
rival-lion-hello-again = El valor merece otra partida.
rival-lion-won = Me inclino ante ti. La corona es tuya.
rival-lion-lost = Has luchado con honor. Aquí te espero.
rival-lion-drew = Tablas contra mí. Cuéntalo con orgullo.
