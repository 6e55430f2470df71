help-serve = Sirve el juego y lo abre en el navegador
help-serve-examples =
    damas serve --lan                                 Deja jugar a los móviles de casa
    damas serve --port 0 --no-open                    Toma un puerto libre, sin abrir el navegador
    damas serve --public-url https://damas.example    Detrás de un proxy inverso
help-serve-arg-port = Puerto; 0 toma uno libre. Sin él, el 8642 o el siguiente que esté libre
help-serve-arg-lan = Deja entrar a la red de casa, y muestra su dirección y un código QR
help-serve-arg-no-open = No abre el navegador
help-serve-arg-public-url = Dirección en la que un proxy inverso publica el servidor
help-serve-arg-allow-host = Otro nombre por el que se llama al servidor; se puede repetir
help-serve-arg-max-games = Partidas que puede crear cada dirección en una hora (por defecto, 10000)
help-serve-arg-max-sockets = Conexiones en directo de cada dirección (por defecto, 1000)
help-serve-arg-max-data-mb = Tamaño máximo de la base de datos, en MB
help-backup = Copia todas las partidas y el progreso, aunque el servidor esté en marcha
help-backup-examples = damas backup copia.sqlite3
help-backup-arg-file = Archivo nuevo, o una carpeta. Para restaurarlo, ponlo como damas.sqlite3 en una carpeta de datos vacía

serve-ready = Damas Gigantes Deluxe está en esa dirección. Deja esta ventana abierta mientras juegas; Ctrl-C lo cierra.
serve-lan = Desde otro aparato de la red de casa, abre { $url } o escanea este código:
serve-lan-public = ¡Cuidado! Este equipo no está en una red de casa, sino en una dirección pública: cualquiera puede entrar desde internet. Desde otro aparato, abre { $url } o escanea este código:
serve-other-network = Esta no es la red que dejaste entrar, así que sigue cerrada. Para abrirla, invita a alguien desde el juego.
serve-no-network = No encuentro la red de casa. Conecta este equipo al wifi y vuelve a arrancar.
serve-no-browser = No he podido abrir el navegador. Ábrelo tú y ve a { $url }
serve-joining = El juego ya estaba en marcha en esa dirección.
serve-already-running = Ya hay un servidor que usa esta carpeta de datos. Ciérralo, o elige otra con --data.
serve-already-running-at = Ya hay un servidor que usa esta carpeta de datos, en { $url }. Ciérralo, o elige otra con --data.
serve-bad-port = No se puede usar el puerto { $port }: { $cause }. Elige otro con --port, o usa --port 0.
serve-port-in-use = lo usa otro programa
serve-bad-public-url = «{ $url }» no vale para --public-url. Tiene que ser como https://damas.example, sin ruta.
serve-bad-log-level = «{ $name }» no vale para DAMAS_LOG. Valores posibles: off, error, warn, info, debug.

backup-nothing = En { $folder } aún no hay datos que copiar.
file-exists = { $path } ya existe, y no se sobrescribe. Elige otro nombre.

store-newer = Los datos de { $folder } son de una versión más nueva del programa (formato { $found }; esta llega al { $known }). No se han tocado: actualiza el programa, o elige otra carpeta con --data.
store-disk-full = El disco de { $folder } está lleno. Libera espacio y vuelve a intentarlo.
store-conflict = Esta partida ha cambiado en otra ventana. Ábrela de nuevo.
store-damaged = Los datos de { $folder } están dañados ({ $cause }). «damas backup ARCHIVO» rescata lo que aún se pueda leer. También puedes restaurar una copia, o elegir otra carpeta con --data.
store-ruined = Los datos de { $folder } están dañados y no se pueden leer ({ $cause }). Restaura una copia.
store-empty = El archivo damas.sqlite3 de { $folder } está vacío: sus datos se han perdido, o una copia se quedó a medias. Restaura una copia, o bórralo para empezar de cero.
store-unreadable = No se pueden leer los datos de { $folder }: { $cause }.
store-rescued-all = Los datos de { $folder } están dañados, pero se han podido leer enteros. Haz una copia con «damas backup» y restáurala.
store-rescued-part = Los datos de { $folder } están dañados, y falta parte de estas tablas: { $tables }. Se ha escrito todo lo que se podía leer.
store-unusable = No se pueden guardar los datos en { $folder }: { $cause }. Elige otra carpeta con --data.

lan-not-private = Este equipo no está en una red de casa, sino en una dirección pública, y abrirlo dejaría entrar a cualquiera. Conéctalo al wifi de casa.
