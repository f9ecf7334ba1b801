-- `every` is a round's seconds, and `words` the size of the pack, if there is one.
-- `host` is a keyed hash of who made it. `refused` is a paste that a draft's form offers again.
CREATE TABLE events (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    every INTEGER NOT NULL,
    host TEXT,
    changed_at DOUBLE PRECISION NOT NULL,
    phase TEXT NOT NULL,
    words INTEGER,
    refused TEXT
);
CREATE INDEX events_by_server ON events (server_id, changed_at);
CREATE UNIQUE INDEX one_event_per_server ON events (server_id) WHERE phase = 'running';
CREATE INDEX drafts ON events (changed_at) WHERE phase = 'draft';

-- A pack has no order: each round draws its word as it opens.
CREATE TABLE pack_words (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    word TEXT NOT NULL,
    spelling TEXT NOT NULL,
    clue TEXT,
    PRIMARY KEY (event_id, word)
);

-- `attended` is the seconds for which the round could be played, as of `seen_at`.
CREATE TABLE rounds (
    id BIGINT PRIMARY KEY,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    word TEXT NOT NULL,
    spelling TEXT NOT NULL,
    clue TEXT,
    opened_at DOUBLE PRECISION NOT NULL,
    closes_at DOUBLE PRECISION NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    attended DOUBLE PRECISION NOT NULL,
    is_open INTEGER NOT NULL,
    UNIQUE (event_id, number)
);

-- A ranked player's running totals. `place` is set as the event ends, and outlasts its player's data.
CREATE TABLE contestants (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    player_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    points INTEGER NOT NULL DEFAULT 0,
    seconds DOUBLE PRECISION NOT NULL DEFAULT 0,
    place INTEGER,
    UNIQUE (event_id, player_id)
);
CREATE INDEX contestants_by_player ON contestants (player_id);

ALTER TABLE games ADD COLUMN round_id BIGINT REFERENCES rounds (id) ON DELETE CASCADE;
CREATE UNIQUE INDEX one_game_per_round ON games (round_id, player_id) WHERE round_id IS NOT NULL;
