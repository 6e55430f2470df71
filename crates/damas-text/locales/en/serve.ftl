help-serve = Serves the game and opens it in the browser
help-serve-examples =
    damas serve --lan                                 Lets the phones at home play
    damas serve --port 0 --no-open                    Takes a free port, and opens no browser
    damas serve --public-url https://damas.example    Behind a reverse proxy
help-serve-arg-port = Port; 0 takes a free one. Without it, 8642 or the next that is free
help-serve-arg-lan = Lets the home network in, and shows its address and a QR code
help-serve-arg-no-open = Does not open the browser
help-serve-arg-public-url = The address at which a reverse proxy publishes the server
help-serve-arg-allow-host = Another name by which the server is called; may be repeated
help-serve-arg-max-games = Games that each address may create in an hour (default 10000)
help-serve-arg-max-sockets = Live connections from each address (default 1000)
help-serve-arg-max-data-mb = The most that the database may grow to, in MB
help-backup = Copies all games and progress, even while the server runs
help-backup-examples = damas backup copy.sqlite3
help-backup-arg-file = A new file, or a folder. To restore it, put it in an empty data folder as damas.sqlite3

serve-ready = Damas Gigantes Deluxe is at that address. Keep this window open while you play; Ctrl-C stops it.
serve-lan = From another device on the home network, open { $url } or scan this code:
serve-lan-public = Careful! This computer is not on a home network but at a public address: anybody on the internet can come in. From another device, open { $url } or scan this code:
serve-other-network = This is not the network that you let in, so it stays closed. To open it, invite somebody from the game.
serve-no-network = I cannot find the home network. Connect this computer to the Wi-Fi and start again.
serve-no-browser = I could not open a browser. Open one yourself and go to { $url }
serve-joining = The game was already running at that address.
serve-already-running = A server is already using this data folder. Stop it, or choose another folder with --data.
serve-already-running-at = A server is already using this data folder, at { $url }. Stop it, or choose another folder with --data.
serve-bad-port = Port { $port } cannot be used: { $cause }. Choose another with --port, or use --port 0.
serve-port-in-use = another program is using it
serve-bad-public-url = “{ $url }” will not do for --public-url. It must be like https://damas.example, with no path.
serve-bad-log-level = “{ $name }” will not do for DAMAS_LOG. Possible values: off, error, warn, info, debug.

backup-nothing = There is no data to copy in { $folder } yet.
file-exists = { $path } already exists, and is not overwritten. Choose another name.

store-newer = The data in { $folder } is from a newer version of the program (format { $found }; this one reads up to { $known }). It has not been touched: update the program, or choose another folder with --data.
store-disk-full = The disk that holds { $folder } is full. Free some space and try again.
store-conflict = This game has changed in another window. Open it again.
store-damaged = The data in { $folder } is damaged ({ $cause }). “damas backup FILE” rescues what can still be read. You can also restore a backup, or choose another folder with --data.
store-ruined = The data in { $folder } is damaged and cannot be read ({ $cause }). Restore a backup.
store-empty = The file damas.sqlite3 in { $folder } is empty: its data has been lost, or a copy was cut short. Restore a backup, or delete the file to start afresh.
store-unreadable = The data in { $folder } cannot be read: { $cause }.
store-rescued-all = The data in { $folder } is damaged, but all of it could be read. Make a copy with “damas backup”, and restore it.
store-rescued-part = The data in { $folder } is damaged, and part of these tables is lost: { $tables }. All that could be read has been written.
store-unusable = Data cannot be kept in { $folder }: { $cause }. Choose another folder with --data.

lan-not-private = This computer is not on a home network but at a public address, and opening it would let anybody in. Connect it to the Wi-Fi at home.
