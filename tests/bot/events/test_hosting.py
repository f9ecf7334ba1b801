import logging

import pytest

from engine.calendar import DAY
from tests.support.events import POKEMON, answer, begin, finales, next_round, sent, solve


def as_file(text, name="words.csv"):
    return name, text.encode()


async def test_the_host_sees_what_was_understood_and_no_word_that_will_be_played(world):
    text = f"Name,Clue\n{POKEMON}\nMr. Mime,\nCrabominable,\nMEW,\nNazi,"
    draft = await world.admin.slash("wordle-event", name="Pokémon week", pack=as_file(text))
    assert draft.private
    assert draft.text.startswith("Pokémon week\n**3 rounds · Each day**\n")
    assert f"it ends <t:{world.env.now().timestamp() + 3 * DAY:.0f}:f>" in draft
    assert "**3 words** · 3 clues · English" in draft
    assert "fewer words than rounds" in draft
    assert "no dictionary (3 and 10)" in draft
    assert "**1** · With a space, a digit or a symbol\n→ Mr. Mime" in draft
    assert "**1** · Not of 3 to 10 letters\n→ Crabominable" in draft
    assert "**1** · Refused by this bot\n→ Nazi\n**1** · Repeats\n" in draft
    assert not any(word in sent(world) for word in ("mew", "pichu", "charmander"))
    assert world.posts() == []
    assert "no event yet" in await world.bob.slash("event")


async def test_pasted_words_replace_the_list_and_earlier_words(world):
    draft = await world.admin.slash("wordle-event", every="5")
    assert "Wordle event\n**5 rounds · Every 5 minutes**" in draft
    assert "drawn from the bot's list (English)" in draft
    await world.admin.paste(draft, "Onix\nAbra")
    assert "**2 rounds" in draft
    await world.admin.paste(draft, "Eevee")
    await world.admin.click(draft, "Start")
    assert await world.db.read("SELECT word FROM pack_words") == [("eevee",)]
    assert "Round 1 of 1" in world.posts()[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('Mew,a cat\nPichu,"small\nOnix,a rock', "quotation mark"), ("ox\nPorygon2", "has no word")],
)
async def test_a_paste_that_cannot_be_used_is_offered_again(world, text, cause):
    draft = await world.admin.slash("wordle-event")
    assert cause in await world.admin.paste(draft, text)
    assert (await world.admin.click(draft, "Paste words")).form["value"] == text
    await world.admin.paste(draft, "Mew")
    assert not (await world.admin.click(draft, "Paste words")).form.get("value")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("No,Name,Type\n1,Mew,Psychic", "from the column “Name”, and the clues from “Type”."),
        ("Answer\nMew", "from the column “Answer”."),
        ("Mew,Psychic,Cat\nOnix,Rock,Snake", "Every cell was taken for a word."),
        ("Alice: Mew\nBob: Onix", "The second word of a line was taken for its clue"),
        ("Pokemon\nMew", "No line was taken for a title."),
    ],
)
async def test_the_host_is_told_each_choice_that_may_be_wrong(world, text, said):
    assert said in await world.admin.slash("wordle-event", pack=as_file(text))


async def test_a_paste_that_cannot_be_used_leaves_the_pack(world):
    draft = await world.admin.slash("wordle-event", pack=as_file("Mew\nOnix"))
    await world.admin.paste(draft, "ox")
    assert "Round 1 of 2" in await world.admin.click(draft, "Start")


async def test_an_entry_that_is_not_even_text_is_only_counted(world):
    draft = await world.admin.slash("wordle-event", pack=as_file(r'["Mew", "a\ud800\u0000b"]'))
    assert draft.text.count("→") == 0
    assert "**1** · With a space, a digit or a symbol" in draft


async def test_a_pack_with_no_usable_word_cannot_be_started(world):
    draft = await world.admin.slash("wordle-event", pack=as_file("ox\nup"))
    assert list(draft.buttons) == ["Paste words"]


async def test_a_pack_past_a_limit_is_refused_and_a_large_one_is_never_fetched(world, monkeypatch):
    assert "5,000 words" in await world.admin.slash("wordle-event", pack=as_file("mew\n" * 5001))
    monkeypatch.delattr("discord.Attachment.read")
    assert "1 MB" in await world.admin.slash("wordle-event", pack=as_file("mew\n" * 270_000))
    assert await world.scalar("SELECT COUNT(*) FROM events") == 0


@pytest.mark.parametrize(
    ("every", "said"),
    [
        ("Daily", "Each day"),
        ("1440", "Each day"),
        (" 3 min", "Every 3 minutes"),
        ("every 2 hours", "Every 120 minutes"),
        ("5 Minuten", "Every 5 minutes"),
        ("1 month", "from 1 to 1440"),
        ("0", "from 1 to 1440"),
        ("2 days", "from 1 to 1440"),
        ("2.5", "from 1 to 1440"),
        ("weekly", "from 1 to 1440"),
    ],
)
async def test_how_often_is_read_as_typed(world, every, said):
    assert said in await world.admin.slash("wordle-event", every=every)


async def test_every_step_needs_manage_server(world, monkeypatch):
    card = await begin(world, rounds=2)
    controls = await world.admin.slash("wordle-event")
    monkeypatch.setattr("bot.interactions.exchange.Exchange.is_admin", False)
    assert "Manage Server" in await world.admin.slash("wordle-event")
    for label in ("End", "Post the card here"):
        assert "Manage Server" in await world.admin.click(controls, label)
    assert "Round 1 of 2" in card


async def test_a_server_has_one_event_at_a_time_and_others_their_own(world):
    other = world.person("Other", manage_guild=True)
    waiting = await other.slash("wordle-event", name="Second")
    await begin(world)
    assert "only one at a time" in await other.click(waiting, "Start")
    assert "only one at a time" in await other.slash("wordle-event", rounds=3)
    assert "only one" not in await other.slash("wordle-event")
    (elsewhere,) = world.second_server(world.bob)
    assert "no event yet" in await elsewhere.slash("event")


async def test_a_draft_gives_way_to_a_newer_one_and_expires(world):
    first = await world.admin.slash("wordle-event", pack=as_file("Onix"))
    second = await world.admin.slash("wordle-event", pack=as_file("Abra"))
    assert "made a newer one" in await world.admin.click(first, "Start")
    world.wait(DAY)
    await world.tick()
    assert "has expired" in await world.admin.click(second, "Start")
    assert await world.scalar("SELECT COUNT(*) FROM pack_words") == 0


async def test_ending_early_asks_first_and_keeps_what_was_won(world, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    card = await begin(world, POKEMON)
    word = await answer(world)
    await solve(world, world.alice, card, 2)
    board = await world.bob.click(card, "Play")
    controls = await world.admin.slash("wordle-event")
    assert "End the event now?" in await world.admin.click(controls, "End")
    assert "Play" in card.buttons
    await world.admin.click(controls, "End")
    assert "**Ended early, in round 1 of 3.**" in card
    assert word.upper() in card
    assert "Time ran out" in await world.bob.type(board, word)
    (finale,) = finales(world)
    assert "🥇 Alice · **5 points**\n1 round · 2 players" in finale
    unplayed = {"mew", "pichu", "charmander"} - {word}
    everything = sent(world) + repr(await world.contents()).lower() + caplog.text.lower()
    assert not any(each in everything for each in unplayed)
    assert "Round 1 of 7" in await begin(world)


async def test_an_event_needs_a_channel_where_the_bot_can_post(world):
    draft = await world.admin.slash("wordle-event")
    world.forbid(world.channel, embed_links=True)
    assert "Embed Links" in await world.admin.click(draft, "Start")
    world.forbid(world.channel)
    games = world.guild.create_text_channel("games")
    await world.admin.slash("wordle-admin", play_channel=games)
    assert f"<#{games.id}>" in await world.admin.slash("wordle-event")
    assert f"<#{games.id}>" in await world.admin.click(draft, "Start")
    card = await begin(world, host=world.admin.at(games))
    assert "Round 1 of 7" in await world.bob.click(await world.bob.slash("event"), "Play")
    assert "1 still playing" in card


async def test_the_card_and_the_finale_follow_a_move(world):
    old = await begin(world, rounds=1, every="3")
    there = world.admin.at(world.guild.create_text_channel("cup"))
    card = await there.click(await there.slash("wordle-event"), "Post the card here")
    assert old.id not in [post.id for post in world.posts()]
    await solve(world, world.alice.at(there.channel), card, 1)
    await next_round(world)
    assert "🥇 Alice" in card
    assert (len(finales(world)), len(finales(world, there.channel))) == (0, 1)


async def test_names_and_clues_stay_text(world):
    assert "other words" in await world.admin.slash("wordle-event", name="Nazi week")
    card = await begin(world, "Mew\t<@1> **a** [b](https://c.d)", name="@everyone *x*", every="3")
    board = await solve(world, world.alice, card, 1)
    for seen in (card, board):
        assert "\\@everyone \\*x\\*" in seen
        assert "Clue: \\<\\@1\\> \\*\\*a\\*\\* \\[b\\](https\\://c.d)" in seen
    share = await world.alice.click(board, "Share")
    await next_round(world)
    past = await world.bob.click(await world.bob.slash("event"), "Past winners")
    for seen in (share, past, *finales(world), await world.alice.slash("stats")):
        assert "\\@everyone \\*x\\*" in seen


async def test_an_event_is_in_its_own_language_and_its_card_in_the_servers(world):
    await world.admin.slash("wordle-admin", language="fr")
    card = await begin(world, "Größe", language="de")
    assert "6 lettres · Deutsch" in card
    await world.alice.click(card, "Play")
    assert "You won in 1" in await world.alice.guess("grösse")
    await world.admin.slash("wordle-admin", language="en")
    assert "6 letters · Deutsch" in card
