"""The table of sources: every pinned package, and what each language takes from it."""

from dataclasses import dataclass

from wordlists.recipe.packages import Package, debian, npm

SCOWL = debian(
    "scowl", "2020.12.07-2", "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718"
)
WORDNET = debian(
    "wordnet-base", "1:3.0-37", "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752"
)
WORD_LIST = npm(
    "word-list", "4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"
)
ENGLISH_PACKAGES = (SCOWL, WORDNET, WORD_LIST)


@dataclass(frozen=True)
class Sources:
    """A language's Hunspell dictionary, and a plain list that adds guesses to it.

    `licence` names the text in Debian's common-licenses that the notices refer to. `optional_mark`
    is a letter that writers leave unmarked, so that frequency cannot choose the real spelling.
    """

    hunspell: Package
    licence: str | None
    word_list: Package | None = None
    capital_nouns: bool = False
    optional_mark: str | None = None

    @property
    def packages(self) -> tuple[Package, ...]:
        """Everything to download."""
        return (self.hunspell, self.word_list) if self.word_list else (self.hunspell,)


SOURCES = {
    "es": Sources(
        debian(
            "hunspell-es",
            "1:7.5.0-1",
            "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
            "dictionaries/es/*",
        ),
        "MPL-1.1",
        debian(
            "wspanish", "1.0.30", "a2b7504fb8c12deaf6c4e868f749a3d05a42caee348f0f5bb006238e925cde18"
        ),
    ),
    "fr": Sources(
        debian(
            "hunspell-fr-classical",
            "1:7.0-1",
            "4dda94962c68d6a9276949b314f56a17f739da395f8f7978a49d1886d613526c",
        ),
        "MPL-2.0",
    ),
    "de": Sources(
        debian(
            "hunspell-de-de",
            "20161207-11",
            "03073af4e73702d1dc1524986365672bcbfbaefab6b04dad0e653f19d75a30f9",
        ),
        "GPL-3",
        capital_nouns=True,
    ),
    "pt": Sources(
        debian(
            "hunspell-pt-br",
            "1:7.5.0-1",
            "4f88b45a442440cbfa95d2e9a7276b2492469499d9949aa008fc2fad9e5f2b82",
            "dictionaries/pt_BR/*",
        ),
        "MPL-1.1",
        debian(
            "wportuguese",
            "20220621-1",
            "82d6aeca20d072bbe962db68e4c50d3cce76ecb12295608692dff4638daec2a0",
        ),
    ),
    "it": Sources(
        debian(
            "hunspell-it",
            "1:7.5.0-1",
            "ada3315f170baa05628099381890bf2af9e5022a8b2c937df82d9b7a30c63a2c",
            "dictionaries/it_IT/*",
        ),
        "GPL-3",
    ),
    "nl": Sources(
        debian(
            "hunspell-nl",
            "2:2.20.19-2",
            "63a6988800967dc9ccc2dcc4a87165b1a71cf3970a5a736f7560ce408a97b6be",
        ),
        None,
        debian(
            "wdutch",
            "1:2.20.19-2",
            "79dc0dbbd9b3e029ba84423a804c635aca87105521962f9b4c3023399c94dc35",
        ),
    ),
    "pl": Sources(
        debian(
            "hunspell-pl",
            "1:7.5.0-1",
            "9af9e010e5586ab3e5b46009273df8e94c8c1f0da8e3c7b1e2df1398ce68ef07",
            "dictionaries/pl_PL/*",
        ),
        "Apache-2.0",
        debian(
            "wpolish",
            "20220301-1",
            "78d94681b9838aeb8419629d5ce378085e0db6a22517c3c170aa883451cc9ccf",
        ),
    ),
    "ru": Sources(
        debian(
            "hunspell-ru",
            "1:7.5.0-1",
            "ef3f0a54a8e52682be80932e414b97d7d268d4a33dfcb5b27b46142b5d84cfe3",
            "dictionaries/ru_RU/*",
        ),
        None,
        optional_mark="ё",
    ),
}
