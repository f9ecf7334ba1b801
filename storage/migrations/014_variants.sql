-- A game's word_list, and the language of a puzzle or a skipped one, now hold a series' key, such as
-- es or es-quad. An answer of several words has a space between them, and a game can pass six turns.

-- Only PostgreSQL:
ALTER TABLE guesses DROP CONSTRAINT guesses_turn_check;
-- End.

-- Only SQLite:
CREATE TABLE unlimited_guesses (
    interaction_id BIGINT PRIMARY KEY,
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    word TEXT NOT NULL,
    played_at DOUBLE PRECISION NOT NULL,
    player_id BIGINT REFERENCES players (id) ON DELETE SET NULL
);
-- Step: copying the guesses, as SQLite has no other way to drop a limit
INSERT INTO unlimited_guesses SELECT * FROM guesses;
DROP TABLE guesses;
ALTER TABLE unlimited_guesses RENAME TO guesses;
CREATE UNIQUE INDEX one_guess_per_turn ON guesses (game_id, turn);
CREATE INDEX guesses_by_player ON guesses (player_id) WHERE player_id IS NOT NULL;
-- End.

-- A message does not say what language its writer's Discord is in, so `locale` keeps the last seen.
-- `types` is whether they have played by typing, and `dm_board` the message with its live buttons.
ALTER TABLE players ADD COLUMN locale TEXT;
ALTER TABLE players ADD COLUMN types INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_board BIGINT;
