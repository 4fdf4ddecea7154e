"""The zip file that is unpacked and dragged onto a drive."""

from __future__ import annotations

import zipfile
import zlib
from pathlib import Path

from pocketfleet_tools.deploy import manifest, spare
from pocketfleet_tools.deploy.files import Files
from pocketfleet_tools.errors import UserError


def save(path: Path, files: Files) -> None:
    """Write the file, over an earlier one of ours that is unchanged but over nothing else."""
    if path.exists() and not _is_ours(path):
        raise UserError(f"{path} exists and is not a zip file of the game: choose another name")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr(spare.NAME, spare.BLANK)
        for name, content in manifest.with_manifest(files).items():
            bundle.writestr(name, content)


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as bundle:
            listed = manifest.parse(bundle.read(manifest.NAME))
            listed[spare.NAME] = manifest.digest(spare.BLANK)
            return all(
                name in listed and manifest.digest(bundle.read(name)) == listed[name]
                for name in bundle.namelist()
                if name != manifest.NAME
            )
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError):  # the last wants a password
        return False
