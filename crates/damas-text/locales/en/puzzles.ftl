## Choosing a puzzle

puzzles-title = Puzzles
puzzles-lead = In each position exactly one move wins. Can you find it?
puzzles-train = At your level
puzzles-train-text = There are { $count } puzzles. Your rating rises with each one you solve, and picks the next.
puzzles-start = Solve
puzzles-variant = Variant
puzzles-daily = Puzzle of the day
puzzles-daily-done = Done
puzzles-daily-tried = Not solved yet
puzzles-rating = Rating
puzzles-streak = Streak
puzzles-best-streak = Best streak
puzzles-solved-count = Solved
puzzles-by-theme = By theme
puzzles-theme-progress = { $solved } of { $count } solved
puzzles-theme-shot = Shot
puzzles-theme-shot-summary = Take more than you give
puzzles-theme-sacrifice = Sacrifice
puzzles-theme-sacrifice-summary = Give now, and collect later
puzzles-theme-crowning = Crowning
puzzles-theme-crowning-summary = Break through to a king
puzzles-theme-block = Block
puzzles-theme-block-summary = Leave them no safe move
puzzles-theme-ending = Ending
puzzles-theme-ending-summary = Few pieces, and no room for error
puzzles-easy = Easy
puzzles-medium = Medium
puzzles-hard = Hard
puzzles-estimate = Estimated difficulty: { $level } ({ $rating })
puzzles-not-found = There is no such puzzle.
puzzles-none-fit = There are no such puzzles. Try another theme, difficulty or variant.

## Solving one

puzzles-one = Puzzle
puzzles-task = { $side ->
        [white] White to play and win
       *[black] Black to play and win
    }
puzzles-goal = Win pieces, a king or the game.
puzzles-goal-giveaway = Be left with no pieces, or no move.
puzzles-right = Good!
puzzles-go-on = Go on: it is your move again.
puzzles-wrong = That one does not win
puzzles-retry = Try another move.
puzzles-solved = Solved!
puzzles-at-last = Solved, though not unaided
puzzles-solution = Solution
puzzles-give-up = Show the answer
puzzles-next = Next puzzle
puzzles-tried-before = You have tried this one before, so it does not count.
puzzles-idea-shot = Look for a way to take more than you give
puzzles-idea-sacrifice = Do not be afraid to give up pieces
puzzles-idea-crowning = Look for the way to a king
puzzles-idea-block = Leave your opponent no safe move
puzzles-idea-ending = Look for a piece that cannot escape
puzzles-idea-giveaway = Look for a way to make your opponent capture
puzzles-hints-cost = With another hint it will not count as solved.
puzzles-hint-piece = Move the piece that is lit
puzzles-hint-move = Follow the arrow

## The printable sheet

sheet-title = Printable sheet
sheet-summary = For a class or a club
sheet-lead = Six puzzles to a page, with the solutions on a sheet of their own.
sheet-difficulty = Estimated difficulty
sheet-theme = Theme
sheet-count = Puzzles
sheet-any = Any
sheet-heading = Title
sheet-default-title = Draughts puzzles
sheet-others = Others
sheet-print = Print
sheet-pupil = { $variant } · Name: ________________________
sheet-solutions = { $variant } · Solutions
sheet-bad-count = A sheet has from 1 to { $limit } puzzles.

## The command

puzzles-columns = Puzzle, estimated difficulty, themes and position (“damas show --fen” draws it):
help-puzzles = Lists a variant's puzzles, easiest first
help-puzzles-arg-theme = Only those of one theme
help-puzzles-arg-difficulty = Only those of one estimated difficulty
help-puzzles-arg-solutions = Print the solutions too
help-puzzles-arg-json = Print a line of JSON for each puzzle, with its solution
help-puzzles-examples =
    damas puzzles --theme shot --difficulty easy --solutions
    damas puzzles --variant international --json
