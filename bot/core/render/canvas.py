"""What the pictures share. Importing this loads Pillow, so do so on first use."""

import io
from functools import cache

from PIL import Image, ImageFont

from bot.core.render.palette import FONT


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """The shipped font."""
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


def as_png(image: Image.Image, effort: int = 3) -> bytes:
    """A picture as a file, compressed with an effort of 1 to 9."""
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=effort)
    return png.getvalue()
