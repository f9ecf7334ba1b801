"""A review's values as sentences, in the reader's language."""

from engine.analysis.report import TOP_SCORE, Review, Step
from engine.board import MAX_GUESSES, Board, State
from engine.clues import ignored_clue, ordinal
from engine.text import _, listing, number, plural
from engine.words import capitals

_GOOD = 75
"""Under this skill, a guess was a mistake."""

_FEW = 20
"""Among more answers than this, the chance to win at once is too small to be a reason."""

_CLEARLY = 1.5
"""Averages that differ by less than this factor cannot explain a low skill."""

_LUCKY = 90


def advice(step: Step) -> str:
    """Why another word was better, or praise if none was."""
    if not step.advised.familiar and step.skill < TOP_SCORE:
        return _(
            "No word on the answers list was left. The thing to try was any word that fitted "
            "every clue, and {word} did not.",
            word=capitals(step.row.word),
        )
    if not step.advised.familiar:
        return _("No word on the answers list was left, so any that fitted was worth a try.")
    if step.before == 1:
        return _("{word} was the only answer left.", word=capitals(step.best))
    if step.skill == TOP_SCORE:
        return _praise(step)
    return _danger(step) or _comparison(step)


def aside(review: Review, index: int) -> str | None:
    """Why a weak guess could not have won, if the advised word could."""
    step = review.steps[index]
    guess = step.row.word
    # Where the advice could not have won either, setting a clue aside was the right idea.
    if step.skill >= _GOOD or step.played.can_win or not step.advised.can_win:
        return None
    if step.hint and guess[step.hint.at] != step.hint.letter:
        why: str | None = _(
            "The hint gave {letter} as the {nth} letter.",
            letter=capitals(step.hint.letter),
            nth=ordinal(step.hint.at),
        )
    else:
        why = ignored_clue([earlier.row for earlier in review.steps[:index]], guess)
    if not why and (review.off_list or index == 0):
        return None
    note = _("By the way, {word} could not have been the answer.", word=capitals(guess))
    return f"{note} {why or _not_listed()}"


def turning_point(review: Review) -> str | None:
    """The guess that mattered most: the worst mistake, or else the one that narrowed most."""
    steps = review.steps
    if mistakes := _mistakes(review):
        step = min(mistakes, key=lambda step: step.skill)
        return _(
            "Guess {turn} mattered most: {best} was a better choice than {word}.",
            turn=steps.index(step) + 1,
            **_words(step),
        )
    useful = [step for step in steps if step.before >= 2 * step.after]
    # The last guess of a lost game came too late to matter.
    useful = [step for step in useful if step.turns > 1 or _won(step)]
    if not useful:
        return None
    step = max(useful, key=lambda step: (_stands_out(step), step.before / step.after))
    return _(
        "Guess {turn} mattered most: {word} took the possible answers from {before} to {after}.",
        turn=steps.index(step) + 1,
        word=capitals(step.row.word),
        before=number(step.before),
        after=number(step.after),
    )


def what_lost_it(review: Review, board: Board) -> str | None:
    """Why a game was lost, given up or timed out."""
    if board.is_open or board.won:
        return None
    if board.state is not State.LOST:
        left = plural(
            "{n} answer was still possible.", "{n} answers were still possible.", review.remaining
        )
        return f"{board.status(reveal=False)} {left}"
    last = review.steps[-1]
    if not last.advised.familiar and last.skill == TOP_SCORE:
        return f"{board.status()} {_not_listed()}"
    for turn, step in enumerate(review.steps, start=1):
        trap = step.trap
        caught = trap and all(map(trap.fits, (board.answer, *board.guesses[-2:])))
        if trap and caught and trap.size > step.turns:
            return plural(
                "A trap lost it: at guess {turn}, {n} answer still fitted {shape}.",
                "A trap lost it: at guess {turn}, {n} answers still fitted {shape}.",
                trap.size,
                turn=turn,
                shape=capitals(trap.shape),
            )
    if slips := _mistakes(review) or [step for step in review.steps if step.skill < _GOOD]:
        words = listing([capitals(step.row.word) for step in slips])
        return _("The game slipped away with {words}.", words=words)
    return plural(
        "It came down to luck: {n} answer was still possible at the last guess.",
        "It came down to luck: {n} answers were still possible at the last guess.",
        last.before,
    )


def _praise(step: Step) -> str:
    word = capitals(step.row.word)
    if not step.played.familiar:
        return _(
            "Good find: {word} is at least as good as {best}, the best word on the answers list.",
            word=word,
            best=capitals(step.advised.word),
        )
    return _("Well chosen: no word on the answers list beats {word} here.", word=word)


def _danger(step: Step) -> str | None:
    """A trap or a lack of turns, which says more than any average."""
    trap, ahead = step.trap, step.trap_ahead
    if ahead and step.turns > 2 and not (trap and trap.shape == ahead.shape):
        return plural(
            # Translators: {shape} is a word with a gap, such as -ATCH.
            "In hard mode {word} risked a trap that {best} avoids: {n} answer that fits {shape}, "
            "too many to try one by one.",
            "In hard mode {word} risked a trap that {best} avoids: {n} answers that fit {shape}, "
            "too many to try one by one.",
            ahead.size,
            shape=capitals(ahead.shape),
            **_words(step),
        )
    if trap and len(trap.tested) > 1 and step.turns > 1 and _leaves_fewer(step):
        return plural(
            # Translators: {shape} is a word with a gap, such as -ATCH.
            "{n} answer fitted {shape}, so test the missing letters together: {best} tries "
            "{letters}, leaving {fewer} on average against {more} for {word}.",
            "{n} answers fitted {shape}, so test the missing letters together: {best} tries "
            "{letters}, leaving {fewer} on average against {more} for {word}.",
            trap.size,
            shape=capitals(trap.shape),
            letters=_list(trap.tested),
            **_averages(step),
        )
    if step.turns == 2 and step.advised.groups > step.played.groups:
        return plural(
            "With two guesses left, {best} leads to a win for {more} of {n} answer, and {word} "
            "for only {fewer}.",
            "With two guesses left, {best} leads to a win for {more} of {n} answers, and {word} "
            "for only {fewer}.",
            step.before,
            more=number(step.advised.groups),
            fewer=number(step.played.groups),
            **_words(step),
        )
    return None


def _comparison(step: Step) -> str:
    """The plainest way in which the advised word beats the guess."""
    advised, played = step.advised, step.played
    # An average under one answer would puzzle, and then another reason always holds.
    fewer = _leaves_fewer(step) and advised.mean_left >= 1
    safer = advised.most_left < played.most_left
    only_wins = advised.can_win and not played.can_win
    decisive = step.turns == 1 or step.before == 2
    if only_wins and (decisive or (step.before <= _FEW and not fewer and not safer)):
        return _(
            "{best} was a possible answer, so it could have won on this turn.",
            best=capitals(step.best),
        )
    if step.riskier and step.skill < _GOOD and played.mean_left < _CLEARLY * advised.mean_left:
        return _(
            "{best} was safer: after {word}, even the best play runs out of guesses more often.",
            **_words(step),
        )
    if fewer and step.tested:
        return _(
            "{best} would have tested {letters}, leaving {fewer} answers on average against "
            "{more} for {word}.",
            letters=_list(step.tested),
            **_averages(step),
        )
    if fewer:
        return _(
            "{best} would have left {fewer} answers on average, against {more} for {word}.",
            **_averages(step),
        )
    if safer:
        return plural(
            "{best} was safer: it leaves {n} answer at most, where {word} could leave {more}.",
            "{best} was safer: it leaves {n} answers at most, where {word} could leave {more}.",
            advised.most_left,
            more=number(played.most_left),
            **_words(step),
        )
    return _(
        "{best} would have won sooner on average than {word}, as the answers that it leaves are "
        "easier to tell apart. Avoid leaving words that look alike.",
        **_words(step),
    )


def _not_listed() -> str:
    return _("That word is not on the answers list.")


def _words(step: Step) -> dict[str, str]:
    return {"best": capitals(step.best), "word": capitals(step.row.word)}


def _averages(step: Step) -> dict[str, str]:
    fewer, more = number(step.advised.mean_left, 1), number(step.played.mean_left, 1)
    return {"fewer": fewer, "more": more, **_words(step)}


def _leaves_fewer(step: Step) -> bool:
    """Whether the advice leaves fewer answers on average, by enough to show."""
    return round(step.advised.mean_left, 1) < round(step.played.mean_left, 1)


def _mistakes(review: Review) -> list[Step]:
    """The weak guesses, but for the opener, which is a matter of taste, and a win."""
    return [step for step in review.steps[1:] if step.skill < _GOOD and not _won(step)]


def _stands_out(step: Step) -> bool:
    """An opener nearly always rules out most, so it stands out only if it was very lucky."""
    return step.luck >= _LUCKY if step.turns == MAX_GUESSES else step.before > 2 * step.after


def _won(step: Step) -> bool:
    return step.left == (step.row.word,)


def _list(letters: str) -> str:
    return listing([capitals(letter) for letter in letters])
