"""The letter tiles: their emoji names, and their pictures."""

import io
from string import ascii_lowercase

from bot.render import palette
from engine.scoring import Mark
from storage.queries.players import Theme

EMPTY = "empty"
PREFIXES: dict[Theme, dict[Mark | None, str]] = {
    Theme.CLASSIC: {Mark.IN_PLACE: "g_", Mark.ELSEWHERE: "y_", Mark.ABSENT: "a_", None: "k_"},
    Theme.CONTRAST: {Mark.IN_PLACE: "o_", Mark.ELSEWHERE: "b_", Mark.ABSENT: "a_", None: "k_"},
}
"""A tile's name is its prefix and its letter. The mark None is an unused key."""

NEEDED = {
    theme: [EMPTY, *(prefix + letter for prefix in prefixes.values() for letter in ascii_lowercase)]
    for theme, prefixes in PREFIXES.items()
}
NAMES = list(dict.fromkeys(name for names in NEEDED.values() for name in names))

_PAINTS = {
    "g_": palette.CLASSIC[Mark.IN_PLACE],
    "y_": palette.CLASSIC[Mark.ELSEWHERE],
    "a_": palette.CLASSIC[Mark.ABSENT],
    "k_": palette.UNUSED,
    "o_": palette.CONTRAST[Mark.IN_PLACE],
    "b_": palette.CONTRAST[Mark.ELSEWHERE],
}
_SIZE = 128


def draw(name: str) -> bytes:
    """A tile as a PNG. In the contrast theme, elsewhere is round and in place is underlined."""
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGBA", (2 * _SIZE, 2 * _SIZE))
    pen = ImageDraw.Draw(image)
    box, prefix = (10, 10, 245, 245), name[:2]
    if name == EMPTY:
        pen.rounded_rectangle(box, 30, outline=palette.OUTLINE, width=14)
    else:
        fill, ink = _PAINTS[prefix]
        pen.rounded_rectangle(box, 118 if prefix == "b_" else 30, fill)
        if prefix == "o_":
            pen.rounded_rectangle((48, 202, 207, 224), 8, ink)
        font = ImageFont.load_default(156 if prefix in ("o_", "b_") else 176)
        middle = (128, 106 if prefix == "o_" else 126)
        pen.text(middle, name[-1].upper(), ink, font, "mm", stroke_width=5, stroke_fill=ink)
    png = io.BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
