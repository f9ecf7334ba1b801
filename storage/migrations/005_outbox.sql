-- Every server with data has a row. `joined` is whether the bot is in it, and seen_at when it was
-- last used or was found to have removed the bot.
ALTER TABLE servers ADD COLUMN joined INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN seen_at DOUBLE PRECISION NOT NULL DEFAULT 0;
INSERT INTO servers (id, recap_minute)
SELECT DISTINCT server_id, 540 FROM members
WHERE server_id <> 0 AND server_id NOT IN (SELECT id FROM servers);
UPDATE servers SET recap_problem = CASE
    WHEN recap_problem LIKE 'The channel%' THEN 'channel deleted'
    WHEN recap_problem LIKE 'The bot%' THEN 'cannot post'
    ELSE 'refused'
END WHERE recap_problem IS NOT NULL;

-- All that the bot is to do unasked. Jobs of one lane, usually a channel, run one at a time.
-- Nothing makes a job due before held_until, and `asked` is set if it is wanted again as it runs.
-- claimed_by is the first shard of the process that is running it.
-- written_at shows up the times that a wrong clock left behind.
CREATE TABLE outbox (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    language TEXT NOT NULL DEFAULT '',
    puzzle INTEGER NOT NULL DEFAULT 0,
    lane BIGINT NOT NULL,
    urgent INTEGER NOT NULL DEFAULT 0,
    due_at DOUBLE PRECISION,
    held_until DOUBLE PRECISION NOT NULL DEFAULT 0,
    asked INTEGER NOT NULL DEFAULT 0,
    claimed_by INTEGER,
    written_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (kind, subject, language, puzzle)
);
CREATE INDEX outbox_due ON outbox (urgent, due_at);

-- A reminder was never set more than 25 hours ahead.
INSERT INTO outbox (kind, subject, lane, due_at, written_at)
SELECT 'reminder', id, id, remind_at, remind_at - 90000 FROM players WHERE remind_at IS NOT NULL;
DROP INDEX reminders;
ALTER TABLE players DROP COLUMN remind_at;
ALTER TABLE players ADD COLUMN reminded INTEGER;
ALTER TABLE players ADD COLUMN dm_channel BIGINT;
ALTER TABLE players ADD COLUMN dms_closed INTEGER NOT NULL DEFAULT 0;

INSERT INTO outbox (kind, subject, lane, due_at, written_at)
SELECT 'card', id, channel_id, 0, 0 FROM matches
WHERE shown < version OR stage IN ('lobby', 'running') OR id IN (
    SELECT match_id FROM games WHERE mode = 'challenge' AND state = 'open'
);
DROP INDEX stale_cards;
DROP INDEX live_matches;

-- The recaps that await their post or last edit, and those of the latest puzzles played.
INSERT INTO outbox (kind, subject, language, puzzle, lane, due_at, written_at)
SELECT 'recap', server_id, 'en', puzzle, server_id, 0, 0 FROM (
    SELECT server_id, puzzle FROM recaps WHERE due_at IS NOT NULL
    UNION
    SELECT m.server_id, g.puzzle FROM members m JOIN games g ON g.player_id = m.player_id
    WHERE m.server_id <> 0 AND g.mode = 'daily'
        AND g.puzzle >= (SELECT MAX(puzzle) - 3 FROM games WHERE mode = 'daily')
        AND NOT EXISTS (SELECT 1 FROM recaps r WHERE r.server_id = m.server_id AND r.puzzle = g.puzzle)
) AS pending;
DELETE FROM recaps WHERE message_id IS NULL;
ALTER TABLE recaps DROP COLUMN due_at;
DROP INDEX servers_by_recap;
ALTER TABLE servers DROP COLUMN recap_at;

-- A tombstone with a server stands for an admin's `hide`, and goes when the server does.
ALTER TABLE tombstones ADD COLUMN server_id BIGINT REFERENCES servers (id) ON DELETE CASCADE;
UPDATE tombstones SET expires_at = expires_at + 10800;
ALTER TABLE hidden_players ADD COLUMN name TEXT;
CREATE INDEX tombstones_by_expiry ON tombstones (expires_at);
