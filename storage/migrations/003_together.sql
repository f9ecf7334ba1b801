-- A co-op game, race or challenge, and the public card that shows it.
-- The card is out of date while shown is less than version.
CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    mode TEXT NOT NULL,
    stage TEXT NOT NULL,
    host_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    installed INTEGER NOT NULL,
    answer TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    rematch BIGINT,
    shown INTEGER NOT NULL,
    message_id BIGINT,
    token TEXT,
    token_at DOUBLE PRECISION
);
CREATE UNIQUE INDEX one_coop_per_channel ON matches (channel_id)
    WHERE mode = 'coop' AND stage = 'running';
CREATE INDEX coops_by_channel ON matches (channel_id, started_at) WHERE mode = 'coop';
CREATE INDEX matches_by_host ON matches (host_id);
CREATE INDEX live_matches ON matches (deadline) WHERE stage IN ('lobby', 'running');
CREATE INDEX stale_cards ON matches (id) WHERE shown < version;
CREATE INDEX card_tokens ON matches (token_at) WHERE token_at IS NOT NULL;

-- A place is stored, so that it stands when a rival deletes their data.
CREATE TABLE racers (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    joined_at DOUBLE PRECISION NOT NULL,
    place INTEGER,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX racers_by_player ON racers (player_id);

ALTER TABLE games ADD COLUMN match_id BIGINT REFERENCES matches (id);
CREATE UNIQUE INDEX one_game_per_match ON games (match_id, player_id) WHERE match_id IS NOT NULL;

-- Set in co-op only: elsewhere the game has the player.
ALTER TABLE guesses ADD COLUMN player_id BIGINT REFERENCES players (id) ON DELETE SET NULL;
CREATE INDEX guesses_by_player ON guesses (player_id) WHERE player_id IS NOT NULL;
