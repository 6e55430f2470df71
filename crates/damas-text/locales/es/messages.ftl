## Why a link changes nothing

letter-missing = Aquí no hay ningún enlace de una partida. Copia el mensaje entero de tu amigo y pégalo.
letter-newer = Este enlace es de una versión más nueva del juego. Actualízalo y vuelve a abrir el enlace.
letter-cut = Este enlace está cortado: le falta el final. Cópialo entero, o pide que te lo envíen otra vez.
letter-damaged = Este enlace ha llegado cambiado o incompleto. Pide que te lo envíen otra vez.
letter-too-long = La partida de este enlace es demasiado larga para abrirla.
letter-illegal = La jugada { $number } de este enlace no es legal. { $cause }
letter-rewritten = Este enlace cambia la jugada { $number } de una partida que ya tienes. Reenvía tu último enlace a tu amigo para seguir desde ahí.
letter-other-start = Este enlace cambia las reglas o la posición inicial de una partida que ya tienes.
letter-speaks-for-you = Este enlace trae jugadas o decisiones tuyas que no se hicieron en este dispositivo.
letter-already-sent = Esa jugada ya se envió, y no se puede deshacer.
letter-not-by-message = Esta partida no es por mensaje.

## Opening a link

message-paste-menu = Pegar un enlace
message-paste-title = Abrir una jugada
message-paste-text = ¿Juegas por mensaje? Pega aquí el enlace de tu amigo, o su mensaje entero.
message-paste-field = Enlace de tu amigo
message-paste-open = Abrir
message-refused = No se puede abrir este enlace
message-unchanged = Tus partidas siguen como estaban.
message-trust-title = ¿Jugaste en otro dispositivo?
message-trust = Sí, fui yo
message-arrival-known = Ya habías abierto este enlace.
message-arrival-old = Ese enlace es antiguo. Así está ahora la partida.
message-arrival-own = Ese enlace es el tuyo: envíaselo a tu amigo.
message-arrival-over = La partida ya había terminado. Envíale el final a tu amigo.
message-rematch-arrived = ¡Revancha!
message-how = Cada vez que muevas, envíale un enlace con tu jugada. Sin cuentas y sin prisa.
message-play = Jugar

## In the game

message-by-message = Por mensaje
message-title = { $what ->
        [invitation] Invita a tu amigo
        [answer] Tu amigo aún no lo sabe
       *[move] Falta enviar tu jugada
    }
message-send = { $what ->
        [invitation] Enviar invitación
        [ending] Enviar el final
        [answer] Enviar el aviso
       *[move] Enviar jugada
    }
message-waiting = Esperando
message-waiting-for = Esperando a { $name }
message-waiting-friend = Esperando a tu amigo
message-unsent = Falta enviar
message-resend = Reenviar
message-sent-note = la marca de jugada enviada
message-paste-answer = Pegar su enlace
message-offer-goes-with-move = Tu oferta de tablas irá con tu jugada.
message-link-text = El enlace lleva toda la partida. Tu amigo lo abre, mueve y te envía otro.
message-link-local = Desde otra ciudad este enlace no se abre solo: tu amigo necesita su propio Damas Gigantes Deluxe, y elegir allí «Pegar un enlace».
message-whatsapp = WhatsApp
message-text = { $what ->
        [invitation] ¿Jugamos a las damas? Te toca empezar:
        [ending] Así ha terminado nuestra partida de damas:
        [answer] Hay novedades en nuestra partida de damas:
       *[move] Te toca en nuestra partida de damas:
    }

## Before a game

message-where = ¿Cómo se juega?
message-live = En directo
message-reach-hosted = Con cualquiera que tenga internet, los dos a la vez.
message-reach-home = Solo con quien esté en tu misma red wifi. Para un amigo de otra ciudad, elige «Por mensaje».
message-reach-message = Con un amigo en cualquier sitio. Cada jugada viaja en un enlace, por WhatsApp o por donde quieras.
message-reach-message-local = Con un amigo en cualquier sitio, si también tiene el juego. Cada jugada viaja en un enlace, que pegará en el suyo.
message-reach-phone = Para jugar en directo hace falta el programa para ordenador.
