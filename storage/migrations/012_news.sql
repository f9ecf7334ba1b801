ALTER TABLE servers ADD COLUMN play_channel BIGINT;
ALTER TABLE servers ADD COLUMN play_problem TEXT;
ALTER TABLE servers ADD COLUMN discussion INTEGER NOT NULL DEFAULT 0;

-- A won daily's review, once a recap has needed it. 0 stands for a figure that it does not have.
ALTER TABLE games ADD COLUMN skill INTEGER;
ALTER TABLE games ADD COLUMN luck INTEGER;

-- What was true of a server's day, which tells how rare the like is later. It names no player.
-- `found` has the size of each kind of story, as JSON, and `headline` the kind that came first.
CREATE TABLE news (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    found TEXT NOT NULL,
    headline TEXT NOT NULL,
    PRIMARY KEY (server_id, series, puzzle)
);

-- A puzzle's private thread. It has no id while the one who claimed it is making it.
CREATE TABLE threads (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    thread_id BIGINT,
    claimed_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (server_id, series, puzzle)
);

-- A keyed hash of something that has just been posted for a player, and of its channel.
CREATE TABLE fresh_posts (
    digest TEXT PRIMARY KEY,
    posted_at DOUBLE PRECISION NOT NULL
);

CREATE TEMPORARY TABLE old_medals AS SELECT * FROM medals;
DROP TABLE medals;

-- A place on a podium or, with place 0, an award. An award's `points` are its own figure.
CREATE TABLE medals (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    season INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    award TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server_id, series, season, player_id, award)
);
CREATE INDEX medals_by_player ON medals (player_id);
INSERT INTO medals SELECT *, '' FROM old_medals;
DROP TABLE old_medals;
