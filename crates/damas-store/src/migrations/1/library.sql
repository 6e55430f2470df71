-- Imported games: a row for each file or pasted text, and one for each of its games.

CREATE TABLE imports (
    -- Never reused, since an import is removed over several transactions.
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    browser TEXT NOT NULL,
    name TEXT,
    created_at INTEGER NOT NULL,
    -- 0 while its games are being added or removed.
    listed INTEGER NOT NULL DEFAULT 0,
    games INTEGER NOT NULL DEFAULT 0,
    faults INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX imports_by_browser ON imports (browser);

CREATE TABLE imported_games (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    -- Its place in the file, from 1.
    number INTEGER NOT NULL,
    white TEXT,
    black TEXT,
    event TEXT,
    date TEXT,
    variant TEXT,
    plies INTEGER NOT NULL,
    -- "white", "black", "draw" or "other".
    result TEXT NOT NULL,
    score TEXT NOT NULL,
    -- The players and the event with only their letters and digits, lower case and unaccented.
    plain_players TEXT NOT NULL,
    plain_event TEXT NOT NULL,
    -- JSON, by language code: why the game could not be read, and what was assumed in it.
    fault TEXT,
    remarks TEXT,
    -- PDN 3.0, as far as any fault. NULL if even the starting position is unknown.
    pdn TEXT,
    UNIQUE (import, number)
) STRICT;
