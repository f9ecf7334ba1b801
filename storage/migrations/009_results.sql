-- A series is anything that people are ranked on. Its puzzles are numbered by their days.
ALTER TABLE group_wins RENAME COLUMN language TO series;
ALTER TABLE seasons RENAME COLUMN language TO series;
ALTER TABLE medals RENAME COLUMN language TO series;

-- A player in a server's series, who may never have used the bot, with the sum of their scores.
-- One who `lapses` is ranked only while they are a member. `listed` is whether they may be shown.
CREATE TABLE entrants (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    lapses INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    played INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (server_id, series, player_id)
) /* WITHOUT ROWID */;
CREATE INDEX entrants_by_player ON entrants (player_id);

-- `squares` has a digit for each mark and a space after each row, where they are known.
-- Only this migration sets ranked_until, for a player whom the server had stopped ranking: a week
-- or month that ends after that puzzle did not show them, and does not unless they play in it again.
CREATE TABLE results (
    server_id BIGINT NOT NULL,
    series TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    puzzle INTEGER NOT NULL,
    score INTEGER NOT NULL,
    points INTEGER NOT NULL,
    hard INTEGER NOT NULL,
    squares TEXT,
    ranked_until INTEGER,
    PRIMARY KEY (server_id, series, player_id, puzzle),
    FOREIGN KEY (server_id, series, player_id) REFERENCES entrants (server_id, series, player_id)
        ON DELETE CASCADE
) /* WITHOUT ROWID */;

-- How many listed players have each score, so that a place costs the same in any server.
CREATE TABLE tallies (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (server_id, series, puzzle, score)
) /* WITHOUT ROWID */;

-- Step: finding whom each server ranks
-- That ends 60 days after they were seen, or at once if they have left, which a 0 stands for.
-- The last sighting of anyone stands for now, and puzzle 1 is on day 20454 of the Unix epoch.
CREATE TEMPORARY TABLE ranked AS
SELECT player_id, server_id, name, seen_at, CASE
    WHEN seen_at > 0 AND seen_at < latest - 60 * 86400
    THEN latest / 86400 - 20453 - (latest - CAST(seen_at AS BIGINT) + 86399) / 86400 + 60
END AS ranked_until
FROM members, (SELECT CAST(MAX(seen_at) AS BIGINT) AS latest FROM members) AS clock
WHERE server_id IN (SELECT id FROM servers);
CREATE INDEX ranked_by_player ON ranked (player_id);

INSERT INTO entrants
SELECT m.server_id, g.word_list, m.player_id, m.name, 1,
    CASE WHEN m.seen_at > 0 THEN 1 ELSE 0 END, COUNT(*), SUM(g.score)
FROM ranked m CROSS JOIN games g
WHERE g.player_id = m.player_id AND g.mode = 'daily' AND g.score IS NOT NULL
    AND g.puzzle <= COALESCE(m.ranked_until, g.puzzle)
GROUP BY m.server_id, m.player_id, m.name, m.seen_at, g.word_list;

INSERT INTO entrants
SELECT server_id, 'official', player_id, name, 0, 1, dailies, dailies_score FROM official_players;

UPDATE entrants SET listed = 0
WHERE player_id IN (SELECT id FROM players WHERE public = 0)
    OR (server_id, player_id) IN (SELECT server_id, player_id FROM hidden_players);

-- Step: copying the results that were pasted
INSERT INTO results (server_id, series, player_id, puzzle, score, points, hard)
SELECT server_id, 'official', player_id, puzzle - 1656, score, 7 - score, hard
FROM official_results ORDER BY server_id, player_id, puzzle;

DROP TABLE official_results;
DROP TABLE official_players;
DROP TABLE totals;

-- Step: marking the squares of the last seven dailies, for their cards
-- A letter out of place is elsewhere while the answer has more of it than earlier ones have used.
CREATE TEMPORARY TABLE marked AS
WITH RECURSIVE places (i) AS (
    SELECT 1 UNION ALL SELECT i + 1 FROM places WHERE i < 8
), marking (game_id, answer, turn, word, here, squares) AS (
    SELECT id, answer, 1, (SELECT word FROM guesses WHERE game_id = games.id AND turn = 1), 1,
        CAST('' AS TEXT)
    FROM games WHERE mode = 'daily' AND score IS NOT NULL AND puzzle IN (
        SELECT DISTINCT puzzle FROM games WHERE mode = 'daily' AND score IS NOT NULL
        ORDER BY puzzle DESC LIMIT 7
    )
    UNION ALL
    SELECT m.game_id, answer, m.turn + here / length(answer),
        CASE WHEN here < length(answer) THEN word ELSE (
            SELECT w.word FROM guesses w WHERE w.game_id = m.game_id AND w.turn = m.turn + 1
        ) END,
        here % length(answer) + 1,
        squares || CASE
            WHEN substr(word, here, 1) = substr(answer, here, 1) THEN '2'
            WHEN 0 < (
                SELECT SUM(CASE
                    WHEN substr(word, i, 1) = substr(answer, i, 1) THEN 0
                    WHEN substr(answer, i, 1) = substr(word, here, 1) THEN 1
                    WHEN substr(word, i, 1) = substr(word, here, 1) AND i < here THEN -1
                END) FROM places
            ) THEN '1'
            ELSE '0'
        END || CASE WHEN here = length(answer) THEN ' ' ELSE '' END
    FROM marking m WHERE word IS NOT NULL
)
SELECT game_id, MAX(squares) AS squares FROM marking GROUP BY game_id;
CREATE INDEX marked_by_game ON marked (game_id);
DROP INDEX daily_scores;

-- Step: copying each daily to the servers that rank its player
INSERT INTO results
SELECT m.server_id, g.word_list, g.player_id, g.puzzle, g.score, 7 - g.score, g.hard, marked.squares,
    m.ranked_until
FROM games g LEFT JOIN marked ON marked.game_id = g.id CROSS JOIN ranked m
WHERE m.player_id = g.player_id AND g.mode = 'daily' AND g.score IS NOT NULL
    AND g.puzzle <= COALESCE(m.ranked_until, g.puzzle)
ORDER BY 1, 2, 3, 4;

DROP TABLE ranked;
DROP TABLE marked;

-- Step: indexing the results
-- The condition is always true, and keeps the index for the queries that repeat it. With stale
-- statistics PostgreSQL would take it for one player's results too, and read everyone's each time.
CREATE INDEX results_by_score ON results (server_id, series, puzzle, score, player_id)
    WHERE score >= 0;

-- Step: counting each day's scores
INSERT INTO tallies
SELECT r.server_id, r.series, r.puzzle, r.score, COUNT(*) FROM results r CROSS JOIN entrants m
WHERE (m.server_id, m.series, m.player_id) = (r.server_id, r.series, r.player_id) AND m.listed = 1
GROUP BY r.server_id, r.series, r.puzzle, r.score;

INSERT INTO group_wins
SELECT DISTINCT server_id, series, puzzle FROM tallies WHERE series = 'official' AND score < 7;

-- A result now asks for its season, as a recap's job did when it first ran.
INSERT INTO outbox (kind, subject, series, puzzle, lane, due_at, written_at)
SELECT 'season', subject, series, puzzle, subject, 0, 0 FROM outbox
WHERE kind = 'recap' AND held_until = 0 ON CONFLICT DO NOTHING;

-- The old seasons that an import has yet to settle are not news.
UPDATE outbox SET kind = 'history'
WHERE kind = 'season' AND series = 'official' AND written_at > (20453.0 + puzzle + 34) * 86400;
