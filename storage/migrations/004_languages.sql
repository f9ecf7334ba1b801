-- Whatever belongs to a puzzle belongs to it in one language. A game's is its word_list.

CREATE TABLE keyed_puzzles (
    language TEXT NOT NULL,
    number INTEGER NOT NULL,
    answer TEXT NOT NULL,
    cycle INTEGER NOT NULL,
    PRIMARY KEY (language, number),
    UNIQUE (language, cycle, answer)
);
INSERT INTO keyed_puzzles SELECT 'en', number, answer, cycle FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE keyed_puzzles RENAME TO puzzles;

DROP INDEX one_game_per_puzzle;
CREATE UNIQUE INDEX one_game_per_puzzle ON games (player_id, puzzle, word_list);
DROP INDEX one_open_practice;
CREATE UNIQUE INDEX one_open_practice ON games (player_id, word_list)
    WHERE mode = 'practice' AND state = 'open';
DROP INDEX daily_scores;
CREATE INDEX daily_scores ON games (player_id, word_list, puzzle, score, mode)
    WHERE mode = 'daily' AND score IS NOT NULL;

-- Running totals of finished dailies, so that the all-time ranking reads no games.
CREATE TABLE totals (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    dailies INTEGER NOT NULL,
    dailies_score INTEGER NOT NULL,
    PRIMARY KEY (player_id, language)
);
INSERT INTO totals SELECT id, 'en', dailies, dailies_score FROM players WHERE dailies > 0;
ALTER TABLE players DROP COLUMN dailies;
ALTER TABLE players DROP COLUMN dailies_score;

CREATE TABLE keyed_skips (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (player_id, language, puzzle)
);
INSERT INTO keyed_skips SELECT player_id, 'en', puzzle FROM skipped_puzzles;
DROP TABLE skipped_puzzles;
ALTER TABLE keyed_skips RENAME TO skipped_puzzles;

CREATE TABLE keyed_recaps (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    due_at DOUBLE PRECISION,
    PRIMARY KEY (server_id, language, puzzle)
);
INSERT INTO keyed_recaps SELECT server_id, 'en', puzzle, channel_id, message_id, due_at FROM recaps;
DROP TABLE recaps;
ALTER TABLE keyed_recaps RENAME TO recaps;

ALTER TABLE matches ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;
