-- Tournaments, who runs them, and their games on screens.

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    -- The organisers' secret.
    token TEXT NOT NULL,
    -- Grows with each change, so that one device cannot overwrite another's.
    revision INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    -- Its settings, players, pairings and results.
    json TEXT NOT NULL
) STRICT;

-- The browsers that list a tournament, and so know its token.
CREATE TABLE tournament_organisers (
    browser TEXT NOT NULL,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (browser, tournament)
) STRICT, WITHOUT ROWID;

CREATE INDEX tournament_organisers_by_tournament ON tournament_organisers (tournament);

CREATE TABLE tournament_games (
    game INTEGER PRIMARY KEY REFERENCES games,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE
) STRICT;

CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament);

-- A tournament's game is its result, so it outlives its players' lists, whatever erases games.
CREATE TRIGGER tournaments_keep_their_games BEFORE DELETE ON games
WHEN EXISTS (SELECT 1 FROM tournament_games WHERE game = old.key)
BEGIN
    SELECT RAISE(IGNORE);
END;
