ALTER TABLE players ADD COLUMN timezone_changed_at DOUBLE PRECISION;
ALTER TABLE players ADD COLUMN theme TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE players ADD COLUMN hard INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN public INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN reminder_minute INTEGER;
ALTER TABLE players ADD COLUMN remind_at DOUBLE PRECISION;
CREATE INDEX reminders ON players (remind_at) WHERE remind_at IS NOT NULL;

-- Running totals of finished dailies, so that the all-time ranking reads no games.
ALTER TABLE players ADD COLUMN dailies INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dailies_score INTEGER NOT NULL DEFAULT 0;
UPDATE players SET (dailies, dailies_score) = (
    SELECT COUNT(score), COALESCE(SUM(score), 0) FROM games
    WHERE player_id = players.id AND mode = 'daily'
);
CREATE INDEX daily_scores ON games (player_id, puzzle, score, hard, mode)
    WHERE mode = 'daily' AND score IS NOT NULL;

-- Where a player has used the bot, and under what name. Outside servers, server_id is 0.
CREATE TABLE members (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX members_by_player ON members (player_id);

-- Puzzles that a change of time zone took away from a player.
CREATE TABLE skipped_puzzles (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (player_id, puzzle)
);

CREATE TABLE shares (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, channel_id)
);

-- A keyed hash of a player and a puzzle, left for a while by deleting one's data.
CREATE TABLE tombstones (
    digest TEXT PRIMARY KEY,
    expires_at DOUBLE PRECISION NOT NULL
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    timezone TEXT,
    recap_channel BIGINT,
    recap_minute INTEGER NOT NULL,
    recap_at DOUBLE PRECISION,
    recap_problem TEXT
);
CREATE INDEX servers_by_recap ON servers (recap_at) WHERE recap_at IS NOT NULL;

CREATE TABLE hidden_players (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);

-- A recap is due twice: to be posted, and for its last edit. Then due_at is null.
CREATE TABLE recaps (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    puzzle INTEGER NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    due_at DOUBLE PRECISION,
    PRIMARY KEY (server_id, puzzle)
);
CREATE INDEX recaps_due ON recaps (due_at) WHERE due_at IS NOT NULL;
