"""A message or a form before it is sent."""

from collections.abc import Callable, Sequence
from contextvars import copy_context
from typing import Any, NamedTuple

from discord import ButtonStyle, ChannelType, ComponentType

from bot.core.render.phrases import countdown
from bot.core.service.series import Series
from engine.text import _
from engine.words import Refusal, TooSoon
from model.events import Event

BLUE, GREEN, GREY, YELLOW = 0x4F8FE0, 0x2E8540, 0x787C84, 0xE3B93C
MENU_SIZE = 25

POSTABLE = (
    ChannelType.text,
    ChannelType.news,
    ChannelType.public_thread,
    ChannelType.private_thread,
    ChannelType.news_thread,
)
READABLE = (*POSTABLE, ChannelType.forum)


class Button(NamedTuple):
    """A button. Its target is a route with its arguments, such as `share:123`, or a URL."""

    label: str
    target: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    row: int = 0


class Option(NamedTuple):
    """A choice in a menu. No markup works in it."""

    label: str
    value: str
    description: str | None = None
    selected: bool = False


class Menu(NamedTuple):
    """A menu, whose route gets the value as `chosen`."""

    target: str
    prompt: str
    options: Sequence[Option]


class Picker(NamedTuple):
    """The same, with Discord's own list of members, roles, or some kinds of channel."""

    target: str
    prompt: str
    kind: ComponentType = ComponentType.user_select
    channels: Sequence[ChannelType] = ()


class Upload(NamedTuple):
    """A file, and its alt text."""

    name: str
    data: bytes
    description: str


class Illustration(NamedTuple):
    """A picture that is yet to be drawn, and the message that goes around it."""

    draw: Callable[[], bytes]
    around: Callable[[bytes], "Screen"]


class Screen(NamedTuple):
    """A whole message. Its embeds are in Discord's own form.

    With an `illustration`, it is only what is sent if there can be no picture.
    """

    embeds: Sequence[dict[str, Any]] = ()
    buttons: Sequence[Button] = ()
    text: str | None = None
    upload: Upload | None = None
    menus: Sequence[Menu | Picker] = ()
    illustration: Illustration | None = None

    def illustrated(
        self, draw: Callable[[], bytes], around: Callable[[bytes], "Screen"]
    ) -> "Screen":
        """The same with an illustration, which is in the present language whenever it is drawn."""
        run = copy_context().run
        art = Illustration(lambda: run(draw), lambda picture: run(around, picture))
        return self._replace(illustration=art)


class Field(NamedTuple):
    """A line to type in, or several. It is optional if it has no least length."""

    name: str
    label: str
    least: int
    most: int
    value: str = ""
    description: str | None = None
    is_tall: bool = False


class Form(NamedTuple):
    """A modal. Its fields go to a route, as keywords."""

    title: str
    target: str
    fields: Sequence[Field]
    text: str = ""


def play_button(key: str | None = None) -> Button:
    """Opens one of the bot's dailies, by default the player's own."""
    return Button(_("Play"), f"play:{key}" if key else "play", ButtonStyle.success)


def play_buttons(series: Series) -> list[Button]:
    """The same for a series, or a link to where it is played."""
    if series.site:
        return [Button(_("Play"), series.site, ButtonStyle.link)]
    return [play_button(series.key)] if series.language else []


def discuss_button(series: str, puzzle: int) -> Button:
    """Lets one who has finished a puzzle into its thread."""
    return Button(_("Discuss"), f"discuss:{series}:{puzzle}")


def standings_button(event: Event) -> Button:
    """Opens an event's page, in private."""
    return Button(_("Standings"), f"event:{event.id}")


def page_buttons(route: str, page: int, pages: int, row: int = 0) -> list[Button]:
    """Previous and Next, if they are needed. The route has a place for `{page}`."""
    buttons = [
        Button(_("Previous"), route.format(page=page - 1), disabled=page == 1, row=row),
        Button(_("Next"), route.format(page=page + 1), disabled=page == pages, row=row),
    ]
    return buttons if pages > 1 else []


def link_to(label: str, server_id: int | str, *path: int) -> Button:
    """Opens a channel, or a message of one. A DM's server is `@me`."""
    url = "/".join(map(str, ("https://discord.com/channels", server_id, *path)))
    return Button(label, url, ButtonStyle.link)


def panel(
    title: str,
    lines: Sequence[str],
    buttons: Sequence[Button] = (),
    colour: int = GREEN,
    footer: str | None = None,
    fields: Sequence[tuple[str, str]] = (),
    picture: Upload | None = None,
    author: str | None = None,
    menus: Sequence[Menu | Picker] = (),
) -> Screen:
    """A message of one embed. A footer is small print, in which no markup works."""
    # An empty line gets a zero-width space, so that no client collapses it.
    description = "\n".join([line or "\u200b" for line in lines])
    embed: dict[str, Any] = {"title": title, "color": colour}
    if description:
        embed["description"] = description
    if fields:
        embed["fields"] = [
            {"name": name, "value": value, "inline": False} for name, value in fields
        ]
    if footer:
        embed["footer"] = {"text": footer}
    if picture:
        embed["image"] = {"url": f"attachment://{picture.name}"}
    if author:
        embed["author"] = {"name": author}
    return Screen([embed], buttons, upload=picture, menus=menus)


def notice(text: str, *buttons: Button) -> Screen:
    """A message of plain words."""
    return Screen(text=text, buttons=buttons)


def question(text: str, action: str, target: str) -> Screen:
    """Ask before something that cannot be undone."""
    return notice(text, Button(action, target, ButtonStyle.danger), Button(_("Cancel"), "cancel"))


def pointer(play_channel: int) -> str:
    """What is said in place of a post outside the server's play channel."""
    return _(
        "This server keeps the bot's posts to {channel}, so do that there. Private play works "
        "everywhere.",
        channel=f"<#{play_channel}>",
    )


def reason(refusal: Refusal) -> str:
    """Why something was refused and, if it is only for now, until when."""
    if isinstance(refusal, TooSoon):
        return f"{refusal} {_('You can try again {when}.', when=countdown(refusal.until))}"
    return str(refusal)
