-- The language of a player's Discord, once a board in another has offered it.
ALTER TABLE players ADD COLUMN offered_language TEXT;
