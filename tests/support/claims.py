"""Each line of a recap, checked the slow and obvious way against what the players did."""

import re
from datetime import date, timedelta
from fractions import Fraction

from tests.support.plainly import places, run_ending

ROUND = {7, 10, 25, 30, 50}


def date_of(puzzle):
    return date(2026, 1, 1) + timedelta(days=puzzle - 1)


def mean(values):
    return Fraction(sum(values := list(values)), len(values))


def rounded(value):
    return f"{float(value):.1f}"


class Truth:
    """`scores` has each listed player's, by puzzle, and `reviews` each win's (skill, luck)."""

    def __init__(self, scores, reviews, puzzle):
        self.scores = {
            p: {n: s for n, s in own.items() if n <= puzzle} for p, own in scores.items()
        }
        self.puzzle, self.today = puzzle, self.on(puzzle)
        self.reviews = {p: reviews[p, puzzle] for p, score in self.today.items() if score < 7}
        self.days = sorted({n for own in self.scores.values() for n in own})

    def on(self, puzzle):
        return {p: own[puzzle] for p, own in self.scores.items() if puzzle in own}

    def points(self, days):
        played = {p: [own[n] for n in days if n in own] for p, own in self.scores.items()}
        return {p: sum(7 - score for score in own) for p, own in played.items() if own}

    def season(self, until):
        first = self.puzzle - date_of(self.puzzle).day + 1
        return sorted(self.points(range(first, until + 1)).items(), key=lambda each: -each[1])

    def run(self, player, puzzle):
        return run_ending({n for n, score in self.scores[player].items() if score < 7}, puzzle)

    def before(self, player):
        return {n: score for n, score in self.scores[player].items() if n < self.puzzle}

    def kind_of(self, line):
        """The kind of a line that is true. Any other fails."""
        names = re.findall(r"\*\*(\w+)\*\*", line)
        figures = re.findall(r"\d+(?:\.\d)?", re.sub(r"\*\*\w+\*\*|/6", "", line))
        (kind,) = [kind for phrase, kind in KINDS.items() if phrase in line]
        figures = [each if "." in each else int(each) for each in figures]
        assert set(names) <= self.scores.keys(), line
        assert getattr(self, kind)(line, names, *figures), (self.puzzle, line)
        return kind

    def check_week(self, text):
        sunday = self.puzzle - (date_of(self.puzzle).weekday() + 1) % 7
        points = self.points(range(sunday - 6, sunday + 1))
        place = places({p: -each for p, each in points.items()})
        lines = re.findall(r"\*\*(\d+)\\\.\*\* (.+) · (\d+) point", text)
        assert [int(each[0]) for each in lines] == sorted({n for n in place.values() if n <= 5})
        for at, who, got in lines:
            level = [p for p in points if (place[p], points[p]) == (int(at), int(got))]
            assert self.are(who, re.findall(r"[A-Z]\w+", who), level)

    def are(self, line, names, players):
        """The names are all of some players or, where the line says so, three of them."""
        if "and others" in line:
            return len(names) == 3 and set(names) < set(players)
        return set(names) == set(players)

    def is_record(self, line, span, figure):
        days = span * (31 if "month" in line else 1)
        others = [self.on(n) for n in self.days if self.puzzle - days < n < self.puzzle]
        within_history = self.puzzle - days + 1 >= self.days[0]
        return within_history and all(figure(day) < figure(self.today) for day in others)

    def all_won(self, line, names, count):
        return count == len(self.today) == len(self.reviews)

    def one_won(self, line, names, count):
        return names == list(self.reviews) and count == len(self.today)

    def none_won(self, line, names, *streak):
        won = {n for n in self.days if min(self.on(n).values()) < 7}
        return not self.reviews and streak in ((), (run_ending(won, self.puzzle - 1),))

    def group_milestone(self, line, names, days):
        won = {n for n in self.days if min(self.on(n).values()) < 7}
        return days == run_ending(won, self.puzzle) and days in ROUND

    def hardest(self, line, names, span, average, sign=1):
        is_record = self.is_record(line, span, lambda day: sign * mean(day.values()))
        return is_record and average == rounded(mean(self.today.values()))

    def easiest(self, *said):
        return self.hardest(*said, sign=-1)

    def busiest(self, line, names, count, span):
        return count == len(self.today) and self.is_record(line, span, len)

    def average(self, line, names, average, usual):
        before = [s for n in range(self.puzzle - 30, self.puzzle) for s in self.on(n).values()]
        return (average, usual) == (rounded(mean(self.today.values())), rounded(mean(before)))

    def best(self, line, names, score):
        best = [p for p in self.today if self.today[p] == score]
        return score == min(self.today.values()) and self.are(line, names, best)

    def leader(self, line, names, gap):
        (first, most), (_, next_most), *_ = self.season(self.puzzle)
        return names == [first] and 0 < gap == most - next_most

    def new_leader(self, line, names, gap):
        (first, most), (_, next_most), *_ = self.season(self.puzzle - 1)
        return self.leader(line, names, gap) and ([first] != names or most == next_most)

    def close_race(self, line, names, left, *points):
        season = self.season(self.puzzle)
        theirs = [dict(season)[name] for name in names]
        on_top = [each for _, each in season[:2]]
        return date_of(self.puzzle + left + 1).day == 1 and list(points) == theirs == on_top

    def rivals_level(self, line, names, behind, *wins):
        own, other = (self.scores[name] for name in names)
        both = sorted(own.keys() & other.keys())
        leads = [
            sum((own[n] < other[n]) - (own[n] > other[n]) for n in both if n <= until)
            for until in both
        ]
        counted = sum(own[n] < other[n] for n in both), sum(own[n] > other[n] for n in both)
        return wins == counted and leads[-2:] == [-1, 0] and -behind in leads

    def on_a_roll(self, line, names, days):
        return self.are(line, names, [p for p in self.today if self.run(p, self.puzzle) == days])

    def milestone(self, line, names, days):
        return days in ROUND and self.on_a_roll(line, names, days)

    def streak_ended(self, line, names, days):
        lost = [p for p in self.today if self.today[p] == 7]
        return self.are(line, names, [p for p in lost if self.run(p, self.puzzle - 1) == days])

    def personal_best(self, line, names, score):
        return all(self.today[p] == score < min(self.before(p).values()) for p in names)

    def above_usual(self, line, names, score, usual):
        (name,) = names
        return (score, usual) == (self.today[name], rounded(mean(self.before(name).values())))

    def returned(self, line, names, days):
        return all(p in self.today and max(self.before(p)) == self.puzzle - days - 1 for p in names)

    def newcomer(self, line, names):
        return self.are(line, names, [p for p in self.today if not self.before(p)])

    def luckiest(self, line, names, luck):
        lucks = {p: review[1] or 0 for p, review in self.reviews.items()}
        best = [p for p in lucks if lucks[p] == luck]
        return luck == max(lucks.values()) and self.are(line, names, best)

    def most_skilful(self, line, names, skill):
        skills = {p: review[0] for p, review in self.reviews.items() if self.today[p] > 2}
        best = [p for p in skills if skills[p] == skill]
        return skill == max(skills.values()) and self.are(line, names, best)


KINDS = {
    "A clean sweep": "all_won",
    "🦄 Only": "one_won",
    "No one solved it": "none_won",
    "The group's streak has reached": "group_milestone",
    "The hardest puzzle": "hardest",
    "The group's best day": "easiest",
    ": the most in": "busiest",
    "The average was": "average",
    "Best of the day": "best",
    "✅": "best",
    "leads the season": "leader",
    "takes the lead": "new_leader",
    "and it is close": "close_race",
    "Head to head": "rivals_level",
    "That makes": "on_a_roll",
    "A milestone": "milestone",
    "Hats off": "streak_ended",
    "A first ever": "personal_best",
    "A good day": "above_usual",
    "Welcome back": "returned",
    "A first game": "newcomer",
    "The luckiest": "luckiest",
    "The most skilful": "most_skilful",
}
