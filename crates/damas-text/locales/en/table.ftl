table-not-your-turn = It is not your turn.
table-not-allowed = You cannot do that in this game.
table-game-over = The game is already over.
table-game-too-long = This game is too long to go on. Start another from this position.
table-no-offer = There is no offer to answer.
table-already-offered = An offer is already waiting for its answer.
table-nothing-to-undo = There is no move to take back.
table-bad-clock = The clock cannot be changed that way.
