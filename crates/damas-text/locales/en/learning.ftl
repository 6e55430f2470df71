## Lessons

learn-menu = Learn
learn-title = Learn by playing
learn-lead = Short lessons, with your hands on the board.
learn-share = Sharing this device? Make a profile.
learn-progress-of = This is the progress of { $name }.
learn-tally = { $done } of { $total }
learn-course-progress = Your progress in the course
learn-start = Start
learn-resume = Continue
learn-done = finished
learn-all = All lessons
learn-more = More lessons
learn-next = Next
learn-again = Try it again
learn-hint = Hint
learn-demand = Demand the capture
learn-miss = That is allowed, but it is not what we are after.
learn-praise = { $count ->
        [0] That’s it!
        [1] Great!
        [2] That’s the way!
        [3] Perfect!
       *[other] Well done!
    }
learn-course-finished = Course finished!
learn-read-aloud = Read aloud
learn-no-voice = This device has no English voice. You can install one in the system’s settings.
learn-error-unknown = There is no lesson of that name.

## Profiles

profile-title = Who is playing?
profile-lead = Each profile keeps its own level, lessons, puzzles and games. There are no passwords.
profile-unnamed = Main profile
profile-switch = { $name } is playing. Change profile
profile-add = Add a profile
profile-name = Name
profile-save = Save
profile-rename = Rename: { $name }
profile-delete = Delete profile: { $name }
profile-delete-text = Its lessons, exercises and progress will be erased. Its games and analyses will pass to “{ $first }”.
profile-delete-confirm = Delete
profile-lessons = { $count ->
        [0] No lessons yet
        [one] One lesson
       *[other] { $count } lessons
    }
profile-error-name = Write a name.
profile-error-taken = There is already a profile of that name.
profile-error-too-many = There is room for only { $limit } profiles. Delete one first.
profile-error-unknown = There is no such profile in this browser.

## Handicaps

handicap-men = Men fewer for the stronger player
handicap-none = None
handicap-side = Who gives the handicap?
