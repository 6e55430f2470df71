-- The home network that was let in, and when one of its devices last called.
ALTER TABLE service DROP COLUMN lan_opened;
ALTER TABLE service ADD COLUMN home_network TEXT;
ALTER TABLE service ADD COLUMN home_used_at INTEGER NOT NULL DEFAULT 0;

-- The service time begins at 30 years, so that a game brought from elsewhere has room for its past.
UPDATE service SET time_ms = time_ms + 1000000000000;
UPDATE events SET time_ms = time_ms + 1000000000000 WHERE game IN (SELECT key FROM games WHERE served);
UPDATE games SET start_ms = start_ms + 1000000000000, deadline_ms = deadline_ms + 1000000000000
WHERE served;
