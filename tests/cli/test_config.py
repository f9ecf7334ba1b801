"""Settings as people write them, and `wordle check`."""

import re
from pathlib import Path

import pytest

from bot.config import Config, ConfigError
from bot.config_loader import load
from storage.backends import sqlite_file
from tests.support.process import wordle
from wordlists.textfile import FileError

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"
CLEAN = 'token = "abc.def"\ntimezone = "Europe/Berlin"\nlog_level = "debug"\n'


@pytest.fixture
def read(tmp_path):
    def write_and_load(text, encoding="utf-8"):
        (tmp_path / "config.toml").write_bytes(text.encode(encoding))
        return load(tmp_path / "config.toml")

    return write_and_load


def test_the_example_holds_the_defaults_and_every_key(read, tmp_path):
    assert read(EXAMPLE.read_text()) == read("")
    uncommented = read(re.sub(r"(?m)^#(?=\w)", "", EXAMPLE.read_text()))
    assert uncommented.model_fields_set == set(Config.model_fields)
    assert uncommented.answers == tmp_path / "answers.txt"
    assert uncommented.database.get_secret_value() == str(tmp_path / "data" / "wordle.db")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace(" ", "\xa0"), "cp1252"),
        (CLEAN.replace("\n", "\r\n"), "utf-16"),
        ("\n\n  " + CLEAN.replace("\n", "  \n\n"), "utf-8"),
        ('TOKEN = "Bot abc.def "\nTimezone = "europe/berlin"\nlog_level = "DEBUG"', "utf-8"),
        (CLEAN.replace('"abc.def"', "'\"abc.def\"'"), "utf-8"),
    ],
)
def test_a_file_as_really_saved_means_the_same(read, text, encoding):
    assert read(text, encoding) == read(CLEAN)


def test_the_environment_overrides_the_file(read, monkeypatch, tmp_path):
    (tmp_path / "secret").write_text("from.file\r\n", "utf-16")
    for variable, value, token in (
        ("DISCORD_TOKEN_FILE", str(tmp_path / "secret"), "from.file"),
        ("DISCORD_TOKEN", " 'Bot from.discord' ", "from.discord"),
        ("WORDLE_TOKEN", "from.wordle", "from.wordle"),
    ):
        monkeypatch.setenv(variable, value)
        assert read(CLEAN).require_token() == token
    monkeypatch.setenv("WORDLE_TIMEZONE", "tokyo")
    monkeypatch.setenv("WORDLE_SHARD_IDS", "0, 1")
    monkeypatch.setenv("WORDLE_EXCLUDE_ANSWERS", "Crane, slate,")
    config = read(CLEAN + "shard_count = 2")
    assert config.exclude_answers == ["Crane", "slate"]
    assert (config.timezone, config.shard_ids) == ("Asia/Tokyo", [0, 1])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            'time_zone = "UTC"',
            "config.toml has an unknown key, 'time_zone'. Did you mean 'timezone'",
        ),
        ('[discord]\ntoken = "x"', "Keys are flat"),
        ("token = secret", "config.toml is not valid TOML.*line 1"),
        ('token = "secret token"', "Bad token in .*config.toml"),
        ('timezone = "Berlim"', "Bad timezone in .*Did you mean Europe/Berlin"),
        ("listen = 8080", "host:port"),
        ('log_level = "loud"', "'debug', 'info'"),
        ('database = "mysql://u:secret@h/d"', "postgresql:// URL"),
        ('database = "postgres//u:secret@h/d"', "postgresql:// URL"),
        ('api_url = "proxy"', "must be a URL"),
        ('language = "tlh"', "one of bg, ca, cs"),
        ('exclude_answers = ["cr4ne"]', "'cr4ne' is not a word"),
        ("shard_ids = [0]", "needs shard_count"),
        ("shard_count = 2\nshard_ids = [2]", "from 0 to 1"),
        ("shard_count = 2\nshard_ids = [0]", "an SQLite file serves only one process"),
        ("#" * 2_000_000, "larger than the limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_explained(read, text, told):
    with pytest.raises((ConfigError, FileError), match=told) as refused:
        read(text)
    assert (
        "secret" not in str(refused.value).replace("test_a_bad_file", "").split("config.toml")[-1]
    )


def test_check_hides_secrets_and_changes_nothing(tmp_path):
    (tmp_path / "config.toml").write_text(CLEAN + 'answers = "words.txt"\n')
    (tmp_path / "words.txt").write_text("stone\nParis\n")
    for database in ("will be created", "sound and up to date"):
        before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
        done = wordle("check", cwd=tmp_path, WORDLE_TIMZONE="Paris")
        assert done.returncode == 0
        for told in (
            "timezone = Europe/Berlin",
            "Kept 1 of the 2 words",
            "such as Paris",
            "mean WORDLE_TIMEZONE?",
            database,
        ):
            assert told in done.stdout
        assert "abc.def" not in done.stdout
        assert {p: p.is_file() and p.read_bytes() for p in tmp_path.rglob("*")} == before
        (tmp_path / "data").mkdir(exist_ok=True)
        sqlite_file.migrate(tmp_path / "data" / "wordle.db")


def test_check_hides_a_postgres_password(tmp_path, postgres_url):
    done = wordle("check", cwd=tmp_path, DISCORD_TOKEN="x", WORDLE_DATABASE=postgres_url)
    assert "database = postgresql://wordle:***@127.0.0.1" in done.stdout
    assert "will be created" in done.stdout


@pytest.mark.parametrize(
    "arguments",
    [["check", "--config", "absent.toml"], ["play", "--length", "3"], ["fly"], ["health"]],
)
def test_bad_usage_exits_2_without_a_traceback(tmp_path, arguments):
    done = wordle(*arguments, cwd=tmp_path)
    assert done.returncode == 2
    assert "Error: " in done.stderr
    assert "Traceback" not in done.stderr


def test_version(tmp_path):
    assert re.fullmatch(r"wordle \d+\.\d+\.\d+\n", wordle("--version", cwd=tmp_path).stdout)
