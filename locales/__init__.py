"""The gettext catalogues. Each is read when its language is first spoken."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from datetime import date
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from engine.text import ENGLISH, Voice, speaking

FOLDER = Path(__file__).parent
COMPILED = {file.parts[-3]: file for file in sorted(FOLDER.glob("*/LC_MESSAGES/messages.mo"))}


class Translated(Voice):
    """A language other than English. Babel is loaded only once it has something to format."""

    def __init__(self, code: str) -> None:
        with COMPILED[code].open("rb") as file:
            super().__init__(GNUTranslations(file), code)

    def number(self, value: float, decimals: int = 0) -> str:
        if not decimals and abs(value) < 1000:
            return super().number(value)
        from babel.numbers import format_decimal

        return format_decimal(value, "#,##0" + f".{'0' * decimals}" * bool(decimals), self.code)

    def month(self, day: date, *, year: bool = False) -> str:
        name = self._date(day, "LLLL y" if year else "LLLL")
        return name[0].upper() + name[1:]

    def day(self, day: date) -> str:
        return self._date(day, "medium")

    def day_of_week(self, day: date) -> str:
        from babel.dates import format_skeleton

        return format_skeleton("MMMMEd", day, locale=self.code)

    def weekdays(self) -> Sequence[str]:
        return [self._date(date.fromisocalendar(2026, 1, day), "ccccc") for day in range(1, 8)]

    def _date(self, day: date, pattern: str) -> str:
        from babel.dates import format_date

        return format_date(day, pattern, self.code)


def code_of(locale: str) -> str:
    """The language of one of Discord's locales, such as es-419."""
    return "nb" if locale == "no" else locale.partition("-")[0]


def using(locale: str) -> AbstractContextManager[None]:
    """Speak a language, or English if it has no catalogue."""
    return speaking(_voice(locale))


@cache
def _voice(locale: str) -> Voice:
    code = code_of(locale)
    if code not in COMPILED:
        return ENGLISH
    return Translated(code) if code == locale else _voice(code)
