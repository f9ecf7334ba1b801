"""Screens in the form that Discord takes. Two of these use discord.py's internals."""

import io
from collections.abc import Sequence
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, InteractionResponseType, ui
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.render.screen import Button, Screen

_PRIVATE = discord.MessageFlags(ephemeral=True).value

UNKNOWN_MESSAGE = 10008
TOO_LATE = 10062
ALREADY_ANSWERED = 40060


class ButtonRow(ui.View):
    """Buttons that are only drawn. Clicks are routed by custom_id, so there is nothing to keep."""

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__(timeout=None)
        self._buttons = buttons
        self.stop()  # Or discord.py would store it.

    def to_components(self) -> list[dict[str, Any]]:
        return _components(self._buttons)


def as_new(screen: Screen) -> dict[str, Any]:
    """discord.py's arguments to send a screen."""
    arguments: dict[str, Any] = {"content": screen.text}
    if screen.embed is not None:
        arguments["embed"] = screen.embed
    if screen.buttons:
        arguments["view"] = ButtonRow(screen.buttons)
    if upload := screen.upload:
        data = io.BytesIO(upload.data)
        arguments["file"] = discord.File(data, upload.name, description=upload.description)
    return arguments


def as_edit(screen: Screen) -> dict[str, Any]:
    """discord.py's arguments to replace a message with a screen."""
    view = ButtonRow(screen.buttons) if screen.buttons else None
    return {"content": screen.text, "embed": screen.embed, "view": view}


async def respond(
    interaction: discord.Interaction[Any], kind: InteractionResponseType, screen: Screen
) -> None:
    """Answer with a private message, or with an update of the clicked one.

    discord.py's own methods ask for the message back and parse it, which a board has no use for.
    """
    data = _as_json(screen)
    if kind is InteractionResponseType.channel_message:
        data["flags"] = _PRIVATE
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    payload = {"type": kind.value, "data": data}
    await async_context.get().request(route, interaction._session, payload=payload)
    interaction.response._response_type = kind


async def edit_by_token(client: discord.Client, token: str, screen: Screen) -> None:
    """Redraw the message of an earlier interaction, which discord.py can do only while it lives."""
    webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
    await async_context.get().edit_original_interaction_response(
        webhook.id, token, session=webhook.session, payload=_as_json(screen)
    )


def may_pass(error: discord.HTTPException) -> bool:
    """Whether a failure says nothing about the request, so that a later try may work."""
    return error.status not in (400, 403, 404)


def _as_json(screen: Screen) -> dict[str, Any]:
    return {
        "content": screen.text or "",
        "embeds": [] if screen.embed is None else [screen.embed.to_dict()],
        "components": _components(screen.buttons),
        "allowed_mentions": {"parse": []},
    }


def _components(buttons: Sequence[Button]) -> list[dict[str, Any]]:
    row = [
        {
            "type": ComponentType.button.value,
            "style": style.value,
            "label": label,
            "url" if style is ButtonStyle.link else "custom_id": target,
            "disabled": disabled,
        }
        for label, target, style, disabled in buttons
    ]
    return [{"type": ComponentType.action_row.value, "components": row}] if row else []
