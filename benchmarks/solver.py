"""Play every answer of a list with the solver, and print the total, mean and worst guesses."""

import argparse
import time
from pathlib import Path

from engine.analysis.review import play
from engine.analysis.solver import UNLIMITED, Solver, familiar
from engine.board import LOSS
from engine.scoring import Row, score
from engine.words import WordList
from wordlists.library import Library
from wordlists.textfile import FileError


def play_all(
    words: WordList, opener: str | None, hard: bool, only_familiar: bool = False
) -> dict[str, list[str]]:
    """The guesses played for each answer: any word, or, as in a review, only familiar ones."""
    start = (familiar(words.answers) if only_familiar else Solver(words)).start(hard)
    opener = opener or start.best(UNLIMITED).word
    return {
        answer: [row.word for row in play(start.after(Row(opener, score(answer, opener))), answer)]
        for answer in words.answers
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--answers", type=Path, metavar="FILE", help="default: the shipped list")
    parser.add_argument("--guesses", type=Path, metavar="FILE", help="default: the shipped list")
    parser.add_argument("--opener", type=str.lower, metavar="WORD", help="default: search for it")
    parser.add_argument("--hard", action="store_true", help="play in hard mode")
    parser.add_argument("--familiar", action="store_true", help="guess only from the answers")
    parser.add_argument("--games", action="store_true", help="first print each game")
    options = parser.parse_args()
    try:
        words = Library(options.answers, options.guesses).for_new_game()
    except FileError as error:
        parser.error(str(error))
    if options.opener and options.opener not in words.guesses:
        parser.error(f"the opener {options.opener.upper()} is not in the lists")

    began = time.perf_counter()
    games = play_all(words, options.opener, options.hard, options.familiar)
    seconds = time.perf_counter() - began
    if options.games:
        print("\n".join(" ".join(guesses) for guesses in games.values()))
    scores = [len(guesses) if guesses[-1] == answer else LOSS for answer, guesses in games.items()]
    print(
        f"total {sum(scores)}  mean {sum(scores) / len(scores):.4f}  worst {max(scores)}  "
        f"({len(scores)} answers from {games[words.answers[0]][0].upper()}, {seconds:.1f} s)"
    )


if __name__ == "__main__":
    main()
