home-resume = Seguir la partida
home-one-screen = Dos en esta pantalla
home-friend = Jugar con un amigo
home-house-rules = ¿Cómo se juega en tu casa?

setup-new-game = Nueva partida
setup-play-on = Jugar desde aquí
setup-begin = Empezar
setup-change = Cambiar
setup-against = ¿Contra quién?
setup-one-screen = Dos en esta pantalla
setup-link = Un amigo, por enlace
setup-level = Nivel
setup-easier = Más fácil
setup-harder = Más difícil
setup-colour = Tus fichas
setup-random = Al azar
setup-your-name = Tu nombre
setup-name-of = { $side ->
        [white] Nombre, blancas
       *[black] Nombre, negras
    }
setup-optional = Opcional
setup-handicap = Dar ventaja
setup-me = Yo
setup-with-handicap = con ventaja
setup-rules = Reglas

clock-title = Reloj
clock-kind = { $kind ->
        [none] Sin reloj
        [each] Tiempos distintos
       *[same] Con reloj
    }
clock-minutes = { $side ->
        [white] Minutos, blancas
        [black] Minutos, negras
       *[both] Minutos cada uno
    }
clock-increment = Segundos extra
clock-increment-help = Los segundos extra se suman a tu reloj con cada jugada.
clock-pace = { $minutes } min + { $increment } s por jugada
clock-of = { $side ->
        [white] Reloj de las blancas
       *[black] Reloj de las negras
    }
clock-pause = Pausa
clock-resume = Seguir
clock-paused = Relojes en pausa
clock-adjust = Ajustar los relojes

games-title = Mis partidas
games-none = Aún no has jugado ninguna partida. Todas se guardan aquí, solas.
games-more = Ver más
games-invited = Invitación pendiente
games-delete = Borrar
games-delete-named = Borrar la partida { $title }
games-delete-title = ¿Borrar esta partida?
games-delete-text = «{ $title }» desaparecerá de tus partidas, y no podrás recuperarla.
games-deleted = Partida borrada.
