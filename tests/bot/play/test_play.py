"""/wordle, /guess, /giveup and /help, and a board's buttons."""

import json

import pytest

from tests.support.world import MISSES


async def test_a_new_board_is_private_and_empty(world):
    board = await world.alice.slash("wordle")
    assert board.private
    assert board.text.startswith("Wordle #1\n" + "⬜⬜⬜⬜⬜\n" * 6)
    assert "Guess 1 of 6" in board
    assert list(board.buttons) == ["Guess", "Give up", "Play by typing"]


async def test_the_modal_edits_the_board_in_place_with_one_request(world):
    board = await world.alice.slash("wordle")
    modal = await world.alice.click(board, "Guess")
    before = len(world.env.http_requests)
    played = await world.alice.submit(modal, "sleet")
    assert len(world.env.http_requests) == before + 1
    assert played.id == board.id
    assert "🟩⬛🟨⬛🟨 SLEET\n" + "⬜⬜⬜⬜⬜\n" * 5 in board
    assert "Q W __E__ R __T__ Y" in board
    assert "A **S** D F G H J K ·" in board
    assert "🟩 S\n🟨 E T\n⬛ L" in board
    assert "Guess 2 of 6" in board


async def test_a_win(world):
    board = await world.alice.guess("sleet", "stone")
    assert "Brilliant! You won in 2 guesses." in board
    assert "Next Wordle <t:1767312000:R>" in board
    assert list(board.buttons) == [
        "Share",
        "Analysis",
        "Practice",
        "Wiktionary",
        "Boards",
        "Post today's card",
    ]
    assert board.buttons["Wiktionary"]["url"] == "https://en.wiktionary.org/wiki/stone#English"


async def test_a_loss_shows_the_word_and_takes_no_seventh_guess(world):
    assert "Out of guesses. The word was STONE." in await world.alice.guess(*MISSES)
    after = await world.alice.guess("stone")
    assert "This game is over." in after
    assert "The word was STONE" in after
    assert await world.scalar("SELECT COUNT(*) FROM guesses") == 6


@pytest.mark.parametrize("typed", [" Crane ", "CRANE", "c r a n e", "||crane||", "crane."])
async def test_typing_is_forgiven(world, typed):
    assert "⬛⬛⬛🟩🟩 CRANE" in await world.alice.guess(typed)


async def test_a_refused_guess_names_the_cause_and_costs_no_turn(world):
    board = await world.alice.guess("crane")
    for typed, cause in {
        "cran": "Too short",
        "cranes": "Too long",
        "crxne": "CRXNE is not in the word list",
        "cr4ne": "Letters only",
        "🟩": "Letters only",
        "@everyone'; --": "Letters only",
        "crane": "CRANE was already played",
    }.items():
        assert cause in await world.alice.guess(typed)
        assert cause in await world.alice.type(board, typed.ljust(5))
        assert "⬛⬛⬛🟩🟩 CRANE\n⬜" in board
    assert "Guess 2 of 6" in await world.alice.slash("wordle")


async def test_hard_mode(new_world):
    async with new_world().running("cynic") as world:
        board = await world.alice.slash("wordle", hard=True, guess="cecum")
        assert "Wordle #1 · hard mode" in board
        assert "your guess needs two Cs" in await world.alice.guess("candy")
        clash = await world.alice.slash("wordle", hard=False, guess="cynic")
        assert "chosen before the first guess" in clash
        assert "Your guess was not played" in clash
        assert "won in 2" in await world.alice.slash("wordle", hard=True, guess="cynic")


async def test_hard_mode_can_change_until_the_first_guess(world):
    await world.alice.slash("wordle")
    assert "hard mode" in await world.alice.slash("wordle", hard=True)
    assert "hard mode" not in await world.alice.slash("wordle", hard=False)


async def test_giving_up_asks_first(world):
    board = await world.alice.guess("crane")
    assert "Give up?" in await world.alice.click(board, "Give up")
    assert "Guess 2 of 6" in await world.alice.click(board, "Keep playing")
    asked = await world.alice.slash("giveup")
    assert "CRANE" in asked
    assert "STONE" not in asked
    assert "You gave up. The word was STONE." in await world.alice.click(asked, "Give up")
    assert "This game is over" in await world.alice.click(board, "Give up")
    assert "This game is over" in await world.alice.slash("giveup")


async def test_there_must_be_a_game_to_give_up(world):
    assert "no game to give up" in await world.alice.slash("giveup")
    assert "no game to give up" in await world.alice.guess("QUIT")
    assert await world.scalar("SELECT COUNT(*) FROM games") == 0


async def test_quit_gives_up_only_in_capitals_and_not_with_four_letters(world):
    assert "Too short" in await world.alice.guess("quit")
    assert "You gave up" in await world.alice.guess("QUIT")
    assert "QUIT\n" in await world.alice.slash("wordle", length=4, guess="QUIT")


async def test_players_do_not_share_a_game_but_places_do(world):
    await world.alice.guess("crane")
    assert "CRANE" not in await world.bob.slash("wordle")
    assert "CRANE" in await world.alice.in_dm.slash("wordle")
    assert "Guess 3 of 6" in await world.alice.in_dm.guess("sleet")


async def test_old_buttons_and_open_modals_survive_a_restart(world):
    board = await world.alice.guess("crane", "sleet")
    modal = await world.alice.click(board, "Guess")
    await world.restart()
    assert "Guess 4 of 6" in await world.alice.submit(modal, "build")
    await world.restart()
    assert "won in 4" in await world.alice.type(board, "stone")


async def test_a_button_acts_on_its_own_board(world):
    daily = await world.alice.slash("wordle")
    practice = await world.alice.slash("wordle", mode="practice")
    assert "Wordle #1" in await world.alice.type(daily, "crane")
    assert "CRANE" not in practice
    assert "Wordle #1" in await world.alice.guess("sleet")


async def test_an_open_game_keeps_its_answer_to_itself(world, caplog):
    caplog.set_level("DEBUG", "bot")
    board = await world.alice.guess("crane", "nope")
    await world.alice.click(board, "Give up")
    await world.alice.slash("wordle", mode="practice", guess="sleet")
    await world.alice.slash("coop", guess="crane")
    await world.alice.slash("race")
    await world.alice.slash("stats")
    sent = json.dumps([[request.path, request.json] for request in world.env.http_requests])
    assert "CRANE" in sent
    assert "stone" not in (sent + caplog.text).lower()


async def test_help_explains_repeated_letters_and_lists_every_command(world):
    page = await world.alice.slash("help")
    assert "⬛🟨🟨⬛⬛ BALSA" in page
    assert "FLOAT has one A" in page
    names = {command.name for command in world.bot.tree.get_commands()}
    assert {name for name in names if f"`/{name}`" not in page} == {"help", "Count this result"}
    for told in ("/wordle hard:True", "/wordle mode:daily", "different word", "Count this result"):
        assert told in page
    assert "Wordle #1" in await world.alice.click(page, "Play")
