"""Rows for every table, as each schema version first stored them. Only ever add to these."""

from storage import schema

ADDED_BY = {
    1: """
        INSERT INTO meta VALUES ('secret', '00ff');
        INSERT INTO puzzles VALUES (1, 'stone', 1);
        INSERT INTO players (id, version, current_game, timezone)
        VALUES (1111111111111111111, 2, 11, 'Europe/Berlin');
        INSERT INTO games (id, version, player_id, mode, puzzle, word_list, answer, hard, state,
            score, started_at, played_at, deadline, hint_turn, hint_remaining, hint_position)
        VALUES
            (10, 1, 1111111111111111111, 'daily', 1, 'en', 'stone', 1, 'won', 1, 0.25, 1.5, 9,
                NULL, NULL, NULL),
            (11, 1, 1111111111111111111, 'practice', NULL, 'en', 'planet', 0, 'open', NULL, 2, 3,
                NULL, 1, 7, 0);
        INSERT INTO guesses (interaction_id, game_id, turn, word, played_at)
        VALUES (10, 10, 1, 'stone', 1.5), (12, 11, 1, 'silver', 1767225600.123456);
    """,
    2: """
        UPDATE players SET theme = 'text', public = 0, dailies = 1, dailies_score = 1;
        INSERT INTO members VALUES (5, 1111111111111111111, 'Zoë 🟩 O''Neill', 3, 1);
        INSERT INTO skipped_puzzles VALUES (1111111111111111111, 2);
        INSERT INTO shares VALUES (10, 6);
        INSERT INTO tombstones VALUES ('abcd', 99);
        INSERT INTO servers VALUES (5, 'Asia/Tokyo', 6, 540, 100, NULL);
        INSERT INTO hidden_players VALUES (5, 42);
        INSERT INTO recaps VALUES (5, 1, 6, 7, NULL);
    """,
    3: """
        INSERT INTO matches VALUES (20, 1, 'race', 'over', 1111111111111111111, 5, 6, 1, 'crane',
            4, 604, NULL, 1, 8, NULL, NULL);
        INSERT INTO racers VALUES (20, 1111111111111111111, 4, 1);
        INSERT INTO games (id, version, player_id, mode, word_list, answer, hard, state, score,
            started_at, played_at, match_id)
        VALUES (21, 0, 1111111111111111111, 'race', 'en', 'crane', 0, 'won', 1, 4, 5, 20);
    """,
    4: """
        INSERT INTO puzzles VALUES ('ru', 1, 'слово', 1);
    """,
    5: """
        INSERT INTO outbox (kind, subject, lane, due_at, written_at) VALUES ('card', 20, 6, 5, 4);
    """,
    6: """
        INSERT INTO group_wins VALUES (5, 'ru', 1);
        INSERT INTO day_cards VALUES (5, 'ru', 1, 6, 1, 9, NULL, NULL, 'abcd');
        INSERT INTO seasons VALUES (5, 'en', 1, 1, 9);
        INSERT INTO medals VALUES (5, 'en', 1, 1111111111111111111, 1, 6);
        INSERT INTO champions VALUES (5, 1111111111111111111, 30);
        INSERT INTO tombstones VALUES ('ef01', 1e300, 5);
    """,
    7: """
        INSERT INTO official_players VALUES (5, 43, 'Night Owl', 1, 4);
        INSERT INTO official_results VALUES (5, 43, 1234, 4, 1);
        INSERT INTO imports
        VALUES (5, 6, 1, 1, 1, NULL, 9, 8, 7, 0, 1, 3, 1234, NULL, NULL, 'de', 2);
        INSERT INTO unplaced_names VALUES (5, 'Twin');
    """,
    8: "",
    9: "",
    10: """
        INSERT INTO attendance VALUES (43, 5, 1, 9);
        INSERT INTO claims VALUES (5, 'official', 0, 3, 9, 'Twin', 4, 6, 8, 'name', 0, 0, NULL);
        INSERT INTO activity_recaps VALUES (5, 6, 9, 8, 3, 3, '0 -1', 'Asia/Tokyo', 3, 1);
        INSERT INTO aliases VALUES (5, 'Night Owl', 43, 7);
    """,
    11: "UPDATE servers SET game = 'connections';",
    12: """
        UPDATE servers SET play_channel = 6, discussion = 1;
        UPDATE games SET skill = 0, luck = 99 WHERE id = 10;
        INSERT INTO medals VALUES (5, 'en', 1, 1111111111111111111, 0, 9, 'streak');
        INSERT INTO news VALUES (5, 'en', 1, '{"best": 0}', 'best');
        INSERT INTO threads VALUES (5, 'en', 1, 31, 9);
        INSERT INTO fresh_posts VALUES ('abcd', 9);
    """,
    13: """
        INSERT INTO events
        VALUES (40, 1, 5, 6, 'Pokémon week', 'en', 2, 86400, 'abcd', 9, 'running', 2, NULL);
        INSERT INTO pack_words VALUES (40, 'mew', 'Mew', NULL), (40, 'flabebe', 'Flabébé', 'Tiny');
        INSERT INTO rounds VALUES (41, 40, 1, 'mew', 'Mew', NULL, 9, 86409, 9, 0.5, 1);
        INSERT INTO contestants VALUES (40, 1111111111111111111, 6, 1.5, NULL);
        INSERT INTO games (id, version, player_id, mode, word_list, answer, hard, state, score,
            started_at, played_at, round_id)
        VALUES (42, 1, 1111111111111111111, 'event', 'en', 'mew', 0, 'won', 1, 9, 10.5, 41);
    """,
    14: """
        UPDATE players SET locale = 'pt-BR', types = 1, dm_board = 52;
        INSERT INTO puzzles VALUES ('en-double', 1, 'stone crane', 1);
        INSERT INTO games (id, version, player_id, mode, word_list, answer, hard, state,
            started_at, played_at)
        VALUES (50, 1, 1111111111111111111, 'practice', 'en-adversarial', 'batch catch', 0, 'open',
            9, 10.5);
        INSERT INTO guesses VALUES (51, 50, 12, 'match', 10.5, NULL);
    """,
    15: "UPDATE players SET offered_language = 'pt';",
    16: "",
}


def built_to(version, postgres=False):
    """The SQL of a database that has been in use at every version up to one."""
    return "".join(schema.script(n, postgres=postgres) + ADDED_BY[n] for n in range(1, version + 1))
