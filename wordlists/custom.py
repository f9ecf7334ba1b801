"""Reading an admin's own list, which may be a whole system dictionary."""

import logging
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from wordlists.textfile import FileError, read_text

log = logging.getLogger(__name__)

MAX_MEGABYTES = 16


def read_words(path: Path, lengths: range) -> dict[int, list[str]]:
    """The playable words of a file, sorted, by length."""
    lines = [line.strip() for line in read_text(path, max_megabytes=MAX_MEGABYTES).splitlines()]
    entries = [line for line in lines if line and not line.startswith("#")]
    plain = [entry for entry in entries if re.fullmatch("[A-Za-z]+", entry)]
    is_word = _word_test(plain)
    words = sorted({entry.lower() for entry in plain if len(entry) in lengths and is_word(entry)})
    if not words:
        raise FileError(
            f"{path} has no usable words. It needs one word a line, "
            f"of {lengths[0]} to {lengths[-1]} letters from a to z."
        )
    by_length: dict[int, list[str]] = {}
    for word in words:
        by_length.setdefault(len(word), []).append(word)
    counts = ", ".join(
        f"{n} of {size} letters" for size, n in sorted(Counter(map(len, words)).items())
    )
    log.info("Kept %d of the %d words in %s (%s)", len(words), len(entries), path, counts)
    if names := [entry for entry in plain if not is_word(entry)]:
        log.info(
            "Left out %d with capitals as names or abbreviations, such as %s", len(names), names[0]
        )
    return by_length


def _word_test(entries: list[str]) -> Callable[[str], bool]:
    """Capitals mark names and abbreviations only in a list that also has lower-case words."""
    if any(entry.islower() for entry in entries):
        return str.islower
    return str.isalpha
