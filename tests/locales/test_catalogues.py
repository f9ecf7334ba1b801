"""Every catalogue is whole, and nothing that a player reads goes around them."""

import ast
import re
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import locales
from bot.outbox.command_sync import Translator
from engine import text
from engine.dailies.games import GAMES
from locales.__main__ import compiled, read, template
from tests.support.scenes import FRIENDS, group_of, scenes
from tests.support.world import World

ROOT = Path(__file__).parents[2]
CODES = list(locales.COMPILED)
TEMPLATE = template()


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def shape(message):
    """What a translation must keep: its placeholders, markup and commands."""
    return Counter(re.findall(r"\{\w*\}|\*\*|`|(?<![\w)])/[a-z][a-z-]+", message))


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_message_with_its_placeholders(code):
    catalogue, faults = read(code), []
    assert {m.id for m in catalogue if m.id} == {m.id for m in TEMPLATE if m.id}, "run make locales"
    for message in filter(lambda each: each.id, catalogue):
        said = forms(message.string)
        count = catalogue.num_plurals if message.pluralizable else 1
        kept = all(each and shape(each) == shape(forms(message.id)[-1]) for each in said)
        if message.fuzzy or len(said) != count or not kept:
            faults.append(message.id)
    assert faults == []
    assert locales.COMPILED[code].read_bytes() == compiled(catalogue), "run make locales"


async def test_the_commands_fit_discords_limits_in_every_language(world):
    translator, tree = Translator(), world.bot.tree
    await translator.load()
    for command in tree.get_commands():
        payload = await command.get_translated_payload(tree, translator)
        assert not payload.get("name_localizations")
        options = payload.get("options", [])
        choices = [choice for option in options for choice in option.get("choices", [])]
        longest = [
            max(map(len, [each[key], *each.get(f"{key}_localizations", {}).values()]))
            for each in (payload, *options, *choices)
            for key in ("name", "description")
            if each.get(key)
        ]
        assert max(longest) <= 100
        assert sum(longest) <= 8000
        for locale in ("es-ES", "es-419", "fr", "de", "pt-BR", "it", "nl", "pl", "ru"):
            names = [option["name_localizations"][locale] for option in options]
            assert all(re.fullmatch(r"[\w-]{1,32}", name) and name.islower() for name in names)
            for option, name in zip(options, names, strict=True):
                others = [each["name"] for each in options if each is not option]
                assert names.count(name) == 1
                assert name not in others


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
async def test_every_message_fits_discords_limits(tmp_path, errors, code):
    """simcord refuses a message or a form that is too long, which the bot logs as an error."""
    async with World(str(tmp_path / "db"), language=code).running(None) as world:
        world.locale = code
        seen = {name: message async for name, _, message in scenes(world, days=4)}
        assert seen["help"].text.startswith(read(code)["How to play"].string)
    async with World(str(tmp_path / "group"), language=code).running(None) as world:
        world.locale = code
        assert all([message.text async for _, _, message in group_of(world, 2, days=3)])
    for label in ("Leave it empty to repost a challenge that you have open here.",):
        assert len(read(code)[label].string) <= 100


@pytest.mark.parametrize(
    ("count", "said"), [(1, "1 попытку"), (2, "2 попытки"), (5, "5 попыток"), (21, "21 попытку")]
)
def test_russian_plurals(count, said):
    with locales.using("ru"):
        assert said in text.plural("You won in {n} guess.", "You won in {n} guesses.", count)


class Pseudo(text.Voice):
    """Knows just the messages that Babel extracts, and writes them with no Latin letter."""

    def __init__(self):
        super().__init__(self)
        self._known = {form for message in TEMPLATE for form in forms(message.id)}

    def gettext(self, message):
        if message not in self._known:
            return message
        wide = {code: code + 0xFEE0 for code in range(ord("A"), ord("z") + 1)}
        return re.sub(
            r"\{\w*\}|[A-Za-z]", lambda m: m[0] if m[0][1:] else m[0].translate(wide), message
        )

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def month(self, day, *, year=False):
        return str(day)

    day = day_of_week = month


@pytest.mark.parametrize("play", [scenes, partial(group_of, size=8)], ids=["scenes", "group"])
async def test_no_text_skips_the_catalogue(new_world, monkeypatch, play):
    pseudo = Pseudo()
    monkeypatch.setattr(locales, "_voice", lambda _: pseudo)
    names = " ".join(["Alice Bob Cara Admin Captain Wordle English Asia Tokyo Bartholo", *FRIENDS])
    names += " official all " + " ".join(f"{game.key} {game.name}" for game in GAMES.values())
    async with new_world().running(None) as world:
        async for name, _, seen in play(world, days=4):
            if seen.result and seen.result.modal:
                shown = re.findall(
                    r"'(?:title|label|content|description)': '(.*?)'", str(seen.result.modal)
                )
                shown = " ".join(shown).replace("\\n", " ")
            else:
                alt = [each.description for each in seen.message.attachments]
                shown = " ".join([seen.text, *seen.buttons, *seen.menus, *alt])
            words = re.findall(
                r"[A-Za-z]*[a-z][A-Za-z]*", re.sub(r"<[^ ]+>|\(https:.+\)", "", shown)
            )
            assert [word for word in words if word not in names] == [], name


def test_no_refusal_or_label_is_built_in_place():
    """The scenes cannot reach every refusal, so this reads the source."""
    faults = []
    for package in ("bot", "engine"):
        for file in (ROOT / package).rglob("*.py"):
            for call in ast.walk(ast.parse(file.read_text("utf-8"))):
                name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
                if name in ("Refusal", "TooSoon", "notice", "Button", "panel") and call.args:
                    parts = getattr(call.args[0], "values", call.args[:1])
                    literal = [part.value for part in parts if isinstance(part, ast.Constant)]
                    faults += [(file.name, each) for each in literal if re.search("[a-z]", each)]
    assert faults == []


def test_french_keeps_its_punctuation_on_the_line():
    said = [form for message in read("fr") if message.id for form in forms(message.string)]
    assert [form for form in said if re.search(r" [:;!?»]|« ", form)] == []


def test_no_message_has_lost_a_space_where_its_source_is_wrapped():
    joined = re.compile(r"[a-z][,.;][A-Za-z]{3}|[a-z]`/")
    assert [form for m in TEMPLATE for form in forms(m.id) if joined.search(form)] == []
