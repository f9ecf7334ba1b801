-- Plain SQL that SQLite and PostgreSQL both accept.
-- Times are seconds since the Unix epoch, and flags are 0 or 1.
-- A row's version counts its changes, so that a write based on an old read fails.

CREATE TABLE meta (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- No answer repeats within a cycle, and a cycle ends when the list is used up.
CREATE TABLE puzzles (
    number BIGINT PRIMARY KEY,
    answer TEXT NOT NULL,
    cycle INTEGER NOT NULL,
    UNIQUE (cycle, answer)
);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    current_game BIGINT,
    timezone TEXT
);

-- The id is that of the interaction that began the game. A co-op game has no player.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    player_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    mode TEXT NOT NULL,
    puzzle INTEGER,
    word_list TEXT NOT NULL,
    answer TEXT NOT NULL,
    hard INTEGER NOT NULL,
    state TEXT NOT NULL,
    score INTEGER,
    started_at DOUBLE PRECISION NOT NULL,
    played_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    hint_turn INTEGER,
    hint_remaining INTEGER,
    hint_position INTEGER
);
CREATE UNIQUE INDEX one_game_per_puzzle ON games (player_id, puzzle);
CREATE UNIQUE INDEX one_open_practice ON games (player_id)
    WHERE mode = 'practice' AND state = 'open';
CREATE INDEX open_dailies ON games (deadline) WHERE mode = 'daily' AND state = 'open';

CREATE TABLE guesses (
    interaction_id BIGINT PRIMARY KEY,
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word TEXT NOT NULL,
    played_at DOUBLE PRECISION NOT NULL,
    UNIQUE (game_id, turn)
);
