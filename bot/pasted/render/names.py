"""A recap's plain names that match no member, and giving them to members."""

from collections.abc import Iterable, Sequence

from bot.core.render import phrases
from bot.core.render.screen import (
    MENU_SIZE,
    Button,
    Menu,
    Option,
    Picker,
    Screen,
    page_buttons,
    panel,
)
from bot.core.service.paging import page_of
from bot.pasted.service.names import Name
from engine.text import _, plural

MAX_UNPLACED = 15


def unplaced(texts: Iterable[str], results: int) -> list[str]:
    """A line on the results that await a member, if any do."""
    unique = list(dict.fromkeys(texts))
    listed = ", ".join(phrases.clip(name, 32) for name in unique[:MAX_UNPLACED])
    said = plural(
        "{n} result has a name that matches no single member: {names}",
        "{n} results have names that match no single member: {names}",
        results,
        names=" ".join([listed, *phrases.and_more(len(unique) - MAX_UNPLACED)]),
    )
    return [said] if unique else []


def names(listed: Sequence[Name], page: int, given: Name | None = None) -> Screen:
    """A menu of the names, under what has just been done."""
    page, pages, shown = page_of(listed, page, MENU_SIZE)
    options = [
        Option(name.text, name.key, _("Already given") if name.given_to else _waiting(name))
        for name in shown
    ]
    lines = [_given(given), ""] if given else []
    lines.append(
        _("Choose a name, and then its member. Its past and future results become theirs.")
        if any(not name.given_to for name in listed)
        else _("Every name has a member.")
    )
    menus = [Menu("import-name", _("Choose a name"), options)] if options else []
    buttons = page_buttons("import-names:{page}", page, pages)
    return panel(_("Names in recaps"), lines, buttons, menus=menus)


def whose(name: Name) -> Screen:
    """A picker of the member whose name it is."""
    lines = [_("Who played as **{name}**?", name=phrases.escape(name.text))]
    lines += [_given(name)] if name.given_to else []
    menus = [Picker(f"import-give:{name.key}", _("Choose a member"))]
    return panel(_("Names in recaps"), lines, [Button(_("Cancel"), "import-names:1")], menus=menus)


def _waiting(name: Name) -> str | None:
    return plural("{n} result", "{n} results", name.waiting) if name.waiting else None


def _given(name: Name) -> str:
    return _(
        "**{name}** now counts for {player}.",
        name=phrases.escape(name.text),
        player=f"<@{name.given_to}>",
    )
