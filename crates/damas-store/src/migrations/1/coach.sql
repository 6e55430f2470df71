-- Saved analyses, and attempts at puzzles.

CREATE TABLE analyses (
    id TEXT PRIMARY KEY,
    browser TEXT NOT NULL,
    profile TEXT NOT NULL,
    -- Grows with each save, so that one window cannot overwrite another's.
    revision INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    -- JSON: what a list shows, and the whole tree.
    summary TEXT NOT NULL,
    study TEXT NOT NULL,
    FOREIGN KEY (browser, profile) REFERENCES profiles ON DELETE CASCADE
) STRICT;

CREATE INDEX analyses_by_profile ON analyses (browser, profile, updated_at);

-- Only the first attempt at each puzzle.
CREATE TABLE puzzle_attempts (
    browser TEXT NOT NULL,
    profile TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    -- Orders a profile's attempts, from 0.
    place INTEGER NOT NULL,
    -- 1 if it was solved with no slip and no hint.
    solved INTEGER NOT NULL,
    -- The profile's rating after it.
    rating INTEGER NOT NULL,
    PRIMARY KEY (browser, profile, puzzle),
    FOREIGN KEY (browser, profile) REFERENCES profiles ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
