"""Buttons and forms, routed by `custom_id` alone so that they outlive the process.

A custom_id is a route and its arguments, joined by colons; anything after `#` only makes it unique.
Old messages keep theirs for ever, so a route is never renamed, and gains arguments only at its end,
with defaults.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any

import discord

from bot.core.render.screen import notice
from bot.interactions.boundary import Boundary
from bot.interactions.exchange import Exchange
from engine.text import _
from engine.words import Refusal

Routes = Mapping[str, Callable[..., Awaitable[None]]]
"""Handlers by name. Their annotations convert the arguments, and a form's fields are keywords."""


class Router:
    """Runs the handler of a click or a submitted form."""

    def __init__(self, boundary: Boundary, routes: Routes) -> None:
        self._boundary = boundary
        routes = {"cancel": _cancel, **routes}
        self._routes = {name: (each, inspect.signature(each)) for name, each in routes.items()}

    async def dispatch(self, interaction: discord.Interaction) -> None:
        """Answer one."""
        data: Mapping[str, Any] = interaction.data or {}
        name, *texts = data["custom_id"].partition("#")[0].split(":")

        async def handle(exchange: Exchange) -> None:
            try:
                handler, signature = self._routes[name]
                bound = signature.bind(exchange, *texts, **_entered(data))
                _exchange, *given = bound.arguments.items()
                values = {key: _convert(signature.parameters[key], text) for key, text in given}
            except (KeyError, TypeError, ValueError):
                raise Refusal(
                    _("This bot does not know that button. Use /wordle to carry on.")
                ) from None
            await handler(exchange, **values)

        await self._boundary.run(interaction, name if name in self._routes else "unknown", handle)


async def _cancel(x: Exchange) -> None:
    await x.show(notice(_("Nothing was changed.")))


def _convert(parameter: inspect.Parameter, text: str) -> object:
    value = parameter.annotation(text.replace("\0", ""))
    if isinstance(value, int) and value.bit_length() > 63:
        raise ValueError("no database can hold it")
    return value


def _entered(data: Mapping[str, Any]) -> dict[str, str]:
    """What was chosen in a menu, or typed in a form."""
    return (
        {"chosen": data["values"][0]} if data.get("values") else _typed(data.get("components", ()))
    )


def _typed(components: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """What a form's fields hold, whether Discord wraps them in labels or in rows."""
    return {
        field["custom_id"]: field.get("value") or ""
        for wrapper in components
        for field in wrapper.get("components") or [wrapper.get("component", wrapper)]
        if field.get("custom_id")
    }
