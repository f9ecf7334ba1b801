"""The official game's messages. Those of `official-results.jsonl` are model-composed."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.calendar import DAY, HOUR, moment, puzzle_on
from engine.official import ACTIVITY_ID, OFFSET, Anchor, Fault, Post, Result, identify, read

SAMPLES = Path(__file__).with_name("official-results.jsonl").read_text("utf-8").splitlines()
AUTHOR = 1
MISS, WIN = "⬛🟨⬛⬛🟩", "🟩🟩🟩🟩🟩"


def start_of(puzzle):
    return moment(puzzle - OFFSET, UTC)


NOON = start_of(1234) + 12 * HOUR


def shared(text, at=NOON):
    return read(Post(AUTHOR, text, at))


def recap(streak, at, lines="👑 3/6: <@101>"):
    heading = f"**Your group is on a {streak:,} day streak!** 🔥 Here are yesterday's results:"
    return Post(ACTIVITY_ID, f"{heading if streak else 'Nobody got it'}\n{lines}", at)


@pytest.mark.parametrize("sample", [*map(json.loads, SAMPLES)], ids=lambda sample: sample["kind"])
def test_the_samples(sample):
    at = datetime.fromisoformat(sample["posted"]).timestamp()
    reading = read(Post(int(sample.get("author", AUTHOR)), sample["text"], at))
    members = {int(member): [name] for member, name in sample.get("members", {}).items()}
    placed = [
        result._replace(player=player)
        for result in reading.results
        if (player := identify(p, members) if isinstance(p := result.player, str) else p)
    ]
    assert placed == [
        Result(**row | {"player": AUTHOR if row["player"] == "author" else int(row["player"])})
        for row in sample["expect"]
    ]
    assert (reading.fault is None, reading.unsure) == (bool(placed), False)


def test_the_numbering():
    assert puzzle_on(date(2021, 6, 19)) + OFFSET == 0
    assert puzzle_on(date(2024, 3, 15)) + OFFSET == 1000


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("see you on 3/6", Fault.NO_RESULT),
        ("wordle 1234 4/60", Fault.NO_RESULT),
        ("wordle 1234 4/6/2024", Fault.NO_RESULT),
        ("Wordle 1,234 7/6", Fault.NO_RESULT),
        ("Wordle (ES) #1234 4/6", Fault.NO_RESULT),
        ("Wordle 1,232 4/6", Fault.NOT_CURRENT),
        ("Wordle 1,236 4/6", Fault.NOT_CURRENT),
        (f"Wordle 1,234 1/6 so lucky\n\n{MISS}\n{WIN}", Fault.WRONG_SQUARES),
        (f"Wordle 1,234 1/6\n{WIN}\n{WIN}", Fault.WRONG_SQUARES),
        (f"Wordle 1,234 X/6\n{MISS}", Fault.WRONG_SQUARES),
        (f"Wordle 1,234 X/6\n{MISS * 5}{WIN}", Fault.WRONG_SQUARES),
        (f"Wordle 1,234 2/6\n{MISS}⬛\n{WIN}🟩", Fault.WRONG_SQUARES),
        ("Wordle 1,234 1/6\n" + ":yellow_square: " * 5, Fault.WRONG_SQUARES),
        (f"> Wordle 1,234 2/6\n> \n> {MISS}\n> {WIN}\nnice one", Fault.QUOTED),
        (f">>> look\nWordle 1,234 1/6\n{WIN}", Fault.QUOTED),
        ("I bet nobody gets Wordle 1234 1/6 today", Fault.IN_PASSING),
        ("Wordle 1,234 1/6 in my dreams", Fault.IN_PASSING),
        ("Wordle 1,234 might be 1/6", Fault.IN_PASSING),
        (f"I bet nobody gets Wordle 1234 1/6 today {WIN}", Fault.IN_PASSING),
        ("‘Wordle 1,234 1/6’", Fault.IN_PASSING),
        (">Wordle 1,234 1/6", Fault.QUOTED),
        ("-# > Wordle 1,234 1/6", Fault.QUOTED),
        ("Wordle 1,234 3/6\nstreak 100, we're #1\n" + f"{MISS}\n" * 6, Fault.WRONG_SQUARES),
        ("Wordle 1,234 1/6?", Fault.IN_PASSING),
        ("“Wordle 1,234 1/6”", Fault.IN_PASSING),
        ("Anti-Wordle 1234 3/6", Fault.NO_RESULT),
        (f"Anti-Wordle 1234 1/6\n{WIN}", Fault.NO_RESULT),
        ("Wordle 1,234 3/6\nso close\n" + f"{MISS}\n" * 5 + WIN, Fault.WRONG_SQUARES),
        ("Wordle 1,234 3/6\nnearly 2/6\n" + f"{MISS}\n" * 6, Fault.WRONG_SQUARES),
        ("Wordle #359 4/6", Fault.OUR_SHARE),
        ("Wordle #1234 4/6*", Fault.OUR_SHARE),
        ("Wordle ES #359 X/6", Fault.OUR_SHARE),
        ("👑 1/6: <@1>", Fault.NOT_ACTIVITY),
        ("Nobody got yesterday's Wordle\nX/6: @Ann", Fault.NOT_ACTIVITY),
    ],
)
def test_why_nothing_counts(text, fault):
    assert shared(text) == ((), fault, None, False)


@pytest.mark.parametrize(
    ("text", "hard"),
    [
        ("**Wordle 1,234 2/6**", False),
        ("*Wordle 1,234 2/6*", False),
        ("**Wordle 1,234 2/6***", True),
        ("**Wordle** 1,234 2/6*", True),
        ("Wordle 1,234 2/6\\*", True),
        ("#wordle 1234 2/6", False),
        ("\u200fWordle \u200e۱٬۲۳۴ 2/6", False),
        ("Wordle 1,234 :tada: 2/6", False),
        (f"> Wordle 1,234 1/6\n> {WIN}\nmine:\nWordle 1,234 2/6", False),
        (f"Wordle 1,234 2/6\n> {WIN}", False),
        ("Wordle\n1,234\n\n2/6", False),
        (f"Wordle 1234\r\n\r\n2/6*\r\n{MISS}\r\n{WIN}", True),
        (f"Wordle 1,234 in just 2/6\n{MISS}\n{WIN}", False),
        (f"Wordle 1,234 2/6\nwhat an opener\n{MISS}\nand then\n{WIN}", False),
        (f"today: Wordle 1,234 2/6 {MISS} {WIN}", False),
        ("||Wordle 1,234 2/6|| 🎉 <:party:123456>", False),
        (f"Wordle 1,234 3/6\nI mean\nWordle 1,234 2/6\n{MISS}\n{WIN}", False),
        ("Wordle 1,234 2/6\nConnections\n🟨🟨🟨🟨\n🟩🟩🟩🟩", False),
        (f"Wordle 1,234 2/6\nWoordle 1234 1/6\n{WIN}", False),
        (f"Wordle 1,234 2/6\n\n{MISS} ||CRANE||\n\n{WIN} ||STONE||", False),
        (f"Wordle 1,234 2/6\n{MISS}\n{WIN}\n\n{MISS}", False),
        (f"Wordle 1,234 2/6\n\n#Worldle #900 1/6\n{WIN}", False),
        (f"Wordle #359 1/6\n{WIN}\nWordle 1,234 2/6\n{MISS}\n{WIN}", False),
        ("Wordle 1,234 2/6\nWordle 1,234 1/6", False),
    ],
)
def test_shares_as_people_dress_them(text, hard):
    assert shared(text).results == (Result(AUTHOR, 1234, 2, hard),)


def test_two_days_in_one_message():
    text = f"Wordle 1,233 1/6\n{WIN}\nWordle 1,234 2/6\n{MISS}\n{WIN}"
    assert [result[1:3] for result in shared(text, NOON - HOUR).results] == [(1233, 1), (1234, 2)]


def test_only_the_activity_shares_for_another():
    text = "Wordle 1234 3/6"
    assert read(Post(ACTIVITY_ID, text, NOON, 5)).results == (Result(5, 1234, 3, False),)
    assert read(Post(ACTIVITY_ID, "Wordle No. 1234 3/6", NOON, 5)).results[0].puzzle == 1234
    assert read(Post(ACTIVITY_ID, text, NOON)).fault is Fault.NO_RESULT
    assert read(Post(AUTHOR, text, NOON, 5)).results[0].player == AUTHOR


@pytest.mark.parametrize(
    ("written", "players"),
    [
        ("@Ann Lee @Bob <@!7> @\\*Cy\\* \r", ["Ann Lee", "Bob", 7, "*Cy*"]),
        ("@Dan @ Home @a@b @@c", ["Dan @ Home", "a@b", "@c"]),
        ("@Eve @Work @Ann", ["Eve @Work", "Ann"]),
        ("@<@7> @x \\<@8\\>", ["<@7>", "x <@8>"]),
        ("@Wordle 1234 1/6 @9 day streak", ["Wordle 1234 1/6", "9 day streak"]),
        (f"<@{2**63}> <@7>", [7]),
    ],
)
def test_plain_names(written, players):
    reading = read(recap(0, NOON, f"X/6: {written}"), names={"Eve @Work", "Eve"})
    assert [result.player for result in reading.results] == players
    assert reading.anchor == Anchor(0, 1233)


def test_a_name_identifies_one_member_or_none():
    members = {1: ["Ann", "ann_1"], 2: ["Twin"], 3: ["Twin", "Cy"]}
    assert [identify(name, members) for name in ("ann_1", "Twin", "An")] == [1, None, None]


def test_near_midnight_a_neighbour_settles_the_puzzle():
    early = recap(1012, start_of(1501) - 120)
    assert read(early)[2:] == (Anchor(1012, 1499), True)
    for neighbour in (Anchor(1009, 1497), Anchor(1013, 1501)):
        assert read(early, neighbour) == (((101, 1500, 3, False),), None, (1012, 1500), False)
    assert read(early, Anchor(40, 300)).unsure
    assert read(recap(12, start_of(1501) + 120), Anchor(11, 1498)).anchor == (12, 1499)
    assert read(recap(12, start_of(1501) + 7 * HOUR), Anchor(11, 1498)).anchor == (12, 1500)


@given(st.lists(st.tuples(st.integers(-3600, 3600), st.booleans()), min_size=1), st.booleans())
def test_the_last_anchor_carries_a_run_of_recaps_near_midnight(days, known):
    last, streak, puzzles = Anchor(5, 1499) if known else None, 5, []
    for puzzle, (delay, won) in enumerate(days, 1500):
        streak = streak + 1 if won else 0
        reading = read(recap(streak, start_of(puzzle) + DAY + delay), last)
        last = reading.anchor
        puzzles.append(reading.results[0].puzzle)
    first = 1500 if known or days[0][0] >= 0 else 1499
    assert puzzles == list(range(first, first + len(days)))


@given(
    puzzle=st.integers(0, 12_000),
    score=st.integers(1, 7),
    hard=st.booleans(),
    separator=st.sampled_from(["", *",. \xa0\u202f'’٬"]),
    zero=st.sampled_from("0٠۰०০๐"),
    newline=st.sampled_from(["\n", "\r\n", " ", "\n\n"]),
    hours=st.integers(-14, 35),
    talk=st.text("abc !\n"),
)
def test_any_share_reads_back(puzzle, score, hard, separator, zero, newline, hours, talk):
    digits = {ord("0") + n: ord(zero) + n for n in range(10)} | {ord(","): separator}
    heading = f"Wordle {f'{puzzle:,}'.translate(digits)} {'123456X'[score - 1]}/6{'*' * hard}"
    text = newline.join([talk, heading, *([MISS] * (score - 1) + [WIN])[:6], talk])
    at = start_of(puzzle) + hours * HOUR
    assert shared(text, at).results == (Result(AUTHOR, puzzle, score, hard),)


PIECES = [*"\n *\\#@:X²٣", "Wordle ", "1,234 ", "2/6", "/6", "3/6: ", "<@7>", " day", MISS, WIN]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2)), st.sampled_from([1, ACTIVITY_ID]))
def test_any_text_gives_results_or_a_fault(pieces, author):
    reading = read(Post(author, "".join(pieces), NOON, 5))
    assert bool(reading.results) == (reading.fault is None)
    for player, puzzle, score, _ in reading.results:
        assert player == author or (player and author == ACTIVITY_ID)
        assert 1233 <= puzzle <= 1235
        assert 1 <= score <= 7
