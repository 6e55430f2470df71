-- Games' original texts, the library's index, and repertoires.

-- What the reader took the file's encoding for, where it had to guess.
ALTER TABLE imports ADD COLUMN encoding TEXT;
-- Until when an unlisted import is another process's to fill. 0 once it is being removed.
ALTER TABLE imports ADD COLUMN lease_until INTEGER;

ALTER TABLE imported_games DROP COLUMN plain_players;
ALTER TABLE imported_games DROP COLUMN plain_event;
-- As its file had it: to give back and mend a faulty game, and to read any again as another variant.
ALTER TABLE imported_games ADD COLUMN original TEXT;

-- The index of one block of an import's games. It is made again whenever it is missing.
CREATE TABLE segments (
    -- Never reused, since segments are cached by it.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    block INTEGER NOT NULL,
    -- NULL until all its parts are there.
    headings BLOB,
    UNIQUE (import, block)
) STRICT;

CREATE TABLE segment_parts (
    segment INTEGER NOT NULL REFERENCES segments ON DELETE CASCADE,
    part INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    UNIQUE (segment, part)
) STRICT;

-- The window that last saved it, if it is just as that window has it.
ALTER TABLE analyses ADD COLUMN writer TEXT;

-- A saved analysis that is drilled from one side.
CREATE TABLE repertoires (
    analysis TEXT NOT NULL REFERENCES analyses ON DELETE CASCADE,
    side TEXT NOT NULL,
    browser TEXT NOT NULL,
    -- JSON, by line: how many times running it was known, and when it is next due.
    schedule TEXT NOT NULL,
    PRIMARY KEY (analysis, side)
) STRICT;

CREATE INDEX repertoires_by_browser ON repertoires (browser);
