"""Buttons and modals, routed by `custom_id` alone so that they outlive the process.

A custom_id is a route and its arguments, joined by colons. Old messages keep theirs for ever, so
a route is never renamed and its arguments never change.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, TypeVar

from bot.interactions.context import Interaction
from bot.interactions.replies import FIELD
from engine.words import Refusal

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

UNKNOWN = "This bot does not know that button. Use /wordle to carry on."

_ROUTES: dict[str, tuple[Handler, list[Callable[[str], Any]]]] = {}


def route(name: str) -> Callable[[H], H]:
    """Register a handler. Its annotations convert the arguments; a modal's text comes last."""

    def register(handler: H) -> H:
        _, *parameters = inspect.signature(handler).parameters.values()
        _ROUTES[name] = handler, [parameter.annotation for parameter in parameters]
        return handler

    return register


async def dispatch(interaction: Interaction) -> None:
    """Run the handler of a click or a submitted modal."""
    data: Mapping[str, Any] = interaction.data or {}
    name, *texts = data["custom_id"].split(":")
    texts += _typed(data.get("components", ()))

    async def handle() -> None:
        try:
            handler, types = _ROUTES[name]
            arguments = [convert(text) for convert, text in zip(types, texts, strict=True)]
        except (KeyError, ValueError):
            raise Refusal(UNKNOWN) from None
        await handler(interaction, *arguments)

    await interaction.client.boundary.run(
        interaction, name if name in _ROUTES else "unknown", handle
    )


def _typed(components: Iterable[Mapping[str, Any]]) -> list[str]:
    """What a modal's field holds, whether Discord wraps it in a label or in a row."""
    return [
        field.get("value") or ""
        for wrapper in components
        for field in wrapper.get("components") or [wrapper.get("component", wrapper)]
        if field.get("custom_id") == FIELD
    ]
