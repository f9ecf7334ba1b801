-- An entrant's points in a month, which goes by its first puzzle. They are NULL if it does not
-- rank them. `listed` is a copy of the entrant's.
CREATE TABLE month_points (
    server_id BIGINT NOT NULL,
    series TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    points INTEGER,
    PRIMARY KEY (server_id, series, player_id, season),
    FOREIGN KEY (server_id, series, player_id) REFERENCES entrants (server_id, series, player_id)
        ON DELETE CASCADE
) /* WITHOUT ROWID */;

-- How many listed players have each sum of points.
CREATE TABLE month_tallies (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    season INTEGER NOT NULL,
    points INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (server_id, series, season, points)
) /* WITHOUT ROWID */;

CREATE TEMPORARY TABLE months (puzzle INTEGER PRIMARY KEY, first_day INTEGER, last_day INTEGER);

-- Only SQLite:
INSERT INTO months
SELECT puzzle, julianday(day, 'start of month') - julianday('2025-12-31'),
    julianday(day, 'start of month', '+1 month') - julianday('2026-01-01')
FROM (SELECT puzzle, date('2025-12-31', puzzle || ' days') AS day FROM results GROUP BY puzzle);
-- End.
-- Only PostgreSQL:
INSERT INTO months
SELECT puzzle, CAST(month AS DATE) - DATE '2025-12-31',
    CAST(month + INTERVAL '1 month' AS DATE) - DATE '2026-01-01'
FROM (SELECT DISTINCT puzzle FROM results) AS played,
    date_trunc('month', CAST(DATE '2025-12-31' + puzzle AS TIMESTAMP)) AS month;
-- End.

-- Step: adding up each month's points
INSERT INTO month_points
SELECT server_id, series, player_id, first_day, listed, sums.points FROM (
    SELECT server_id, series, player_id, first_day,
        CASE WHEN MAX(COALESCE(ranked_until, last_day)) >= MAX(last_day) THEN SUM(points) END AS points
    FROM results JOIN months USING (puzzle) GROUP BY server_id, series, player_id, first_day
) AS sums JOIN entrants USING (server_id, series, player_id);

DROP TABLE months;

-- As with results_by_score, only a query that repeats the condition can use this.
CREATE INDEX months_by_points ON month_points (server_id, series, season, points DESC, player_id)
    WHERE listed = 1 AND points >= 0;

INSERT INTO month_tallies
SELECT server_id, series, season, points, COUNT(*) FROM month_points
WHERE listed = 1 AND points >= 0 GROUP BY server_id, series, season, points;

-- A player moves from one tally to another. Two statements could not do that, as two results of
-- one player can be in a batch side by side.
-- Only SQLite:
CREATE TRIGGER month_added AFTER INSERT ON month_points WHEN NEW.listed = 1 AND NEW.points >= 0
    BEGIN
        INSERT INTO month_tallies VALUES (NEW.server_id, NEW.series, NEW.season, NEW.points, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
    END;

CREATE TRIGGER month_moved_to AFTER UPDATE ON month_points WHEN NEW.listed = 1 AND NEW.points >= 0
    BEGIN
        INSERT INTO month_tallies VALUES (NEW.server_id, NEW.series, NEW.season, NEW.points, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
    END;

CREATE TRIGGER month_moved_from AFTER UPDATE ON month_points WHEN OLD.listed = 1
    BEGIN
        UPDATE month_tallies SET players = players - 1 WHERE (server_id, series, season, points)
            = (OLD.server_id, OLD.series, OLD.season, OLD.points);
    END;

CREATE TRIGGER month_removed AFTER DELETE ON month_points WHEN OLD.listed = 1
    BEGIN
        UPDATE month_tallies SET players = players - 1 WHERE (server_id, series, season, points)
            = (OLD.server_id, OLD.series, OLD.season, OLD.points);
    END;
-- End.
-- Only PostgreSQL:
CREATE FUNCTION tally_month() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF OLD.listed = 1 THEN
            UPDATE month_tallies SET players = players - 1 WHERE (server_id, series, season, points)
                = (OLD.server_id, OLD.series, OLD.season, OLD.points);
        END IF;
        IF NEW.listed = 1 AND NEW.points >= 0 THEN
            INSERT INTO month_tallies VALUES (NEW.server_id, NEW.series, NEW.season, NEW.points, 1)
            ON CONFLICT (server_id, series, season, points)
            DO UPDATE SET players = month_tallies.players + 1;
        END IF;
        RETURN NULL;
    END $$;

CREATE TRIGGER month_changed AFTER INSERT OR UPDATE OR DELETE ON month_points
FOR EACH ROW EXECUTE FUNCTION tally_month();
-- End.
