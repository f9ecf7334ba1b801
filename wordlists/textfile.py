"""Reading a text file the way people really save one."""

import codecs
from pathlib import Path

_MEGABYTE = 1024 * 1024


class FileError(Exception):
    """A file cannot be used. The message names it and the cause."""


def read_text(path: Path, *, max_megabytes: int) -> str:
    """The text of a UTF-8, UTF-16 or Windows-1252 file, with or without a byte-order mark."""
    limit = max_megabytes * _MEGABYTE
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise FileError(f"{path} is larger than the limit of {max_megabytes} MB.")
    text = _decode(data)
    if "\0" in text:
        raise FileError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
