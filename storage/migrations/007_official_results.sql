-- Someone with results of the official game in a server. They may never have used the bot.
CREATE TABLE official_players (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    dailies INTEGER NOT NULL,
    dailies_score INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX official_by_player ON official_players (player_id);

-- The puzzle has its official number.
CREATE TABLE official_results (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    puzzle INTEGER NOT NULL,
    score INTEGER NOT NULL,
    hard INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, puzzle),
    FOREIGN KEY (server_id, player_id) REFERENCES official_players (server_id, player_id)
        ON DELETE CASCADE
);

CREATE TABLE imports (
    id BIGINT PRIMARY KEY REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    following INTEGER NOT NULL,
    caught_up INTEGER NOT NULL,
    noticed INTEGER NOT NULL,
    problem TEXT,
    cursor BIGINT NOT NULL,
    news_at DOUBLE PRECISION NOT NULL,
    messages INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    unplaced INTEGER NOT NULL,
    streak INTEGER,
    streak_puzzle INTEGER,
    token TEXT,
    token_at DOUBLE PRECISION,
    locale TEXT NOT NULL,
    version INTEGER NOT NULL
);

-- Plain names in recaps that match no single member.
CREATE TABLE unplaced_names (
    server_id BIGINT NOT NULL REFERENCES imports (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, name)
);
