keeping-title = Take my data with me
keeping-lead = Save all that is yours in one file, and load it on another phone, computer or browser. It is also your backup.
keeping-at-risk = This browser may erase your data if it runs short of space, or if you go days without playing. Save a copy now and then.
keeping-reminder = This browser might erase your games: save a copy.
keeping-save-title = Save
keeping-has = Here you have: { $things }. Your settings and progress go too.
keeping-has-nothing = So far there is nothing here but your settings.
keeping-private = Do not share the file: whoever has it can play in your games.
keeping-save = Save my data
keeping-saved = Look for the file in your downloads. Its name ends in “.damas”.
keeping-load-title = Load
keeping-load-text = Adds whatever is missing here. It erases nothing, and doing it again doubles nothing.
keeping-choose = Choose the file
keeping-loading = Loading your data…
keeping-added = Added: { $things }.
keeping-added-other = Settings or progress have been added.
keeping-added-nothing = You already had all that is in that file.
keeping-left-out = { $count ->
        [one] One thing was left out: there is no room for it here, or it was damaged when it was saved.
       *[other] { $count } things were left out: there is no room for them here, or they were damaged when they were saved.
    }
keeping-lost = Lost your things, and have no file?
keeping-lost-text = They are still on the computer that serves the game. If it is yours, start the program again. If they do not appear, or it is somebody else's, the command “damas browsers” there gives a link to get them back.

keeping-not-archive = That file is not from “Take my data with me”, or it is damaged. Look for one that ends in “.damas”. Nothing was added.
keeping-damaged = The file is damaged or incomplete (line { $line }, { $place }). Nothing was added: save it afresh and load it again.
keeping-newer = The file is from a newer version of the program. Nothing was added: update this one and load it again.
keeping-too-large = The file is over the limit of { $limit } MiB. Nothing was added.
keeping-disk-full = The disk is full. What has been added stays: free some space, and load the same file again to add the rest.
keeping-unfinished = Part of it was added: this server takes no more new things for now. Load the same file later to add the rest.

keeping-count-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
keeping-count-analyses = { $count ->
        [one] 1 analysis
       *[other] { $count } analyses
    }
keeping-count-imports = { $count ->
        [one] 1 library file
       *[other] { $count } library files
    }
keeping-count-tournaments = { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }
keeping-count-profiles = { $count ->
        [one] 1 profile
       *[other] { $count } profiles
    }
keeping-count-finished-lessons = { $count ->
        [one] 1 lesson
       *[other] { $count } lessons
    }
keeping-count-puzzle-attempts = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
keeping-count-mistakes = { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }

recover-title = Get my things back
recover-lead = This link brings these things to this browser. You lose nothing that you have already.
recover-lead-owner = This computer keeps things from another browser or device. If they are yours, bring them here: nothing is erased.
recover-nameless = No name ({ $id })
recover-last-used = Last change: { $day }
recover-take = These are mine
recover-none = No, thanks
recover-done = Your things are here now.
recover-home = Go to the start
recover-bad-link = This link has expired, has been used in another browser, or is incomplete. Ask whoever runs the game for another, or start the program again.

help-browsers = Lists the browsers that have things here, and gives links to get them back
help-browsers-examples =
    damas browsers
    damas browsers --link k5KIJ8Pf
    damas browsers --link all --public-url https://damas.example
help-browsers-arg-link = Makes a link for the browser with that id, or for each with “all”
help-browsers-arg-public-url = The links' address. Without it, that of the running server
help-browsers-arg-json = One line of JSON a browser
browsers-none = No browser has things in this data folder.
browsers-unknown = No browser with things is called “{ $id }”. “damas browsers” lists them.
browsers-advice = To give somebody their things back: damas browsers --link ID
browsers-links-advice = Give each link to its owner alone. It works in one browser, for 7 days, while the server runs.
