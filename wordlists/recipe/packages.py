"""Fetching the pinned source packages through their own package managers."""

import hashlib
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

TOOLS = ("apt-get", "dpkg-deb", "hunspell", "npm", "tar")


class RecipeError(Exception):
    """The lists cannot be rebuilt. The message says why."""


@dataclass(frozen=True)
class Package:
    """A source package: how to get it, what it must hash to and where its licence is."""

    name: str
    download: tuple[str, ...]
    sha256: str
    licence: str
    licence_part: str = ""

    def notice(self, root: Path) -> bytes:
        """The licence. Of one that covers many dictionaries, only the paragraph on this one."""
        text = (root / self.name / self.licence).read_bytes()
        if not self.licence_part:
            return text
        start = text.index(f"Files: {self.licence_part}\n".encode())
        return re.split(rb"\n(?=\n|Files: )", text[start:])[0] + b"\n"


def debian(name: str, version: str, sha256: str, licence_part: str = "") -> Package:
    """A package of Debian 12."""
    download = ("apt-get", "download", f"{name}={version}")
    return Package(name, download, sha256, f"usr/share/doc/{name}/copyright", licence_part)


def npm(name: str, version: str, sha256: str) -> Package:
    """A package of npm."""
    return Package(name, ("npm", "pack", f"{name}@{version}"), sha256, "package/license")


def require_tools() -> None:
    """Fail, before anything is downloaded, if a program the recipe runs is missing."""
    missing = [tool for tool in TOOLS if not shutil.which(tool)]
    if missing:
        raise RecipeError(
            f"Not installed: {', '.join(missing)}. Use Debian 12 with hunspell and npm."
        )


def fetch(package: Package, root: Path) -> None:
    """Download a package, check its SHA-256 sum and unpack it into a folder of its name."""
    downloads = root / "downloads" / package.name
    downloads.mkdir(parents=True)
    _run(package.download, downloads)
    archives = list(downloads.iterdir())
    if [hashlib.sha256(path.read_bytes()).hexdigest() for path in archives] != [package.sha256]:
        raise RecipeError(
            f"The download of {package.name} does not have the SHA-256 sum {package.sha256}."
        )
    archive, folder = archives[0], root / package.name
    folder.mkdir()
    if archive.suffix == ".deb":
        _run(("dpkg-deb", "-x", str(archive), "."), folder)
    else:
        _run(("tar", "-xzf", str(archive)), folder)


def _run(command: tuple[str, ...], folder: Path) -> None:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        hint = "\nTry `apt-get update` first." if command[0] == "apt-get" else ""
        raise RecipeError(f"`{' '.join(command)}` failed:\n{result.stderr.strip()}{hint}")
