ALTER TABLE outbox RENAME COLUMN language TO series;

-- A public message that is kept up to date, under the key of the job that does so.
-- `digest` stands for what it shows, or is empty if that is unknown. `drawn` counts its drawings.
CREATE TABLE cards (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    series TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    channel_id BIGINT NOT NULL,
    installed INTEGER NOT NULL,
    message_id BIGINT,
    token TEXT,
    token_at DOUBLE PRECISION,
    digest TEXT NOT NULL DEFAULT '',
    drawn INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject, puzzle, series)
);

-- Step: moving the cards of matches and days, and the recaps, into one table
INSERT INTO cards
SELECT 'card', id, '', 0, channel_id, installed, message_id, token, token_at, CAST(shown AS TEXT), 0
FROM matches WHERE message_id IS NOT NULL OR token_at IS NOT NULL
UNION ALL
SELECT 'today', server_id, language, puzzle, channel_id, installed, message_id, token, token_at, '', 0
FROM day_cards
UNION ALL
SELECT 'recap', server_id, language, puzzle, channel_id, 1, message_id, NULL, NULL, '', 0 FROM recaps;

DROP TABLE day_cards;
DROP TABLE recaps;
DROP INDEX card_tokens;
CREATE INDEX card_tokens ON cards (token_at) WHERE token_at IS NOT NULL;
ALTER TABLE matches DROP COLUMN installed;
ALTER TABLE matches DROP COLUMN message_id;
ALTER TABLE matches DROP COLUMN token;
ALTER TABLE matches DROP COLUMN token_at;
ALTER TABLE matches DROP COLUMN shown;
