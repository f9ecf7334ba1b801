"""The settings of an installation, and what makes each one valid."""

import re
import time
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.account.service.zones import find_zone
from engine.words import JOINED, Refusal, tidy
from storage.database import is_postgres
from wordlists import languages

HOW_TO_GET_A_TOKEN = (
    "Open https://discord.com/developers/applications, choose or create your application, "
    "press Reset Token on its Bot page, and put the token in DISCORD_TOKEN or in config.toml."
)


class ConfigError(Refusal):
    """The settings cannot be used. The message names the setting and the cause."""


class Address(NamedTuple):
    """Where to listen."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Config(BaseSettings):
    """Every setting. Build one with `config_loader.load`."""

    model_config = SettingsConfigDict(env_prefix="WORDLE_", env_ignore_empty=True)

    token: SecretStr | None = None
    database: SecretStr = SecretStr("data/wordle.db")
    timezone: str = "UTC"
    language: str = languages.ENGLISH
    answers: Path | None = None
    guesses: Path | None = None
    exclude_answers: Annotated[list[str], NoDecode] = Field(default_factory=list)
    listen: Annotated[Address | None, NoDecode] = None
    log_level: Literal["debug", "info", "warning", "error", "critical"] = "info"
    api_url: str | None = None
    gateway_url: str | None = None
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings

    def require_token(self) -> str:
        """The token, or a message on how to get one."""
        if not self.token:
            raise ConfigError(f"No Discord token is set. {HOW_TO_GET_A_TOKEN}")
        return self.token.get_secret_value()

    def describe(self) -> dict[str, str]:
        """The settings in effect, with secrets hidden."""
        unset = {"token": "not set", "listen": "off", "answers": "shipped", "guesses": "shipped"}
        shown = {
            key: unset.get(key, "automatic") if value is None else _without_secrets(str(value))
            for key, value in self
        }
        return shown | {"database": _without_secrets(self.database.get_secret_value())}

    @field_validator("token", mode="before")
    @classmethod
    def _unwrap_token(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        wrapping = " \t\r\n\"'“”‘’`\ufeff\u200b"
        token = re.sub(r"(?i)^bot\s+", "", value.strip(wrapping)).strip(wrapping)
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("a token has no spaces, line breaks or accents; copy it again")
        return token or None

    @field_validator("database", "answers", "guesses", "api_url", "gateway_url", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        if isinstance(value, str) and "\0" in value:
            raise ValueError("it holds a null character")
        return value.strip() if isinstance(value, str) else value

    @field_validator("log_level", "language", mode="before")
    @classmethod
    def _lower(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("database")
    @classmethod
    def _path_or_postgres(cls, value: SecretStr) -> SecretStr:
        location = value.get_secret_value()
        # A mistyped URL must not become a new file, with a password in its name.
        like_a_server = re.search(r"(?i)://|:.*@|password=|^postgres(ql)?:", location)
        if not location or (like_a_server and not is_postgres(location)):
            raise ValueError("it must be the path of a file, or a postgresql:// URL")
        return value

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, value: str) -> str:
        try:
            return find_zone(value, time.time())
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    @field_validator("language")
    @classmethod
    def _known_language(cls, value: str) -> str:
        if value not in languages.FOLDERS:
            raise ValueError(f"it must be one of {', '.join(languages.FOLDERS)}")
        return value

    @field_validator("exclude_answers")
    @classmethod
    def _words(cls, value: list[str]) -> list[str]:
        words = [tidy(word) for word in value if word.strip()]
        if odd := [word for word in words if not JOINED.fullmatch(word)]:
            raise ValueError(f"{odd[0][:20]!r} is not a word")
        return words

    @field_validator("listen", mode="before")
    @classmethod
    def _address(cls, value: Any) -> Address | None:
        text = str(value).strip().lower()
        if text in ("none", "off", "false"):
            return None
        found = re.fullmatch(r"\[?([\w.:-]*)\]?:(\d{1,5})", text, re.ASCII)
        if not found or not 0 < int(found[2]) < 65536:
            raise ValueError('it must be host:port, such as "127.0.0.1:8080", or "off"')
        return Address(found[1] or "0.0.0.0", int(found[2]))

    @field_validator("api_url", "gateway_url")
    @classmethod
    def _url(cls, value: str | None) -> str | None:
        if value and not re.fullmatch(r"(https?|wss?)://[^\s/]+\S*", value):
            raise ValueError("it must be a URL that begins with http://, https://, ws:// or wss://")
        return value.rstrip("/") if value else None

    @field_validator("shard_ids", "exclude_answers", mode="before")
    @classmethod
    def _list(cls, value: Any) -> Any:
        if isinstance(value, str | int):
            return re.findall(r"[^\s,;\[\]]+", str(value))
        return value

    @model_validator(mode="after")
    def _whole_shards(self) -> Self:
        ids, count = self.shard_ids, self.shard_count
        if ids is None:
            return self
        if not count:
            raise ValueError("shard_ids needs shard_count, the total across all processes")
        if not ids or len(set(ids)) < len(ids) or not all(0 <= shard < count for shard in ids):
            raise ValueError(f"shard_ids must be different numbers from 0 to {count - 1}")
        if len(ids) < count and not is_postgres(self.database.get_secret_value()):
            raise ValueError(
                "shard_ids leaves some shards to other processes, but an SQLite file serves only "
                "one process, so their players would be split. Use PostgreSQL, or run every shard"
            )
        return self


def _without_secrets(text: str) -> str:
    if "://" not in text:
        return text
    return re.sub(r"(?i)(password=)[^&]*", r"\1***", re.sub(r"(://[^:/@]*:).*@", r"\1***@", text))
