"""The `wordle` command. Each subcommand imports what it needs, so the games never load Discord."""

import os
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from engine.variants import Variant
from engine.words import Refusal
from locales import using
from storage.database import Unusable
from wordlists.languages import ENGLISH, FOLDERS
from wordlists.library import Library
from wordlists.textfile import FileError

app = typer.Typer(
    help="A self-hosted Wordle bot for Discord, and the same game in a terminal or a window.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

ConfigFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Settings. Default: config.toml, if it exists.")
]
Answers = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own answers.")]
Guesses = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own valid guesses.")]
Length = Annotated[int | None, typer.Option(metavar="N", help="Letters in the word, 4 to 8.")]
LanguageCode = Annotated[str, typer.Option(metavar="CODE", help=f"One of {', '.join(FOLDERS)}.")]
Hard = Annotated[bool, typer.Option("--hard", help="Every revealed clue must be used.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"wordle {metadata.version('wordle-bot')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help="Print the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


@app.command()
def run(config: ConfigFile = None) -> None:
    """Run the bot."""
    from cli import operate

    operate.run(config)


@app.command()
def check(
    config: ConfigFile = None,
    channel: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Also try the bot's requests in this channel of Discord."),
    ] = None,
) -> None:
    """Check the settings, word lists and database."""
    from cli import operate

    operate.check(config, channel)


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: any.")] = None,
    language: LanguageCode = ENGLISH,
    dm: Annotated[bool, typer.Option("--dm", help="Open a DM, to play by typing.")] = False,
) -> None:
    """Try the bot in a browser, with no token."""
    _require("simcord", "demo")
    from cli.demo import serving

    serving.run(port, Library(None, None, language.lower()), dm)


@app.command()
def play(
    answers: Answers = None,
    guesses: Guesses = None,
    length: Length = None,
    hard: Hard = False,
    language: LanguageCode = ENGLISH,
    variant: Annotated[
        Variant | None,
        typer.Option(case_sensitive=False, help="Two or four words at once, or an adversary."),
    ] = None,
) -> None:
    """Play in this terminal."""
    from cli import terminal

    library = Library(answers, guesses, language.lower())
    with using(library.language.code):
        terminal.play(library.for_new_game(length), library.language, hard, variant)


@app.command()
def window(
    answers: Answers = None,
    guesses: Guesses = None,
    length: Length = None,
    hard: Hard = False,
    contrast: Annotated[bool, typer.Option("--contrast", help="Use orange and blue.")] = False,
    language: LanguageCode = ENGLISH,
) -> None:
    """Play in a window."""
    _require("pygame", "window")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from cli.window import loop

    library = Library(answers, guesses, language.lower())
    with using(library.language.code):
        loop.play(library.for_new_game(length), library.language, hard, contrast)


@app.command()
def backup(
    target: Annotated[str, typer.Argument(help="A new file, or a folder/ for a dated file.")],
    keep: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Keep the folder's last N dated backups.")
    ] = None,
    config: ConfigFile = None,
) -> None:
    """Copy the database, even while the bot runs."""
    from cli import operate

    operate.backup(target, keep, config)


@app.command()
def restore(file: Path, config: ConfigFile = None) -> None:
    """Replace the database with the backup FILE."""
    from cli import operate

    operate.restore(file, config)


@app.command()
def copy_database(source: str, target: str) -> None:
    """Copy an SQLite file to an empty PostgreSQL database."""
    from cli import operate

    operate.copy_database(source, target)


@app.command()
def health(config: ConfigFile = None) -> None:
    """Exit 0 if the running bot is healthy, and 1 if not."""
    from cli import operate

    operate.health(config)


def main() -> None:
    """Run the command. What a user can put right gets one message and exit status 2."""
    try:
        app()
    except (FileError, Refusal, Unusable) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)


def _require(module: str, extra: str) -> None:
    if not find_spec(module):
        raise Refusal(
            f'This needs the {extra} extra. In the project\'s folder, run: pip install ".[{extra}]"'
        )
