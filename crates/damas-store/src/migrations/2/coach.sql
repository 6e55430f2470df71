-- What reviews found in a browser's own play.

-- It follows the game: to another profile, and out of the list.
CREATE TABLE reviews (
    browser TEXT NOT NULL,
    game INTEGER NOT NULL,
    -- From 0 to 100, for the one side that the browser played.
    accuracy INTEGER NOT NULL CHECK (accuracy BETWEEN 0 AND 100),
    PRIMARY KEY (browser, game),
    FOREIGN KEY (browser, game) REFERENCES holders ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE mistakes (
    browser TEXT NOT NULL,
    profile TEXT NOT NULL,
    -- The variant and the position's key, so that no position is set twice.
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- Successes in a row.
    stage INTEGER NOT NULL CHECK (stage BETWEEN 0 AND 100),
    -- The player's own day, from 1970. NULL before it is taken up (stage 0), and once it is learnt.
    due_day INTEGER CHECK (due_day BETWEEN 0 AND 4294967295),
    created_at INTEGER NOT NULL,
    -- JSON: the game up to the mistake, its lines and its sentences.
    exercise TEXT NOT NULL,
    PRIMARY KEY (browser, profile, id),
    FOREIGN KEY (browser, profile) REFERENCES profiles ON DELETE CASCADE
) STRICT;
