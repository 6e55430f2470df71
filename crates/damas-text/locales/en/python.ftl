python-bad-argument = “{ $name }” takes: { $allowed }.
python-nothing-to-pop = No move has been played.
python-illegal-action = Game { $game } cannot take action { $action }. No game has been stepped.
