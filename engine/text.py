"""Looking sentences up in the reader's language, which is a context variable."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from gettext import NullTranslations


class Voice:
    """How one language says things. This one is English, which the source is written in."""

    def __init__(self, catalogue: NullTranslations | None = None, code: str = "en") -> None:
        self.code = code
        self.catalogue = catalogue or NullTranslations()

    def number(self, value: float, decimals: int = 0) -> str:
        return f"{value:,.{decimals}f}"

    def month(self, day: date, *, year: bool = False) -> str:
        return f"{day:%B %Y}" if year else f"{day:%B}"

    def day(self, day: date) -> str:
        return f"{day.day} {day:%b %Y}"

    def day_of_week(self, day: date) -> str:
        return f"{day:%A} {day.day} {day:%B}"

    def weekdays(self) -> Sequence[str]:
        """An initial for each day, from Monday."""
        return "MTWTFSS"


ENGLISH = Voice()
_voice = ContextVar("voice", default=ENGLISH)
voice = _voice.get


@contextmanager
def speaking(chosen: Voice) -> Iterator[None]:
    """Say everything in one language for a while."""
    token = _voice.set(chosen)
    try:
        yield
    finally:
        _voice.reset(token)


def _(message: str, /, **values: object) -> str:
    """A message of the catalogue, with its `{placeholders}` filled."""
    return voice().catalogue.gettext(message).format_map(values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """The form of a message that suits a number, which fills `{n}`."""
    return voice().catalogue.ngettext(one, many, count).format(n=number(count), **values)


def later(message: str) -> str:
    """Put a constant in the catalogue. Pass it to `_` when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """A number as the reader writes it."""
    return voice().number(value, decimals)


def listing(items: Sequence[str]) -> str:
    """Things joined as "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])
