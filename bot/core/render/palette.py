"""The colours and the font, shared by the emojis, the pictures, the terminal and the window."""

from pathlib import Path
from typing import NamedTuple

from engine.scoring import Mark


class Paint(NamedTuple):
    """A tile's colour, and a colour that is easy to read on it."""

    fill: str
    ink: str


FONT = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"

LIGHT, DARK = "#ffffff", "#16181c"
BACKGROUND, OUTLINE, MUTED = "#1e1f22", "#787c84", "#b5bac1"

UNUSED = Paint("#d3d6da", DARK)
CLASSIC = {
    Mark.IN_PLACE: Paint("#2e8540", LIGHT),
    Mark.ELSEWHERE: Paint("#e3b93c", DARK),
    Mark.ABSENT: Paint("#595d65", LIGHT),
}
CONTRAST = CLASSIC | {
    Mark.IN_PLACE: Paint("#f5793a", DARK),
    Mark.ELSEWHERE: Paint("#85c0f9", DARK),
}
