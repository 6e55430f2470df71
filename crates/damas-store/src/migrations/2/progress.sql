-- What finished games have earned their players.

-- The positions of a game at which the engine helped.
CREATE TABLE helps (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- Written when progress is first asked for after a game. It outlives the game.
CREATE TABLE results (
    browser TEXT NOT NULL,
    game_id TEXT NOT NULL,
    -- NULL once the profile is deleted, so that the game earns its heir nothing.
    profile TEXT,
    -- The game's last event when this was written. An ending can be undone, and another follow.
    seq INTEGER NOT NULL,
    variant TEXT NOT NULL,
    -- "usual", "handicap" or "set-up".
    start TEXT NOT NULL,
    -- The computer's, if it was the opponent.
    level INTEGER CHECK (level BETWEEN 1 AND 10),
    -- 2 for a win and 1 for a draw. NULL for whoever played both sides.
    points INTEGER CHECK (points BETWEEN 0 AND 2),
    -- The points of the first ending, if that counts for the rating.
    rated_points INTEGER CHECK (rated_points BETWEEN 0 AND 2),
    helps INTEGER NOT NULL CHECK (helps BETWEEN 0 AND 65535),
    stars INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 3),
    -- Names, with spaces between.
    feats TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (browser, game_id),
    FOREIGN KEY (browser, profile) REFERENCES profiles
) STRICT, WITHOUT ROWID;

CREATE TRIGGER disown_results BEFORE DELETE ON profiles BEGIN
    UPDATE results SET profile = NULL WHERE browser = old.browser AND profile = old.id;
END;
