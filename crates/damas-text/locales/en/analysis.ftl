## The analysis board

analysis-title = Analysis
analysis-open = Analyse
analysis-engine = Engine
analysis-engine-off = No evaluation
analysis-thinking = Thinking…
analysis-depth = Depth { $depth }
analysis-certain = Certain result
analysis-bar = White's winning chances
analysis-lines = Best lines
analysis-side = { $side ->
        [white] White
       *[black] Black
    }
analysis-even = The position is even
analysis-lead = { $degree ->
        [1] { $side } is a little better
        [2] { $side } is better
       *[3] { $side } is winning
    }
analysis-proven = { $moves ->
        [0] { $side } has won
        [unknown] { $side } wins
       *[other] { $side } wins in { $moves }
    }
analysis-drawn = It is a draw
analysis-winning = winning
analysis-wins-in = { $moves ->
        [0] wins
       *[other] wins in { $moves }
    }
analysis-draw = draw
analysis-offence = A capture was missed: tap the piece to huff it, or move.
analysis-tree = Moves and variations
analysis-empty-tree = Move for both sides. Go back and play something else to open a variation.
analysis-partial = The game sets up a new position partway, and is shown only that far.
analysis-not-while-live = Analysis and review will be available once the game with your friend is over.

## Editing the tree

analysis-comment = Comment
analysis-comment-field = Comment
analysis-start = Starting position
analysis-mark = Mark
analysis-no-mark = None
analysis-promote = Main line
analysis-cut = Delete
analysis-cut-title = Delete from { $move }?
analysis-cut-text = This move goes, and all that follows it, with its variations and comments.
analysis-this = This analysis
analysis-rename = Name it
analysis-name = Name
analysis-save = Save
analysis-export = Download as PDN
analysis-file = analysis
analysis-play-on = Play from here

## Saved analyses

analysis-saving = Saving…
analysis-saved = Saved
analysis-not-saved = Not saved. { $cause }
analysis-lead-text = Study any position with the computer. Your variations and comments save themselves.
analysis-new = Analysis board
analysis-of-game = Review a game
analysis-of-game-summary = Pick one of yours
analysis-mine = My analyses
analysis-none = You have none yet.
analysis-untitled = Untitled
analysis-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
analysis-delete = Delete “{ $name }”
analysis-delete-text = Its variations and comments will be lost. Your games stay as they are.
analysis-not-found = This analysis does not exist, or belongs to another browser.
analysis-stale = The analysis was changed or deleted in another window.
analysis-too-many = A profile keeps up to { $limit } analyses. Delete some.
analysis-too-many-moves = An analysis has at most { $limit } moves.
analysis-too-deep = An analysis has at most { $limit } variations within one another.
analysis-bad-node = nodes[{ $index }] does not follow an earlier node, or is not by the side to move.

## The position editor

editor-title = Position editor
editor-summary = Place the pieces or paste a FEN
editor-open = Edit this position
editor-palette = Choose what to place, and tap the squares
editor-brush = { $brush ->
        [white-man] White man
        [white-king] White king
        [black-man] Black man
        [black-king] Black king
       *[eraser] Remove
    }
editor-turn = To move
editor-fen = FEN (you can paste another)
editor-clear = Clear
editor-reset = Starting position
editor-valid = The position is ready
editor-impossible = Impossible position
editor-doubtful = Check the position
editor-too-many = { $side ->
        [white] White has { $count } pieces and starts with { $limit }: no game leads here.
       *[black] Black has { $count } pieces and starts with { $limit }: no game leads here.
    }
editor-game-over = The game would already be over. { $reason }

## Diagrams

diagram-title = Diagram
diagram-open = Diagram and FEN
diagram-numbers = With the squares' names
diagram-print = In greys, for printing
diagram-download = Download SVG
diagram-file = diagram
