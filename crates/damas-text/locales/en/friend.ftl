friend-invitation = Invite your friend
friend-invitation-for = Invitation for { $name }
friend-invitation-text = Have them scan the code, or send the link. The first to accept plays; the rest watch.
friend-show-invitation = Show the invitation
friend-invite-side = { $side ->
        [white] Invite White
       *[black] Invite Black
    }
friend-waiting = Waiting for your friend…
friend-waiting-players = Waiting for the players…
friend-qr = The link's QR code
friend-link = Link
friend-copy = Copy the link
friend-share = Share
friend-copied = Link copied.
friend-copy-yourself = The link is selected: copy it with the menu or the keyboard.
friend-lan-closed = For now only this computer can play. Let in the phones and tablets at home, and you will see the link and its QR code.
friend-lan-by-command = For now only this computer can play. To let your home network in, start the game with “damas serve --lan”.
friend-open-lan = Let the home network in
friend-elsewhere = With a friend who is elsewhere, start a game by message.
friend-same-network = This works only on your own Wi-Fi. With a friend elsewhere, play by message.
friend-local-link = Link for another browser on this computer

friend-invited = You are invited to play
friend-invited-by = { $name } invites you to play
friend-you-play = { $side ->
        [white] You play White
       *[black] You play Black
    }
friend-both-seats = { $side ->
        [white] White
       *[black] Black
    } already plays on this device. If you accept, both sides will move here.
friend-own-invitation = This is your own invitation: send it to your friend.
friend-accept = Accept and play
friend-only-watch = Just watch
friend-seat-taken = Somebody has already accepted this invitation. You can watch the game.
friend-not-seated = Not here yet
friend-connected = Online
friend-away = Offline
friend-spectators = { $count } watching
friend-watch-link = Invite others to watch
friend-watch-text = This link shows the game large, with no way to move.
friend-carry-seat = Continue on another device
friend-carry-text = Open this on your other device. Give it to nobody: whoever has it can move for you.

friend-giant = Giant screen
friend-tabletop = Face to face, on the table
friend-last-move = Last move
friend-voice = Voice
friend-numbers = Numbers
friend-fullscreen = Full screen
friend-leave = Leave
friend-say-ready = I will say the moves aloud.
friend-say-undo = Move taken back.
friend-say-move = { $count ->
        [0] { $player }: { $from } to { $to }.
       *[other] { $player }: { $from } to { $to }, taking { $count }.
    }
friend-say-crown = King!
friend-say-huff = { $side ->
        [white] White huffs the piece on { $square }.
       *[black] Black huffs the piece on { $square }.
    }
friend-say-demand = { $side ->
        [white] White demands the capture.
       *[black] Black demands the capture.
    }
