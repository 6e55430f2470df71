-- The code that a browser has given to its television, for one evening.
CREATE TABLE televisions (
    browser TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    -- The long secret for which the television exchanges the code.
    channel TEXT NOT NULL UNIQUE,
    game TEXT REFERENCES games (id) ON DELETE SET NULL,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE INDEX televisions_by_game ON televisions (game);
