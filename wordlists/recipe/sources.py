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
    """A language's Hunspell package, the dictionary in it, and a plain list that adds guesses.

    `licence` names the text in Debian's common-licenses that the notices refer to. `optional_mark`
    is a letter that writers leave unmarked, so that frequency cannot choose the real spelling.
    """

    hunspell: Package | None = None
    dictionary: str = ""
    licence: str | None = None
    word_list: Package | None = None
    capital_nouns: bool = False
    optional_mark: str | None = None

    @property
    def packages(self) -> tuple[Package, ...]:
        """Everything to download."""
        return tuple(filter(None, (self.hunspell, self.word_list)))


def _libreoffice(name: str, files: str, sha256: str) -> Package:
    return debian(name, "1:7.5.0-1", sha256, f"dictionaries/{files}")


SOURCES = {
    "es": Sources(
        _libreoffice(
            "hunspell-es",
            "es/*",
            "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
        ),
        "es_ES",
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
        "fr",
        "MPL-2.0",
    ),
    "de": Sources(
        _libreoffice(
            "hunspell-de-de-frami",
            "de/de_*_frami*",
            "06c08d9a62ec8c01322018dc6b1a424f2e6b046690628b8be9fda69bbcf95394",
        ),
        "de_DE_frami",
        "GPL-3",
        capital_nouns=True,
    ),
    "pt": Sources(
        _libreoffice(
            "hunspell-pt-br",
            "pt_BR/*",
            "4f88b45a442440cbfa95d2e9a7276b2492469499d9949aa008fc2fad9e5f2b82",
        ),
        "pt_BR",
        "MPL-1.1",
        debian(
            "wportuguese",
            "20220621-1",
            "82d6aeca20d072bbe962db68e4c50d3cce76ecb12295608692dff4638daec2a0",
        ),
    ),
    "it": Sources(
        _libreoffice(
            "hunspell-it",
            "it_IT/*",
            "ada3315f170baa05628099381890bf2af9e5022a8b2c937df82d9b7a30c63a2c",
        ),
        "it_IT",
        "GPL-3",
        debian(
            "witalian", "1.10", "dc6eb1423726ce838332936db078406b646d0f3773701a5b1566a68495ddf076"
        ),
    ),
    "nl": Sources(
        debian(
            "hunspell-nl",
            "2:2.20.19-2",
            "63a6988800967dc9ccc2dcc4a87165b1a71cf3970a5a736f7560ce408a97b6be",
        ),
        "nl",
        None,
        debian(
            "wdutch",
            "1:2.20.19-2",
            "79dc0dbbd9b3e029ba84423a804c635aca87105521962f9b4c3023399c94dc35",
        ),
    ),
    "pl": Sources(
        _libreoffice(
            "hunspell-pl",
            "pl_PL/*",
            "9af9e010e5586ab3e5b46009273df8e94c8c1f0da8e3c7b1e2df1398ce68ef07",
        ),
        "pl_PL",
        "Apache-2.0",
        debian(
            "wpolish",
            "20220301-1",
            "78d94681b9838aeb8419629d5ce378085e0db6a22517c3c170aa883451cc9ccf",
        ),
    ),
    "ru": Sources(
        _libreoffice(
            "hunspell-ru",
            "ru_RU/*",
            "ef3f0a54a8e52682be80932e414b97d7d268d4a33dfcb5b27b46142b5d84cfe3",
        ),
        "ru_RU",
        None,
        optional_mark="ё",
    ),
    "sv": Sources(
        _libreoffice(
            "hunspell-sv",
            "sv_SE/*",
            "e2c2f3a66d27089e3593c3834fb878cb54d97c3b53d0e29ed403b58bb4e00986",
        ),
        "sv_SE",
        "LGPL-3",
    ),
    "da": Sources(
        _libreoffice(
            "hunspell-da",
            "da_DK/*",
            "3dfee08e45f53a651bfe9a53c54a75f2211f148c6933663f921aa3c32cffc085",
        ),
        "da_DK",
        "MPL-1.1",
    ),
    "nb": Sources(
        _libreoffice(
            "hunspell-no",
            "no/*",
            "f3cc37edc035a06fc4059ce6b330e6a35dcf1cfe1184990e7d70311b6b6579d3",
        ),
        "nb_NO",
        "GPL-2",
    ),
    "fi": Sources(),
    "cs": Sources(
        _libreoffice(
            "hunspell-cs",
            "cs_CZ/*",
            "2ca09be6c556c0f383c4876fd7e97e36d3dac8510f5b6f703f3c447d143088ad",
        ),
        "cs_CZ",
        "GPL-2",
    ),
    "sk": Sources(
        _libreoffice(
            "hunspell-sk",
            "sk_SK/*",
            "1b0059ebe0618c780d0280c7126c9d30f5f68080e8f342dff2f148d64e2cea38",
        ),
        "sk_SK",
        "MPL-1.1",
    ),
    "sl": Sources(
        _libreoffice(
            "hunspell-sl",
            "sl_SI/*",
            "3d73a9bcf1d2e1277eafa8d2f8cc5ac9f58d642550d64450ac8580cb603e3656",
        ),
        "sl_SI",
        "LGPL-2.1",
    ),
    "hr": Sources(
        _libreoffice(
            "hunspell-hr",
            "hr_HR/*",
            "a1513bc5ee5a49e9f66850f846d42766947f194bea813cba035fbb119683adbc",
        ),
        "hr_HR",
        "LGPL-2.1",
    ),
    "ro": Sources(
        _libreoffice(
            "hunspell-ro",
            "ro/*",
            "2a2f11f37a9cd499ca76d1fc2dd4f3f509db402b86c9a733faf4e78661c65325",
        ),
        "ro_RO",
        "MPL-1.1",
    ),
    "hu": Sources(
        _libreoffice(
            "hunspell-hu",
            "hu_HU/*",
            "364f79a263be6c7d6d25a9b001c4984de02377a0f6b4c3ffb0a2f10008d39c80",
        ),
        "hu_HU",
        "MPL-2.0",
    ),
    "tr": Sources(
        _libreoffice(
            "hunspell-tr",
            "tr_TR/*",
            "c4d444d5f541678d4b29ceecd4527f8f9a12887c933cdf2257947aa6b592953b",
        ),
        "tr_TR",
        "MPL-2.0",
    ),
    "uk": Sources(
        _libreoffice(
            "hunspell-uk",
            "uk_UA/*",
            "8191ea5162b30f7ce5ad1bedd618590d1a8094bffeffb9745fd2035b6631a14a",
        ),
        "uk_UA",
        "MPL-1.1",
    ),
    "bg": Sources(
        _libreoffice(
            "hunspell-bg",
            "bg_BG/*",
            "594f9605281ca46d24d70ccb29ed09fea83f461d2f0b12fbcf999975183b402a",
        ),
        "bg_BG",
        "GPL-2",
        debian(
            "wbulgarian",
            "4.1-7",
            "12cc83b8bfb63dcf45bd761b78d7de9f277162cb2daf08d027690f99cfd70080",
        ),
    ),
    "el": Sources(
        _libreoffice(
            "hunspell-el",
            "el_GR/*",
            "ebb05d4232d7cf4b55a7af8b3ed4e4790082f6b9d58308043726a3c7b20f407e",
        ),
        "el_GR",
        "MPL-1.1",
    ),
    "ca": Sources(
        debian(
            "hunspell-ca",
            "3.0.7+repack1-5",
            "4a20bec0e61ddce318e5075cd4fa0454be9a79b14128ea457e4f217afc86c2ba",
        ),
        "ca",
        "GPL-2",
    ),
    "id": Sources(
        _libreoffice(
            "hunspell-id",
            "id/id_ID.*",
            "8b81edcfd868ede25b1f068a7b3982e2965376de566d11886d22d06e4cfce809",
        ),
        "id_ID",
        "LGPL-3",
    ),
}
