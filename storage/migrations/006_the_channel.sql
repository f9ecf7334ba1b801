ALTER TABLE members DROP COLUMN played;
ALTER TABLE matches ADD COLUMN clue TEXT;
ALTER TABLE games ADD COLUMN hint_letter_turn INTEGER;
ALTER TABLE players ADD COLUMN boards INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN live_channel BIGINT;
ALTER TABLE servers ADD COLUMN live_problem TEXT;
ALTER TABLE servers ADD COLUMN champion_role BIGINT;
ALTER TABLE servers ADD COLUMN champion_problem TEXT;

-- A race that no one solved has no places.
UPDATE racers SET place = NULL WHERE place = 1 AND NOT EXISTS (
    SELECT 1 FROM games g WHERE g.match_id = racers.match_id AND g.state = 'won'
);

-- The puzzles that someone won while a server ranked them. A run of these is the group's streak.
CREATE TABLE group_wins (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (server_id, language, puzzle)
);
INSERT INTO group_wins
SELECT DISTINCT m.server_id, 'en', g.puzzle
FROM members m JOIN players p ON p.id = m.player_id JOIN games g ON g.player_id = p.id
WHERE m.server_id <> 0 AND p.public = 1 AND g.mode = 'daily' AND g.score < 7
    AND m.seen_at >= (SELECT MAX(seen_at) - 5184000 FROM members) AND NOT EXISTS (
        SELECT 1 FROM hidden_players h WHERE h.server_id = m.server_id AND h.player_id = p.id
    );

-- Today's card. `digest` stands for what it shows, so that an edit that changes nothing is not sent.
CREATE TABLE day_cards (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    puzzle INTEGER NOT NULL,
    channel_id BIGINT NOT NULL,
    installed INTEGER NOT NULL,
    message_id BIGINT,
    token TEXT,
    token_at DOUBLE PRECISION,
    digest TEXT NOT NULL,
    PRIMARY KEY (server_id, language, puzzle)
);

-- A month that has been settled, named by its first puzzle. The language may be 'official'.
CREATE TABLE seasons (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    season INTEGER NOT NULL,
    announced INTEGER NOT NULL,
    settled_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (server_id, language, season)
);
CREATE TABLE medals (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    season INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (server_id, language, season, player_id)
);
CREATE INDEX medals_by_player ON medals (player_id);

-- Whom the bot has given a role. Discord will not list a role's holders.
CREATE TABLE champions (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id, role_id)
);

CREATE INDEX live_races ON matches (channel_id)
    WHERE mode = 'race' AND stage IN ('lobby', 'running');

-- A game's result and its review can each be shared once in a channel.
CREATE TABLE keyed_shares (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    review INTEGER NOT NULL,
    PRIMARY KEY (game_id, channel_id, review)
);
INSERT INTO keyed_shares SELECT game_id, channel_id, 0 FROM shares;
DROP TABLE shares;
ALTER TABLE keyed_shares RENAME TO shares;
