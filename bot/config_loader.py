"""Reading the settings from `config.toml` and the environment."""

import difflib
import os
import tomllib
from pathlib import Path
from typing import Any

from pydantic import SecretStr, ValidationError

from bot.config import Config, ConfigError
from storage.database import is_postgres
from wordlists.textfile import read_text

DEFAULT_FILE = Path("config.toml")
MAX_MEGABYTES = 1


def load(file: Path | None = None) -> Config:
    """Read a config file, by default `config.toml` if there is one, and the environment."""
    file = file or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)
    values = _read(file) if file else {}
    sources = {key: str(file) for key in values}
    if token := _token_from_environment():
        sources["token"], values["token"] = token
    try:
        config = Config(**values)
    except ValidationError as error:
        raise ConfigError(_explain(error, sources)) from None

    def resolve(path: str | Path) -> Path:
        return (file.parent if file else Path()) / os.path.expanduser(path)  # noqa: PTH111

    config.answers = config.answers and resolve(config.answers)
    config.guesses = config.guesses and resolve(config.guesses)
    if not is_postgres(location := config.database.get_secret_value()):
        config.database = SecretStr(str(resolve(location)))
    return config


def misspelt_variables() -> list[str]:
    """A warning for each variable that is nearly a setting. Others may be some other program's."""
    known = [key.upper() for key in Config.model_fields]
    typed = [name.removeprefix("WORDLE_") for name in os.environ if name.startswith("WORDLE_")]
    return [
        f"WORDLE_{name} is not a setting, and is ignored. Did you mean WORDLE_{near}?"
        for name in typed
        if name.upper() not in known
        for near in difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.7)
    ]


def _read(file: Path) -> dict[str, Any]:
    try:
        # Text pasted from a web page often has no-break spaces.
        table = tomllib.loads(read_text(file, max_megabytes=MAX_MEGABYTES).replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        raise ConfigError(
            f"{file} is not valid TOML: {error}. Text needs straight quotes, as in "
            """timezone = "Europe/Berlin", and a Windows path needs single ones: 'C:\\wordle.db'."""
        ) from None
    values = {key.strip().lower(): value for key, value in table.items()}
    for key in values:
        if key not in Config.model_fields:
            raise ConfigError(_unknown(key, values[key], file))
    return {key: value for key, value in values.items() if value != ""}


def _unknown(key: str, value: Any, file: Path) -> str:
    if isinstance(value, dict):
        return f"{file} has a section, [{key[:40]}]. Keys are flat, so remove that line."
    (nearest,) = difflib.get_close_matches(key[:40], list(Config.model_fields), n=1, cutoff=0)
    return f"{file} has an unknown key, {key[:40]!r}. Did you mean {nearest!r}?"


def _token_from_environment() -> tuple[str, str] | None:
    if token := os.environ.get("DISCORD_TOKEN", "").strip():
        return "DISCORD_TOKEN", token
    if file := os.environ.get("DISCORD_TOKEN_FILE", "").strip():
        return file, read_text(Path(file), max_megabytes=MAX_MEGABYTES)
    return None


def _explain(error: ValidationError, sources: dict[str, str]) -> str:
    """The first problem, without its value, which may be a secret."""
    problem = error.errors()[0]
    cause = problem["msg"].removeprefix("Value error, ").rstrip(".")
    cause += "" if cause.endswith("?") else "."
    if not problem["loc"]:
        return cause
    key = str(problem["loc"][0])
    variable = f"WORDLE_{key.upper()}"
    source = variable if os.environ.get(variable) else sources.get(key, "the environment")
    return f"Bad {key} in {source}: {cause}"
