"""A message before it is sent, and the small pieces that every kind of message uses."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ButtonStyle, Embed

GREEN, GREY, YELLOW = 0x2E8540, 0x787C84, 0xE3B93C

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]")


class Button(NamedTuple):
    """A button. Its target is a route with its arguments, such as `share:123`, or a URL."""

    label: str
    target: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Upload(NamedTuple):
    """A file, and its alt text."""

    name: str
    data: bytes
    description: str


class Screen(NamedTuple):
    """A whole message."""

    embed: Embed | None = None
    buttons: Sequence[Button] = ()
    text: str | None = None
    upload: Upload | None = None


PLAY = Button("Play", "play", ButtonStyle.success)


def panel(
    title: str,
    lines: Sequence[str],
    buttons: Sequence[Button] = (),
    colour: int = GREEN,
    footer: str | None = None,
) -> Screen:
    """A message of one embed. A footer is small print, in which no markup works."""
    embed = Embed(title=title, description=paragraphs(lines), colour=colour)
    return Screen(embed.set_footer(text=footer) if footer else embed, buttons)


def paragraphs(lines: Sequence[str]) -> str:
    """Join lines. An empty one gets a zero-width space, so that no client collapses it."""
    return "\n".join([line or "\u200b" for line in lines])


def notice(text: str, *buttons: Button) -> Screen:
    """A message of plain words."""
    return Screen(text=text, buttons=buttons)


def escape(text: str) -> str:
    """A user's text, to be shown as typed: no formatting, link, mention or emoji code."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def name_of(player_id: int | None, names: Mapping[int, str]) -> str:
    """A player's name, escaped. One who has deleted their data has none."""
    return escape(names.get(player_id or 0, "someone"))


def countdown(at: float) -> str:
    """A moment that each reader's Discord shows as, say, "in 3 hours"."""
    return f"<t:{at:.0f}:R>"


def time_of_day(minute: int) -> str:
    """A minute of the day as 20:00."""
    return f"{minute // 60:02}:{minute % 60:02}"


def count(number: int, noun: str, plural: str = "s") -> str:
    """A number and its noun."""
    return f"{number:,} {noun}{plural * (number != 1)}"
