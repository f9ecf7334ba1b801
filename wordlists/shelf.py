"""The libraries of every language, each opened when it is first played."""

from collections.abc import Iterable

from wordlists.languages import ENGLISH
from wordlists.library import Library


class Shelf(dict[str, Library]):
    """Libraries by language code. `home` is the configured one, with the admin's own lists."""

    def __init__(self, home: Library, exclude: Iterable[str] = ()) -> None:
        super().__init__({home.language.code: home})
        self.home = home
        self._exclude = tuple(exclude)
        self._refused: dict[str, frozenset[str]] = {}

    def __missing__(self, code: str) -> Library:
        return self.setdefault(code, Library(language=code, exclude=self._exclude))

    def refused(self, code: str) -> frozenset[str]:
        """What no one may set in a language: its refused words, and most of English's."""
        if code not in self._refused:
            library = self[code]
            foreign = set() if code == ENGLISH else self[ENGLISH].refused()
            foreign.difference_update(library.language.innocent)
            foreign = {word for word in foreign if word not in library.words(len(word)).answers}
            self._refused[code] = frozenset(library.refused() | foreign)
        return self._refused[code]
