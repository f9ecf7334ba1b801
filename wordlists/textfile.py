"""Reading a text file the way people really save one."""

from pathlib import Path

MEGABYTE = 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


class FileError(Exception):
    """A file cannot be used. The message names it and the cause."""


def decode(data: bytes) -> str | None:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. None if it is not text."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None or "\0" in (text := str(decoded)):
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, *, max_megabytes: int) -> str:
    """The text of a file."""
    limit = max_megabytes * MEGABYTE
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise FileError(f"{path} is larger than the limit of {max_megabytes} MB.")
    if (text := decode(data)) is None:
        raise FileError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return text
