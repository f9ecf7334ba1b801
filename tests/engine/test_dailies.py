"""Every pasted game's shares. The examples of `games.jsonl` are model-composed."""

import random
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.calendar import DAY, puzzle_at
from engine.dailies.games import GAMES
from engine.dailies.reading import MAX_HEADINGS, counting
from engine.official import Fault, Post, examine, read
from tests.support.dailies import EXAMPLES, REFUSED, connections, mangled

NOON = datetime(2026, 8, 27, 12, tzinfo=UTC).timestamp()
CONNECTIONS = "Connections\nPuzzle #1173\n"
SOLVED = "🟨🟨🟨🟨\n🟦🟦🟦🟦\n🟩🟩🟩🟩\n🟪🟪🟪🟪"
STRANDS = "Strands #907\n“Second helpings”\n"


def counted(text, at=NOON):
    """Each result as (game, its own number, natural score), where a loss has none."""
    found = []
    for share in counting(examine(Post(1, text, at)).shares):
        game = GAMES[share.game]
        score = game.measure.natural(share.score) if game.measure.points(share.score) else None
        found.append((game.key, share.puzzle + game.offset if game.day_0 else None, score))
    return found


def named(example):
    return f"{example.game} {example.puzzle}"


def test_every_game_has_examples():
    assert {example.game for example in EXAMPLES} == GAMES.keys()


DRESSINGS = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\r", "").replace("\n", "\r\n"),
    "on one line": lambda text: re.sub(r"\r?\n", " ", text),
    "no selectors": lambda text: text.replace("\ufe0f", ""),
    "selectors": lambda text: re.sub("[⬛⬜🟨🟩🟦🟪🟥🔵🟡⭐]", "\\g<0>\ufe0f", text),
    "a comment": lambda text: f"took me 2 coffees 😅\n{text}\nnever again 🔥🔥",
    "a link": lambda text: f"{text} https://example.com/play?day=3",
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "a spoiler": lambda text: f"||{text}||",
    "capitals": lambda text: text.upper(),
}


@pytest.mark.parametrize("example", EXAMPLES, ids=named)
def test_an_example_counts_however_it_is_pasted(example):
    expected = [(example.game, example.puzzle, example.score)]
    found = {name: counted(dress(example.text), example.at) for name, dress in DRESSINGS.items()}
    if "\n" in example.text or example.game == "mini":
        found["touched"] = counted(f"so close{example.text}😂 phew", example.at)
    assert {name: each for name, each in found.items() if each != expected} == {}


@pytest.mark.parametrize("example", EXAMPLES, ids=named)
def test_an_example_counts_only_on_its_day_and_as_its_writers(example):
    for days in (-2, 2):
        assert examine(Post(1, example.text, example.at + days * DAY)).fault is Fault.NOT_CURRENT
    assert counted(example.text, example.at - DAY)
    assert bool(counted(example.text, example.at + DAY)) is (example.game != "official")
    quoted = "".join(f"> {line}\n" for line in example.text.splitlines()) + "nice one"
    assert examine(Post(1, quoted, example.at)).fault is Fault.QUOTED
    archived = f"Archive August 26, 2026\n{example.text}"
    if example.game != "mini":
        assert examine(Post(1, archived, example.at)).fault is Fault.OTHER_MODE


@pytest.mark.parametrize("example", REFUSED, ids=lambda example: example.why)
def test_other_modes_and_talk_do_not_count(example):
    fault = Fault.NO_RESULT if "chatter" in example.why else Fault.OTHER_MODE
    for dress in DRESSINGS:
        assert examine(Post(1, DRESSINGS[dress](example.text), example.at)).fault is fault, dress


@pytest.mark.parametrize("between", ["\n\n", "\nand also\n", " "])
def test_any_two_games_in_one_message(between):
    today = puzzle_at(NOON, UTC)
    each_game = {example.game: example.on(today) for example in EXAMPLES[::-1]}
    for first in (example.on(today) for example in EXAMPLES):
        for second in each_game.values():
            if first.game != second.game:
                text = f"{first.text}{between}{second.text}"
                assert counted(text) == [first[:3], second[:3]], text


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Connections Puzzle #1,173\n🟨🟨🟦🟨\n" + SOLVED, ("connections", 1173, 1)),
        (f"**Connections**\nPuzzle #1173\nugh\n{SOLVED} 🟪 last", ("connections", 1173, 0)),
        (f"not from the archive\n{CONNECTIONS}{SOLVED}", ("connections", 1173, 0)),
        (STRANDS + "🎆🎆🧨🎆\n🇺🇸🎆🧨🎆", ("strands", 907, 2)),
        (STRANDS + "🎃🎃🎃🎃\n🎃👻🎃 🎉\n\n🙂", ("strands", 907, 0)),
        ("Good Practice!\nnerdlegame 1681 3/6", ("nerdle", 1681, 3)),
        ("did the mini\nnerdlegame 1681 3/6", ("nerdle", 1681, 3)),
        ("#SUTOM #1693 1/6\n🟥🟥🟥🟥🟥🟥\n\nTUSMO\n🟥🟦🟡🟦🟦", ("sutom", 1693, 1)),
        (STRANDS + "🔵🔵🔵🔵\n🔵🎃", ("strands", 907, 0)),
        (STRANDS + "💡🔵💡🔵\n💡🔵💡🔵\n💡🟡", ("strands", 907, 5)),
        (STRANDS + "🔵🕵️‍♀️🔵🔵\n🟡🔵", ("strands", 907, 1)),
        ("Strands #907\n“🎶” 😂\n🔵🔵🔵🔵\n🟡🔵\n🔥🔥 no 💡", ("strands", 907, 0)),
        ("I solved the 27/08/2026 New York Times Mini Crossword in 1:02:07!", ("mini", None, 3727)),
        ("I solved the 8/28/26 New York Times Mini Crossword in 0:45!", ("mini", None, 45)),
        ("<https://www.nytimes.com/badges/games/mini.html?t=9&d=2026-08-27>", ("mini", None, 9)),
        ("Daily Quordle #16763️⃣6️⃣\n7️⃣5️⃣", ("quordle", 1676, 21)),
        ("Daily Quordle 1676\n:three::six:\n:seven::five:", ("quordle", 1676, 21)),
        ("Daily Quordle 1676\n3️⃣6️⃣\n7️⃣5️⃣ 1️⃣ day I will win", ("quordle", 1676, 21)),
        ("Queens Nr. 849 | 1:05 und fehlerfrei", ("queens", 849, 65)),
        ("Queens n.º 849\n0:41 👑\nmy boss got 0:12", ("queens", 849, 41)),
        ("Zip № 528 | 12:03", ("zip", 528, 723)),
        ("#waffle1679 X/5", ("waffle", 1679, None)),
        ("#SUTOM #1693 1/6 0:42 🟥🟥🟥🟥🟥🟥🟥", ("sutom", 1693, 1)),
        ("Framed #1630\n🎥 🟥 🟥 🟥 🟥 🟥 🟥", ("framed", 1630, None)),
        ("joguei term.ooo #1698 *1/6 🔥 12", ("termo", 1698, 1)),
    ],
)
def test_shares_from_other_phones_and_days(text, result):
    assert counted(text) == [result]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (CONNECTIONS + "🟨🟨🟨🟨\n🟦🟦🟦🟦", Fault.WRONG_SQUARES),
        (CONNECTIONS + "🟨🟨🟨🟨\n" * 4, Fault.WRONG_SQUARES),
        (STRANDS + "🔵🔵🔵🔵\n🔵🔵", Fault.WRONG_SQUARES),
        ("Daily Quordle 1676\n3️⃣6️⃣", Fault.WRONG_SQUARES),
        ("Bandle #1471 1/6\n⬛⬛🟩⬜⬜⬜", Fault.WRONG_SQUARES),
        ("Framed #1630\n🎥 🟥 🟥 ⬛ ⬛ ⬛ ⬛", Fault.WRONG_SQUARES),
        ("nerdlegame 1681 1/6\n" + "⬛" * 8 + "\n" + "🟩" * 8, Fault.WRONG_SQUARES),
        ("#SUTOM #1693 1/6\n🟥🟦🟥🟥🟥🟥", Fault.WRONG_SQUARES),
        ("mini nerdlegame 1681 3/6", Fault.OTHER_MODE),
        ("speed nerdlegame 1681 3/6", Fault.OTHER_MODE),
        ("Connections 3x3\nPuzzle #1173\n🟨🟨🟨\n🟩🟩🟩\n🟦🟦🟦", Fault.OTHER_MODE),
        ("Daily Sequence Octordle #1676\n" + "4️⃣5️⃣\n" * 4, Fault.OTHER_MODE),
        ("Daily Rescue Octordle #1676\n" + "4️⃣5️⃣\n" * 4, Fault.OTHER_MODE),
        ("Practice Quordle\n4️⃣5️⃣\n6️⃣7️⃣", Fault.OTHER_MODE),
        ("😎 Daily Chill 1676\n4️⃣5️⃣\n6️⃣7️⃣", Fault.OTHER_MODE),
        ("Weekly Challenge 166\n4️⃣5️⃣\n6️⃣7️⃣", Fault.OTHER_MODE),
        ("Le Mot (@WordleFR) archive #1691 1/6\n🟩🟩🟩🟩🟩", Fault.OTHER_MODE),
        ("term.ooo/4 #1698\n4️⃣5️⃣\n6️⃣7️⃣", Fault.OTHER_MODE),
        ("Unlimited Wordle 1,895 1/6\n🟩🟩🟩🟩🟩", Fault.OTHER_MODE),
        ("https://www.nytimes.com/badges/games/daily.html?d=2026-08-27&t=900", Fault.OTHER_MODE),
        ("I solved the 8/27/2026 New York Times Daily Crossword in 9:07!", Fault.OTHER_MODE),
        ("nobody gets nerdlegame 1681 1/6 today", Fault.IN_PASSING),
        ("Queens #849 10:30 anyone?", Fault.IN_PASSING),
        ("Queens #849 was hard, Sam got 0:12", Fault.NO_RESULT),
        ("Strands #907 took 20 minutes 😂😂😂😂😂😂", Fault.NO_RESULT),
        ("Daily Quordle 1676 tonight?", Fault.NO_RESULT),
        ("Framed #1630 is a 1990s film", Fault.NO_RESULT),
        ("the Connections Sports Edition is better 9 times in 10", Fault.NO_RESULT),
        ("Strands #907 is brutal 😭😭😭😭💀", Fault.NO_RESULT),
        ("wait Bob got Queens #849 | 0:11 ?? no way", Fault.IN_PASSING),
        ("archive\nnerdlegame 1681 3/6", Fault.OTHER_MODE),
        ("I did the New York Times crossword in 20 minutes", Fault.NO_RESULT),
        ("tango 2 8:30 tonight, who's in", Fault.NO_RESULT),
        ("waffle 1 5/5 would eat again", Fault.NO_RESULT),
        ("https://www.nytimes.com/badges/games/spelling-bee.html?d=2026-08-27", Fault.NO_RESULT),
        ("Swordle 1,895 1/6\n🟩🟩🟩🟩🟩", Fault.NO_RESULT),
        ("AntiWordle 1,895 1/6\n🟩🟩🟩🟩🟩", Fault.NO_RESULT),
    ],
)
def test_why_a_share_does_not_count(text, fault):
    assert examine(Post(1, text, NOON)).fault is fault


def test_a_month_that_has_closed_takes_no_late_paste():
    for day, hour, counts in ((1, 12, True), (1, 14, False), (2, 14, True)):
        at = datetime(2026, 9, day, hour, tzinfo=UTC).timestamp()
        assert bool(counted(connections(puzzle_at(at, UTC) - 1, 0), at)) is counts


def test_read_gives_only_the_official_game():
    assert read(Post(1, CONNECTIONS + SOLVED, NOON)) == ((), Fault.NO_RESULT, None, False)
    both = read(Post(1, f"{CONNECTIONS}{SOLVED}\nWordle 1,895 3/6", NOON))
    assert both.results == ((1, 1895, 3, False),)


def test_a_message_has_a_limit_of_headings():
    text = "Zip #528 | 0:09\n" * 200
    assert len(examine(Post(1, text, NOON)).shares) == MAX_HEADINGS


@pytest.mark.parametrize("measure", [game.measure for game in GAMES.values()], ids=GAMES)
@given(st.integers(0, 400), st.integers(0, 400))
def test_a_better_score_never_earns_less_and_only_a_loss_earns_nothing(measure, one, other):
    better, worse = sorted(min(max(n, measure.best), measure.loss or n) for n in (one, other))
    assert 6 >= measure.points(better) >= measure.points(worse) >= 0
    assert (measure.points(worse) == 0) is (worse == measure.loss)
    assert measure.points(worse) in measure.bands()


def test_scores_in_their_own_terms():
    shown = {
        ("official", 4): "4/6",
        ("official", 7): "X/6",
        ("connections", 1): "1 mistake",
        ("connections", 4): "Lost",
        ("strands", 2): "2 hints",
        ("mini", 67): "1:07",
        ("quordle", 21): "21 guesses",
        ("waffle", 0): "5 stars",
        ("waffle", 6): "X/5",
    }
    assert {(key, score): GAMES[key].measure.show(score) for key, score in shown} == shown


@pytest.mark.parametrize("seed", range(10))
def test_mangled_shares_give_sound_results_or_a_fault(seed):
    rng, today, results = random.Random(seed), puzzle_at(NOON, UTC), 0
    for _ in range(500):
        found = examine(Post(1, text := mangled(rng, today), NOON))
        assert bool(counting(found.shares)) == (found.fault is None), text
        for share in counting(found.shares):
            measure, results = GAMES[share.game].measure, results + 1
            assert abs(share.puzzle - today) <= 1, text
            assert measure.best <= share.score <= (measure.loss or 2**31 - 1), text
            assert re.fullmatch(r"([0-5]{1,15} ){0,7}", share.squares or ""), text
    assert results > 100


def test_the_manual_states_each_games_points():
    manual = (Path(__file__).parents[2] / "docs" / "games.md").read_text("utf-8")
    rows = [line.split("|")[1:-1] for line in manual.splitlines() if line.startswith("| `")]
    assert {row[0].strip(" `"): [cell.strip() for cell in row[3:]] for row in rows} == {
        key: [game.measure.bands().get(points, "") for points in range(6, -1, -1)]
        for key, game in GAMES.items()
    }
