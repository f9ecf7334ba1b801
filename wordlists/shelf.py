"""The libraries of every language, each opened when it is first played."""

from collections.abc import Iterable

from wordlists.library import Library


class Shelf(dict[str, Library]):
    """Libraries by language code. `home` is the configured one, with the admin's own lists."""

    def __init__(self, home: Library, exclude: Iterable[str] = ()) -> None:
        super().__init__({home.language.code: home})
        self.home = home
        self._exclude = tuple(exclude)

    def __missing__(self, code: str) -> Library:
        return self.setdefault(code, Library(language=code, exclude=self._exclude))
