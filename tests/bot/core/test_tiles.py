"""Letter tiles, and the themes."""

import io
import re

import pytest
from PIL import Image

from bot.core.render import tiles
from engine.calendar import HOUR
from wordlists import languages


@pytest.fixture
async def tiled(new_world):
    async with new_world(tiles=True).running() as world:
        yield world


def tile_rows(seen):
    rows = [re.findall(r"<:(\w+):\d+>", line) for line in seen.text.splitlines()]
    return [" ".join(row) for row in rows if row]


def delete_tiles(world, *names):
    emojis = world.env.backend.application_emojis
    for emoji in [emoji for emoji in emojis.values() if emoji.name in names]:
        del emojis[emoji.id]


async def test_a_board_of_tiles(tiled):
    assert tile_rows(await tiled.alice.guess("sleet")) == [
        "g_s a_l y_e a_e y_t",
        *["empty empty empty empty empty"] * 5,
        "k_q k_w y_e k_r y_t k_y k_u k_i k_o k_p",
        "k_a g_s k_d k_f k_g k_h k_j k_k a_l",
        "k_z k_x k_c k_v k_b k_n k_m",
    ]
    await tiled.alice.slash("settings", theme="contrast")
    assert tile_rows(await tiled.alice.slash("wordle"))[0] == "o_s a_l b_e a_e b_t"


async def test_the_longest_game_and_its_analysis_stay_within_discords_limits(new_world):
    async with new_world(tiles=True).running(None) as world:
        await world.alice.slash("wordle", length=8)
        words = ["aardvark", "abacuses", "abattoir", "zucchini", "xylidine", "quixotry"]
        board = await world.alice.guess(*words)
        for seen in (board, await world.alice.slash("analysis")):
            assert 48 < len(" ".join(tile_rows(seen)).split()) < 100


async def test_deleted_tiles_are_noticed_within_the_hour_and_uploaded_again(tiled):
    delete_tiles(tiled, "g_s", "k_q")
    tiled.env.inject_error("POST", "/applications/*/emojis", status=403, code=50013)
    tiled.wait(HOUR)
    await tiled.tick()
    assert "🟩⬛🟨⬛🟨 SLEET" in await tiled.alice.guess("sleet")
    uploads = len(tiled.requests("POST", "/emojis"))
    await tiled.tick()
    assert len(tiled.requests("POST", "/emojis")) == uploads
    tiled.wait(HOUR)
    await tiled.tick()
    assert tile_rows(await tiled.alice.slash("wordle"))[0] == "g_s a_l y_e a_e y_t"


async def test_a_restart_uploads_only_what_is_missing(tiled):
    delete_tiles(tiled, "y_e")
    await tiled.restart()
    uploaded = [request.json["name"] for request in tiled.requests("POST", "/emojis")]
    assert uploaded == [*tiles.every([languages.load("en")]), "y_e"]


async def test_the_contrast_theme_without_tiles(world):
    await world.alice.slash("settings", theme="contrast")
    assert "🟧⬛🟦⬛🟦 SLEET" in await world.alice.guess("sleet")
    assert "⬛🟦🟦⬛⬛ BALSA" in await world.alice.slash("help")


async def test_the_text_theme_has_no_emoji_anywhere(tiled):
    await tiled.alice.slash("settings", theme="text")
    board = await tiled.alice.guess("sleet", "build", "nope")
    assert "**SLEET**\nIn place: 1st S.\nElsewhere: 3rd E, 5th T.\n" in board
    assert "**BUILD**\nEvery letter is absent." in board
    assert "Absent: B D I L U.\nUnused: A C F" in board
    won = await tiled.alice.guess("stone")
    for seen in (board, won, await tiled.alice.slash("help"), await tiled.alice.slash("analysis")):
        assert not re.search("<:|[\u2600-\U0001ffff]", seen.text)


def test_every_tile_is_a_valid_emoji():
    for name in tiles.every(map(languages.load, languages.FOLDERS)):
        png = tiles.draw(name)
        assert re.fullmatch(r"(?a)\w{2,32}", name)
        assert Image.open(io.BytesIO(png)).size == (128, 128)
        assert len(png) < 256 * 1024


def test_contrast_tiles_differ_in_shape():
    in_place, elsewhere = (Image.open(io.BytesIO(tiles.draw(name))) for name in ("o_a", "b_a"))
    assert in_place.getpixel((16, 16))[3] == 255
    assert elsewhere.getpixel((16, 16))[3] == 0
