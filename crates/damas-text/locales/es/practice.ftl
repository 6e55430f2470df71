## One's own mistakes, which come back over the days

practice-title = Repasa tus errores
practice-kind = { $kind ->
        [loose-piece] Piezas regaladas
        [shot] Golpes del rival
        [missed-gain] Ocasiones perdidas
        [crowning] Coronaciones
        [ending] Partidas que se escapan
        [huff] Soplos
       *[position] Posiciones flojas
    }
practice-due = { $count ->
        [one] Hoy vuelve un error de tus partidas.
       *[other] Hoy vuelven { $count } errores de tus partidas.
    }
practice-next = { $days ->
        [one] El próximo error vuelve mañana.
       *[other] El próximo error vuelve dentro de { $days } días.
    }
practice-how = Revisa una partida tuya, y sus errores volverán aquí como ejercicios, cada vez más espaciados.
practice-start = Repasar
practice-more = Repasar más
practice-nothing-due = Hoy no hay nada que repasar
practice-to-games = Mis partidas
practice-will-return = Los que has intentado volverán otro día, en Aprender.
practice-unsaved = tu repaso
practice-bad-kind = kind debe ser uno de estos: { $kinds }.
