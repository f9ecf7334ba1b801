"""What simcord has to be taught of Discord, for the demo and the tests to be no kinder than it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import discord
import simcord
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.gateway import FakeGateway
from simcord.http import router
from simcord.http.router import RequestContext

from bot.client import WordleBot
from bot.interactions.wire import THREAD_ARCHIVED
from engine.official import ACTIVITY_ID
from locales import code_of

SERVERS_A_PAGE = 1

Route = Callable[[RequestContext], Any]
Lesson = Callable[[Route, RequestContext], Any]

_MESSAGE_CONTENT = discord.ApplicationFlags(gateway_message_content_limited=True).value


def add_activity(env: simcord.Env, server_id: int) -> None:
    """Let messages be posted as the official game's Activity. A preview draws only a member's."""
    env.backend.users[ACTIVITY_ID] = replace(
        env.backend.make_user("Wordle", bot=True), id=ACTIVITY_ID
    )
    env.backend.add_member(server_id, ACTIVITY_ID)


def show_message_content(client: discord.Client, shown: bool = True) -> None:
    """Flip the portal's switch, which simcord ties to the gateway's intent."""
    client.http.message_content_access = shown  # type: ignore[attr-defined]


FakeGateway.intents = property(lambda self: self._state.intents)  # type: ignore[assignment, method-assign]
"""A shard that identifies again can ask for other intents."""


def locale_of(code: str) -> discord.Locale:
    """Discord's locale for a language, or English where it has none."""
    theirs = [locale for locale in discord.Locale if code in (locale.value, code_of(locale.value))]
    return theirs[0] if theirs else discord.Locale.american_english


def set_client_language(bot: WordleBot, code: Callable[[], str]) -> None:
    """Have interactions come from clients in some language. simcord's are always in English."""
    admit = bot.admit

    def translated(interaction: discord.Interaction) -> bool:
        interaction.locale = locale_of(code())
        return admit(interaction)

    bot.admit = translated  # type: ignore[method-assign]


def _amends(method: str, path: str) -> Callable[[Lesson], Lesson]:
    def amend(lesson: Lesson) -> Lesson:
        routes, wanted = router._ROUTES[method], path.strip("/").split("/")
        (at,) = [at for at, (template, _) in enumerate(routes) if template == wanted]
        routes[at] = wanted, partial(lesson, routes[at][1])
        return lesson

    return amend


@_amends("GET", "/channels/{channel_id}/messages")
def _a_page_after_a_message_is_the_next_one(answer: Route, ctx: RequestContext) -> Any:
    if "after" in ctx.params:
        stored = ctx.backend.messages.get(ctx.int_arg("channel_id"), {}).values()
        later = sorted(
            m.id for m in stored if m.id > int(ctx.params["after"]) and not m.is_ephemeral
        )
        for beyond in later[int(ctx.params["limit"]) :][:1]:
            ctx = replace(ctx, params=ctx.params | {"before": beyond})
    return answer(ctx)


@router.route("GET", "/guilds/{guild_id}/members/search")
def _a_search_finds_only_usernames_and_nicknames(ctx: RequestContext) -> Any:
    backend, query = ctx.backend, ctx.params["query"].lower()
    guild = backend.get_guild(ctx.int_arg("guild_id"))
    return [
        serializers.member_payload(backend, guild, member)
        for member in guild.members.values()
        for names in [(backend.users[member.user_id].name, member.nick or "")]
        if any(name.lower().startswith(query) for name in names)
    ]


@_amends("GET", "/guilds/{guild_id}/channels")
def _channels_that_the_bot_cannot_see_are_left_out(answer: Route, ctx: RequestContext) -> Any:
    backend, view = ctx.backend, discord.Permissions(view_channel=True).value
    granted = partial(backend.compute_permissions, ctx.int_arg("guild_id"), backend.bot_user.id)
    return [channel for channel in answer(ctx) if granted(int(channel["id"])) & view]


@_amends("GET", "/users/@me/guilds")
def _a_page_of_servers_can_be_short(answer: Route, ctx: RequestContext) -> Any:
    return answer(ctx)[:SERVERS_A_PAGE]


@_amends("PATCH", "/channels/{channel_id}/messages/{message_id}")
def _an_archived_thread_refuses_edits(answer: Route, ctx: RequestContext) -> Any:
    thread = ctx.backend.get_channel(ctx.int_arg("channel_id")).thread_metadata
    if thread and thread.archived:
        raise BackendError(400, THREAD_ARCHIVED, "Thread is archived")
    return answer(ctx)


@_amends("POST", "/channels/{channel_id}/messages")
def _a_post_reopens_a_thread(answer: Route, ctx: RequestContext) -> Any:
    message = answer(ctx)
    if thread := ctx.backend.get_channel(ctx.int_arg("channel_id")).thread_metadata:
        thread.archived = False
    return message


@_amends("PATCH", "/channels/{channel_id}")
def _whoever_made_a_thread_can_archive_it(answer: Route, ctx: RequestContext) -> Any:
    channel = ctx.backend.get_channel(ctx.int_arg("channel_id"))
    is_own = channel.owner_id == ctx.backend.bot_user.id
    if not (is_own and channel.thread_metadata and ctx.body() == {"archived": True}):
        return answer(ctx)
    channel.thread_metadata.archived = True
    return serializers.channel_payload(ctx.backend, channel)


@_amends("GET", "/oauth2/applications/@me")
def _the_application_says_whether_it_sees_text(answer: Route, ctx: RequestContext) -> Any:
    return answer(ctx) | {"flags": _MESSAGE_CONTENT * ctx.message_content_access}
