## One's own mistakes, which come back over the days

practice-title = Practise your mistakes
practice-kind = { $kind ->
        [loose-piece] Pieces given away
        [shot] Shots allowed
        [missed-gain] Chances missed
        [crowning] Crownings
        [ending] Games let slip
        [huff] Huffs
       *[position] Weak positions
    }
practice-due = { $count ->
        [one] One mistake from your games comes back today.
       *[other] { $count } mistakes from your games come back today.
    }
practice-next = { $days ->
        [one] The next mistake comes back tomorrow.
       *[other] The next mistake comes back in { $days } days.
    }
practice-how = Review one of your games, and its mistakes come back here as exercises, further and further apart.
practice-start = Practise
practice-more = Practise more
practice-nothing-due = Nothing to practise today
practice-to-games = My games
practice-will-return = Those that you tried will come back another day, under Learn.
practice-unsaved = your practice
practice-bad-kind = kind must be one of these: { $kinds }.
