## Why a link changes nothing

letter-missing = There is no link to a game here. Copy your friend's whole message, and paste it.
letter-newer = This link comes from a newer version of the game. Update it, and open the link again.
letter-cut = This link is cut: its end is missing. Copy all of it, or ask for it to be sent again.
letter-damaged = This link has arrived altered or incomplete. Ask for it to be sent again.
letter-too-long = The game in this link is too long to open.
letter-illegal = Move { $number } of this link is not legal. { $cause }
letter-rewritten = This link changes move { $number } of a game that you already have. Send your friend your last link again, to go on from there.
letter-other-start = This link changes the rules or the starting position of a game that you already have.
letter-speaks-for-you = This link has moves or decisions of yours that were not made on this device.
letter-already-sent = That move has been sent, and cannot be undone.
letter-not-by-message = This game is not played by message.

## Opening a link

message-paste-menu = Paste a link
message-paste-title = Open a move
message-paste-text = Playing by message? Paste your friend's link here, or the whole message.
message-paste-field = Your friend's link
message-paste-open = Open
message-refused = This link cannot be opened
message-unchanged = Your games are as they were.
message-trust-title = Did you play on another device?
message-trust = Yes, that was me
message-arrival-known = You have already opened this link.
message-arrival-old = That link is an old one. This is the game as it stands.
message-arrival-own = That link is your own: send it to your friend.
message-arrival-over = The game was already over. Send your friend the ending.
message-rematch-arrived = A rematch!
message-how = Each time you move, send back a link with your move. No accounts, and no hurry.
message-play = Play

## In the game

message-by-message = By message
message-title = { $what ->
        [invitation] Invite your friend
        [answer] Your friend does not know yet
       *[move] Your move is not sent yet
    }
message-send = { $what ->
        [invitation] Send invitation
        [ending] Send the ending
        [answer] Send the news
       *[move] Send move
    }
message-waiting = Waiting
message-waiting-for = Waiting for { $name }
message-waiting-friend = Waiting for your friend
message-unsent = Not sent yet
message-resend = Send again
message-sent-note = the note that your move was sent
message-paste-answer = Paste their link
message-offer-goes-with-move = Your offer of a draw will go with your move.
message-link-text = The link carries the whole game. Your friend opens it, moves, and sends you another.
message-link-local = From another city this link will not open by itself: your friend needs their own Damas Gigantes Deluxe, and to choose "Paste a link" there.
message-whatsapp = WhatsApp
message-text = { $what ->
        [invitation] A game of draughts? You begin:
        [ending] This is how our game of draughts ended:
        [answer] There is news in our game of draughts:
       *[move] Your turn in our game of draughts:
    }

## Before a game

message-where = How will you play?
message-live = Live
message-reach-hosted = With anybody who has the internet, both at the same time.
message-reach-home = Only with somebody on your own Wi-Fi. For a friend in another city, choose "By message".
message-reach-message = With a friend anywhere. Each move travels in a link, by WhatsApp or however you like.
message-reach-message-local = With a friend anywhere who has the game too. Each move travels in a link, which they paste into theirs.
message-reach-phone = Playing live needs the program for computers.
