"""The letter tiles: their emoji names, and their pictures."""

from collections.abc import Iterable

from bot.core.render import palette
from engine.language import Language
from engine.scoring import Mark
from model.players import Theme

EMPTY = "empty"
PREFIXES: dict[Theme, dict[Mark | None, str]] = {
    Theme.CLASSIC: {Mark.IN_PLACE: "g_", Mark.ELSEWHERE: "y_", Mark.ABSENT: "a_", None: "k_"},
    Theme.CONTRAST: {Mark.IN_PLACE: "o_", Mark.ELSEWHERE: "b_", Mark.ABSENT: "a_", None: "k_"},
}
"""The mark None is an unused key."""

_PAINTS = {
    "g_": palette.CLASSIC[Mark.IN_PLACE],
    "y_": palette.CLASSIC[Mark.ELSEWHERE],
    "a_": palette.CLASSIC[Mark.ABSENT],
    "k_": palette.UNUSED,
    "o_": palette.CONTRAST[Mark.IN_PLACE],
    "b_": palette.CONTRAST[Mark.ELSEWHERE],
}
_SIZE = 128


def name(prefix: str, letter: str, language: Language) -> str:
    """A tile's name. An emoji's must be ASCII, so other letters go by their code.

    A letter with a capital of its own goes by that: Turkish dotless i has English i's tile.
    """
    letter = language.capitals.get(letter, letter)
    return prefix + (letter.lower() if letter.isascii() else f"{ord(letter):04x}")


def needed(theme: Theme, language: Language) -> list[str]:
    """The tiles of a board."""
    prefixes = PREFIXES[theme].values()
    return [
        EMPTY,
        *(name(prefix, letter, language) for prefix in prefixes for letter in language.alphabet),
    ]


def every(languages: Iterable[Language]) -> list[str]:
    """The tiles of some languages, in their order, with each one's classic theme first."""
    sets = (needed(theme, language) for language in languages for theme in PREFIXES)
    return list(dict.fromkeys(tile for tiles in sets for tile in tiles))


def draw(tile: str) -> bytes:
    """A tile as a PNG. In the contrast theme, elsewhere is round and in place is underlined."""
    from PIL import Image, ImageDraw

    from bot.core.render.canvas import as_png, font

    image = Image.new("RGBA", (2 * _SIZE, 2 * _SIZE))
    pen = ImageDraw.Draw(image)
    box, prefix = (10, 10, 245, 245), tile[:2]
    if tile == EMPTY:
        pen.rounded_rectangle(box, 30, outline=palette.OUTLINE, width=14)
    else:
        fill, ink = _PAINTS[prefix]
        pen.rounded_rectangle(box, 118 if prefix == "b_" else 30, fill)
        if prefix == "o_":
            pen.rounded_rectangle((48, 202, 207, 224), 8, ink)
        letter = (tile[2:] if len(tile) == 3 else chr(int(tile[2:], 16))).upper()
        middle, size = (
            ((128, 112), 140) if prefix == "o_" else ((128, 130), 150 if prefix == "b_" else 168)
        )
        pen.text(middle, letter, ink, font(size), "mm")
    return as_png(image.reduce(2))
