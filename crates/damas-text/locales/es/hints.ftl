## The reason for a hint. It names no square, so that the move is still to be found.

hint-forced = Solo tienes una jugada posible.
hint-huff = Tu rival no ha comido como debía: puedes soplarle { $taken }.
hint-demand = Tu rival no ha comido como debía: te conviene obligarle.
hint-capture = Puedes comer { $taken } sin entregar nada.
hint-threat = Puedes preparar un ataque que gana { $taken }.
hint-shot = Hay un golpe: entregas { $given } y comes { $takes }.
hint-exchange = Hay un buen cambio: comes { $taken } y solo entregas { $gives }.
hint-crowning = Puedes llegar a coronar.
hint-long-win = Tienes la partida ganada, si juegas con cuidado.
hint-win = { $moves ->
        [one] Puedes ganar en una jugada.
       *[other] Puedes ganar en { $moves } jugadas.
    }
hint-threatened = Amenazan comerte { $taken }.
hint-captures = Toca comer: busca la mejor manera.
hint-trades = Te conviene un cambio: entregas { $given } y comes { $takes }.
hint-resists = Lo tienes muy difícil: busca la jugada que más resiste.
hint-holds = Jugando bien, son tablas.
hint-centre-man = Lleva una ficha hacia el centro.
hint-centre-king = Lleva una dama hacia el centro.
hint-advances = Avanza una ficha sin dejar que te coman.
hint-improves = No hay nada que ganar ahora mismo: mejora tu posición.
hint-more = { $stage ->
        [1] Pulsa Pista otra vez para ver la pieza.
       *[other] Es la pieza marcada. Otra pista te da la jugada.
    }

## The warning before a blunder

warning-huff = Podrían soplarte { $taken }.
warning-capture = Te comerían { $taken } a cambio de nada.
warning-threat = Te atacarían, y perderías { $taken }.
warning-shot = Caerías en un golpe: entregan { $given } y te comen { $takes }.
warning-exchange = Saldrías perdiendo: te comen { $taken } y solo entregan { $gives }.
warning-crowning = Tu rival llegaría a coronar.
warning-long-win = Quedarías en una posición perdida.
warning-win = { $moves ->
        [0] Perderías la partida en el acto.
        [1] Tu rival ganaría en una jugada.
       *[other] Tu rival ganaría en { $moves } jugadas.
    }
warning-title = ¡Cuidado con { $move }!
warning-rethink = Pensar otra
warning-insist = Jugarla igual
warning-setting = Avisarme antes de un error grave
warning-setting-help = Contra la máquina y sin reloj. Cada aviso cuenta como una pista.
