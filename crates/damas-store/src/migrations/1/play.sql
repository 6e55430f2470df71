-- Columns named *_ms are on the game's own time line; *_at are milliseconds since 1970.

CREATE TABLE games (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    variant TEXT NOT NULL,
    -- Every house rule in force, as "key=value key=value".
    rules TEXT NOT NULL,
    start_fen TEXT NOT NULL,
    start_ms INTEGER NOT NULL,
    event TEXT,
    -- 1 if the server keeps its clock, 0 if the terminal does.
    served INTEGER NOT NULL,
    earlier_draws INTEGER NOT NULL,
    next_game TEXT REFERENCES games (id) ON DELETE SET NULL,
    created_at INTEGER NOT NULL,

    -- Where the events have led.
    fen TEXT NOT NULL,
    plies INTEGER NOT NULL DEFAULT 0,
    winner TEXT,
    reason TEXT,
    deadline_ms INTEGER,
    awaits_computer INTEGER NOT NULL DEFAULT 0,
    updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_deadline ON games (deadline_ms) WHERE deadline_ms IS NOT NULL;
CREATE INDEX games_by_next ON games (next_game) WHERE next_game IS NOT NULL;
CREATE INDEX games_awaiting_computer ON games (key) WHERE awaits_computer;

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side TEXT NOT NULL,
    -- "human", "invited" or "computer".
    player TEXT NOT NULL,
    level INTEGER,
    name TEXT,
    token TEXT,
    invite TEXT,
    seated_seq INTEGER,
    initial_ms INTEGER,
    increment_ms INTEGER,
    earlier_wins INTEGER NOT NULL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;

-- The key is what keeps two processes from forking a game.
CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    side TEXT NOT NULL,
    action TEXT NOT NULL,
    time_ms INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- The browsers (or the terminal) that list a game, and the seats that they hold in it.
CREATE TABLE holders (
    browser TEXT NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    white INTEGER NOT NULL,
    black INTEGER NOT NULL,
    creator INTEGER NOT NULL,
    profile TEXT,
    PRIMARY KEY (browser, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX holders_by_game ON holders (game);

CREATE TABLE preferences (
    browser TEXT PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

-- One row.
CREATE TABLE service (
    -- The time line of served games: it advances only while a server runs.
    time_ms INTEGER NOT NULL,
    lan_opened INTEGER NOT NULL
) STRICT;

INSERT INTO service VALUES (0, 0);
