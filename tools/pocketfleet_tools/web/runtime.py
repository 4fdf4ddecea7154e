"""MicroPython's own WebAssembly build: pinned, checked against its hash, and fetched once."""

from __future__ import annotations

import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from pocketfleet_tools.chip.firmware import cache_folder
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play.user_files import replace_file

PACKAGE, VERSION = "@micropython/micropython-webassembly-pyscript", "1.27.0"
SHA256 = "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af"
PUBLIC_REGISTRY = "https://registry.npmjs.org"
# By their names on the site. Some hosts give a .mjs file a type that browsers will not run.
_MEMBERS = {
    "micropython.js": "package/micropython.mjs",
    "micropython.wasm": "package/micropython.wasm",
}
_MOST_BYTES = 1_000_000  # over four times its size
_PATIENCE_SECONDS = 30


def runtime_files() -> dict[str, bytes]:
    """The interpreter and its loader, by their names on the site."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(_tarball())) as archive:
        for name, member in _MEMBERS.items():
            file = archive.extractfile(member)
            assert file
            files[name] = file.read()
    return files


def _tarball() -> bytes:
    kept = cache_folder() / f"micropython-{VERSION}.tgz"
    npm = shutil.which("npm")
    try:
        if kept.is_file() and _is_pinned(tarball := kept.read_bytes()):
            return tarball
        tarball = _fetch_with_npm(npm) if npm else _fetch_from_public_registry()
        kept.parent.mkdir(parents=True, exist_ok=True)
    except (OSError, HTTPException) as error:
        raise UserError(f"cannot get {PACKAGE} {VERSION}: {error}") from error
    if not _is_pinned(tarball):
        raise UserError(f"{PACKAGE} {VERSION} came with the wrong SHA-256, so it was not used")
    replace_file(kept, tarball)
    return tarball


def _is_pinned(tarball: bytes) -> bool:
    return hashlib.sha256(tarball).hexdigest() == SHA256


def _fetch_with_npm(npm: str) -> bytes:
    """npm knows the user's registry, proxy and login."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--ignore-scripts", "--pack-destination", scratch]
        done = subprocess.run(
            [*command, f"{PACKAGE}@{VERSION}"], capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise OSError("; ".join(done.stderr.strip().splitlines()[:2]))
        return next(Path(scratch).iterdir()).read_bytes()


def _fetch_from_public_registry() -> bytes:
    url = f"{PUBLIC_REGISTRY}/{PACKAGE}/-/{PACKAGE.partition('/')[2]}-{VERSION}.tgz"
    with urlopen(url, timeout=_PATIENCE_SECONDS) as response:
        return bytes(response.read(_MOST_BYTES))
