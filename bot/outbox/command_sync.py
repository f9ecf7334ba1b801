"""Uploading the commands, with their translations, only when they have changed."""

import hashlib
import json
import logging
from gettext import GNUTranslations

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation

import locales
from bot.interactions import internals
from storage.database import Database
from storage.queries import meta

log = logging.getLogger(__name__)

_UPLOADED = "commands"


class Translator(app_commands.Translator):
    """Translates all but the commands' names, which friends tell each other to type."""

    async def load(self) -> None:
        self._catalogues = {}
        for code, path in locales.COMPILED.items():
            with path.open("rb") as file:
                self._catalogues[code] = GNUTranslations(file)

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        catalogue = self._catalogues.get(locales.code_of(locale.value))
        if not catalogue or context.location is TranslationContextLocation.command_name:
            return None
        return catalogue.gettext(string.message)


async def upload(tree: app_commands.CommandTree, db: Database) -> bool:
    """Make Discord's copy the same as this process's. Return False to be tried again soon."""
    payload = internals.describe(tree)
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode())
    for catalogue in locales.COMPILED.values():
        digest.update(catalogue.read_bytes())
    version = f"{tree.client.application_id} {digest.hexdigest()}"
    if await meta.get(db, _UPLOADED) == version:
        return True
    async with db.exclusive("commands") as alone:
        if alone and await meta.get(db, _UPLOADED) != version:
            try:
                whole = await _sync(tree)
            except discord.HTTPException as error:
                log.error("Discord refused the commands: %s", error)
                return error.status < 500
            # Without user installs it counts as out of date, so that ticking the box is enough.
            await db.write(meta.put(_UPLOADED, version if whole else f"{version} servers only"))
            log.info("Uploaded %d commands", len(payload))
    return alone


async def are_registered(client: discord.Client, db: Database) -> bool:
    """Whether Discord has taken any version of the commands for this application."""
    return (await meta.get(db, _UPLOADED) or "").startswith(f"{client.application_id} ")


async def _sync(tree: app_commands.CommandTree) -> bool:
    """Upload, and return whether user installs were accepted."""
    everywhere = tree.allowed_installs
    await tree.set_translator(Translator())
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        await tree.sync()
        log.warning(
            "The commands work in servers alone. To let players add them to their own accounts, "
            "tick User Install under Installation in the developer portal."
        )
        return False
    finally:
        tree.allowed_installs = everywhere
        await tree.set_translator(None)
    return True
