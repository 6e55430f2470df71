outbox-offline = Sin conexión. Reintentando…
outbox-waiting = Falta guardar { $what }. { $cause }
outbox-refused = No se pudo guardar { $what }. { $cause }
outbox-preferences = tus ajustes
outbox-lesson = tu lección
outbox-puzzle = el resultado del problema
outbox-action = { $action ->
        [resign] tu rendición
        [offer-draw] tu oferta de tablas
        [accept-draw] tu respuesta
        [decline-draw] tu respuesta
        [accept-takeback] tu respuesta
        [decline-takeback] tu respuesta
        [undo] tu petición de deshacer
        [offer-takeback] tu petición de deshacer
        [pause] el cambio del reloj
        [resume] el cambio del reloj
        [adjust-clock] el cambio del reloj
       *[move] tu jugada
    }
http-overtaken = Lo que hiciste llegó tarde: la posición ya había cambiado.
