-- The home network that was let in, and when one of its devices last called.
ALTER TABLE service DROP COLUMN lan_opened;
ALTER TABLE service ADD COLUMN home_network TEXT;
ALTER TABLE service ADD COLUMN home_used_at INTEGER NOT NULL DEFAULT 0;

-- The service time begins at 30 years, so that a game brought from elsewhere has room for its past.
UPDATE service SET time_ms = time_ms + 1000000000000;
UPDATE events SET time_ms = time_ms + 1000000000000 WHERE game IN (SELECT key FROM games WHERE served);
UPDATE games SET start_ms = start_ms + 1000000000000, deadline_ms = deadline_ms + 1000000000000
WHERE served;

-- A thing that an archive brought, and that could not keep the id under which it was made.
CREATE TABLE carried (
    -- Its table.
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    origin TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX carried_by_origin ON carried (kind, origin);

-- The browsers that the data folder's owner has opened by starting the program.
CREATE TABLE owners (
    browser TEXT PRIMARY KEY,
    opened_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE recovery_links (
    code TEXT PRIMARY KEY,
    -- Whose things it gives. NULL in the owner's, which offers everybody's.
    browser TEXT,
    -- The browser that has used it, and alone may do so again.
    claimed_by TEXT,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
