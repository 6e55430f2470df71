outbox-offline = No connection. Trying again…
outbox-waiting = Still to save: { $what }. { $cause }
outbox-refused = Could not save { $what }. { $cause }
outbox-preferences = your settings
outbox-lesson = your lesson
outbox-puzzle = the puzzle's result
outbox-action = { $action ->
        [resign] your resignation
        [offer-draw] your offer of a draw
        [accept-draw] your answer
        [decline-draw] your answer
        [accept-takeback] your answer
        [decline-takeback] your answer
        [undo] your request to undo
        [offer-takeback] your request to undo
        [pause] the change to the clock
        [resume] the change to the clock
        [adjust-clock] the change to the clock
       *[move] your move
    }
http-overtaken = What you did arrived late: the position had already changed.
