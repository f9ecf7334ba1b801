-- Counts the changes to a server's claims and names, so that a write based on an old read fails.
ALTER TABLE servers ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN made_role BIGINT;
ALTER TABLE players ADD COLUMN coop_at DOUBLE PRECISION;
ALTER TABLE shares ADD COLUMN player_id BIGINT REFERENCES players (id) ON DELETE SET NULL;
CREATE INDEX shares_by_player ON shares (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX challenges_by_channel ON matches (channel_id, started_at) WHERE mode = 'challenge';

-- Whether an admin has taken a day's card out of the live channel.
ALTER TABLE cards ADD COLUMN moved INTEGER NOT NULL DEFAULT 0;

-- What keeps a job from being done, and since when. It is tried again, ever more seldom.
ALTER TABLE outbox ADD COLUMN problem TEXT;
ALTER TABLE outbox ADD COLUMN hindered_at DOUBLE PRECISION;

-- So only what has been deleted stays stopped.
INSERT INTO outbox (kind, subject, lane, due_at, written_at)
SELECT 'champion', id, id, 0, 0 FROM servers WHERE champion_problem <> 'role deleted'
UNION ALL SELECT 'import', id, id, 0, 0 FROM imports WHERE problem <> 'channel deleted'
ON CONFLICT (kind, subject, series, puzzle) DO UPDATE SET due_at = 0;

UPDATE servers SET recap_problem = NULL WHERE recap_problem <> 'channel deleted';
UPDATE servers SET live_problem = NULL WHERE live_problem <> 'channel deleted';
UPDATE servers SET champion_problem = NULL WHERE champion_problem <> 'role deleted';

-- Whether a player was in a server when they last used the bot there, or Discord was last asked.
CREATE TABLE attendance (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    present INTEGER NOT NULL,
    checked_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player_id, server_id)
) /* WITHOUT ROWID */;

-- A score that a message gives a player. One with a plain name that is not placed has player 0.
CREATE TABLE claims (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    puzzle INTEGER NOT NULL,
    message_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    channel_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    basis TEXT NOT NULL,
    hard INTEGER NOT NULL,
    struck INTEGER NOT NULL,
    squares TEXT,
    PRIMARY KEY (player_id, server_id, series, puzzle, message_id, name, score)
) /* WITHOUT ROWID */;

-- Step: giving each pasted result a claim
-- Their messages are not on record, but none was posted after its server was last read or used.
INSERT INTO claims
SELECT r.server_id, series, player_id, puzzle, 0, '', score, 0,
    CASE WHEN i.news_at > s.seen_at THEN i.news_at ELSE s.seen_at END, 'stored', hard, 0, NULL
FROM results r JOIN servers s ON s.id = r.server_id LEFT JOIN imports i ON i.id = s.id
WHERE series = 'official' ORDER BY player_id, r.server_id, puzzle;

CREATE INDEX claims_by_message ON claims (server_id, message_id, puzzle);
CREATE INDEX claims_by_name ON claims (server_id, name) WHERE name <> '';

-- The Activity's recaps, with the clues that date them. `support` is a list of numbers.
CREATE TABLE activity_recaps (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    streak INTEGER NOT NULL,
    local_puzzle INTEGER NOT NULL,
    support TEXT NOT NULL,
    zone TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    assumed INTEGER NOT NULL,
    PRIMARY KEY (server_id, message_id)
) /* WITHOUT ROWID */;

-- A name under which the Activity saw a player at some time. At time 0, an admin gave it to them.
CREATE TABLE aliases (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (server_id, name, player_id, at)
) /* WITHOUT ROWID */;

CREATE INDEX aliases_by_player ON aliases (player_id, server_id);

-- The last message that an import has read in its channel, or in each post of its forum.
CREATE TABLE bookmarks (
    server_id BIGINT NOT NULL REFERENCES imports (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id)
);

INSERT INTO bookmarks SELECT id, channel_id, cursor FROM imports;
ALTER TABLE imports DROP COLUMN cursor;
ALTER TABLE imports ADD COLUMN forum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports DROP COLUMN streak;
ALTER TABLE imports DROP COLUMN streak_puzzle;
ALTER TABLE imports ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0;
UPDATE imports SET outdated = 1 WHERE messages > 0;
