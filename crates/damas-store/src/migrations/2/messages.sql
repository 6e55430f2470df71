-- What a game by message has besides its moves. Each player's device keeps a game of its own.

CREATE TABLE message_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- With the round, what the links call this game. Rematches share a series.
    series TEXT NOT NULL,
    round INTEGER NOT NULL,
    -- The last event that the friend has or was sent. NULL until they know of the game.
    sent_seq INTEGER
) STRICT;

CREATE INDEX message_games_by_series ON message_games (series, round);

-- Minutes that its players' clocks were ahead of UTC. NULL stands for this machine's zone.
ALTER TABLE games ADD COLUMN utc_offset INTEGER;
