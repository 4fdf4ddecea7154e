"""The list, kept on the drive, of the files that a deploy put there."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from pocketfleet_tools.deploy.files import ENTRY, PACKAGE, Files

NAME = f"{PACKAGE}/deployed.txt"
# Listed files may be deleted, so a damaged list must not be able to name one outside lib/.
_LINE = re.compile(rf"([0-9a-f]{{16}}) ({re.escape(ENTRY)}|lib(?:/\w[\w.\- ]*)+)")


def digest(content: bytes) -> str:
    """Enough of a hash to tell whether a file was changed."""
    return hashlib.sha256(content).hexdigest()[:16]


def with_manifest(files: Files) -> Files:
    """The files in the order of writing: their list first, and `code.py` last."""
    names = sorted(files, key=lambda name: (name == ENTRY, name))
    listing = "".join(f"{digest(files[name])} {name}\n" for name in names)
    return {NAME: listing.encode()} | {name: files[name] for name in names}


def read(folder: Path) -> dict[str, str]:
    """The digest of each file that the last deploy wrote, by name."""
    path = folder / NAME
    return parse(path.read_bytes()) if path.is_file() else {}


def parse(listing: bytes) -> dict[str, str]:
    """The same, from the list's contents."""
    lines = listing.decode("utf-8", "replace").splitlines()
    return {entry[2]: entry[1] for line in lines if (entry := _LINE.fullmatch(line))}
