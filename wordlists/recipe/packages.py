"""Fetching the pinned source packages through their own package managers."""

import hashlib
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path


class RecipeError(Exception):
    """The lists cannot be rebuilt. The message says why."""


@dataclass(frozen=True)
class Package:
    """A source package: how to get it, what it must hash to and where its licence is."""

    name: str
    download: tuple[str, ...]
    sha256: str
    licence: str


SCOWL = Package(
    "scowl",
    ("apt-get", "download", "scowl=2020.12.07-2"),
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    "usr/share/doc/scowl/copyright",
)
WORDNET = Package(
    "wordnet-base",
    ("apt-get", "download", "wordnet-base=1:3.0-37"),
    "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    "usr/share/doc/wordnet-base/copyright",
)
WORD_LIST = Package(
    "word-list",
    ("npm", "pack", "word-list@4.1.0"),
    "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
    "package/license",
)
PACKAGES = (SCOWL, WORDNET, WORD_LIST)
TOOLS = ("apt-get", "dpkg-deb", "npm", "tar")


def require_tools() -> None:
    """Fail, before anything is downloaded, if a program the recipe runs is missing."""
    missing = [tool for tool in TOOLS if not shutil.which(tool)]
    if missing:
        raise RecipeError(
            f"Not installed: {', '.join(missing)}. The recipe needs Debian 12 with npm."
        )


def fetch(package: Package, folder: Path) -> None:
    """Download a package, check its SHA-256 sum and unpack it into a folder."""
    downloads = folder / "downloads" / package.name
    downloads.mkdir(parents=True)
    _run(package.download, downloads)
    archives = list(downloads.iterdir())
    if [hashlib.sha256(path.read_bytes()).hexdigest() for path in archives] != [package.sha256]:
        raise RecipeError(
            f"The download of {package.name} does not have the SHA-256 sum {package.sha256}."
        )
    archive = archives[0]
    if archive.suffix == ".deb":
        _run(("dpkg-deb", "-x", str(archive), "."), folder)
    else:
        _run(("tar", "-xzf", str(archive)), folder)


def _run(command: tuple[str, ...], folder: Path) -> None:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        hint = "\nTry `apt-get update` first." if command[0] == "apt-get" else ""
        raise RecipeError(f"`{' '.join(command)}` failed:\n{result.stderr.strip()}{hint}")
