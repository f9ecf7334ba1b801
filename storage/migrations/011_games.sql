-- The key of a server's main game, unless that is the bot's own daily.
ALTER TABLE servers ADD COLUMN game TEXT;

ALTER TABLE entrants ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET points = 7 * played - total;

CREATE TEMPORARY TABLE old_imports AS SELECT * FROM imports;
CREATE TEMPORARY TABLE old_bookmarks AS SELECT * FROM bookmarks;
CREATE TEMPORARY TABLE old_names AS SELECT * FROM unplaced_names;
DROP TABLE bookmarks;
DROP TABLE unplaced_names;
DROP TABLE imports;

-- A server can follow several channels. What was posted before began_at is history, which is
-- counted and not marked. `games` is how many the bot knew by then, and `noticed` how many it
-- knew when it posted its notice.
CREATE TABLE imports (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    forum INTEGER NOT NULL,
    following INTEGER NOT NULL,
    caught_up INTEGER NOT NULL,
    noticed INTEGER NOT NULL,
    outdated INTEGER NOT NULL,
    cannot_mark INTEGER NOT NULL,
    problem TEXT,
    began_at DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    news_at DOUBLE PRECISION NOT NULL,
    messages INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    unplaced INTEGER NOT NULL,
    token TEXT,
    token_at DOUBLE PRECISION,
    locale TEXT NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (server_id, channel_id)
);
CREATE INDEX imports_by_channel ON imports (channel_id);

-- The last message that an import has read in a place: its channel, or a post of its forum.
CREATE TABLE bookmarks (
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    place_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id, place_id),
    FOREIGN KEY (server_id, channel_id) REFERENCES imports (server_id, channel_id) ON DELETE CASCADE
);
CREATE INDEX bookmarks_by_place ON bookmarks (place_id);

-- The plain names that version 0.2 could not place in a channel's recaps.
CREATE TABLE unplaced_names (
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, name),
    FOREIGN KEY (server_id, channel_id) REFERENCES imports (server_id, channel_id) ON DELETE CASCADE
);

INSERT INTO imports
SELECT i.id, channel_id, forum, following, caught_up, noticed, outdated, 0, problem,
    CASE WHEN news_at > s.seen_at THEN news_at ELSE s.seen_at END, 1,
    news_at, messages, refused, unplaced, token, token_at, locale, version
FROM old_imports i JOIN servers s ON s.id = i.id;
INSERT INTO bookmarks
SELECT server_id, i.channel_id, b.channel_id, message_id
FROM old_bookmarks b JOIN old_imports i ON i.id = server_id;
INSERT INTO unplaced_names
SELECT server_id, channel_id, name FROM old_names JOIN old_imports i ON i.id = server_id;

DELETE FROM outbox WHERE kind = 'import' AND subject NOT IN (SELECT id FROM old_imports);
UPDATE outbox SET series = (SELECT CAST(channel_id AS TEXT) FROM old_imports WHERE id = subject)
WHERE kind = 'import';

DROP TABLE old_imports;
DROP TABLE old_bookmarks;
DROP TABLE old_names;
