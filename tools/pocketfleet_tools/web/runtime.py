"""MicroPython for WebAssembly, and a QR encoder: pinned, checked by hash, and fetched once."""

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
_QR = ("uqr", "0.1.3", "5636ef70bfb9f2685d885a4c0fbfe53fec9d6e8346361bd3f149146f1a9ec1af")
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
    return package_files("micropython", PACKAGE, VERSION, SHA256, _MEMBERS)


def qr_files() -> dict[str, bytes]:
    """The encoder, which only a site with a relay needs."""
    return package_files("uqr", *_QR, {"qr.js": "package/dist/index.mjs"})


def package_files(
    name: str, package: str, version: str, sha256: str, members: dict[str, str]
) -> dict[str, bytes]:
    """Some members of an npm package, which is kept under a name."""
    files, tarball = {}, _tarball(name, package, version, sha256)
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for wanted, member in members.items():
            file = archive.extractfile(member)
            assert file
            files[wanted] = file.read()
    return files


def _tarball(name: str, package: str, version: str, sha256: str) -> bytes:
    kept = cache_folder() / f"{name}-{version}.tgz"
    npm = shutil.which("npm")
    try:
        if kept.is_file() and _hash(tarball := kept.read_bytes()) == sha256:
            return tarball
        tarball = (
            _fetch_with_npm(npm, package, version)
            if npm
            else _fetch_from_public_registry(package, version)
        )
        kept.parent.mkdir(parents=True, exist_ok=True)
    except (OSError, HTTPException) as error:
        raise UserError(f"cannot get {package} {version}: {error}") from error
    if _hash(tarball) != sha256:
        raise UserError(f"{package} {version} came with the wrong SHA-256, so it was not used")
    replace_file(kept, tarball)
    return tarball


def _hash(tarball: bytes) -> str:
    return hashlib.sha256(tarball).hexdigest()


def _fetch_with_npm(npm: str, package: str, version: str) -> bytes:
    """npm knows the user's registry, proxy and login."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--ignore-scripts", "--pack-destination", scratch]
        done = subprocess.run(
            [*command, f"{package}@{version}"], capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise OSError("; ".join(done.stderr.strip().splitlines()[:2]))
        return next(Path(scratch).iterdir()).read_bytes()


def _fetch_from_public_registry(package: str, version: str) -> bytes:
    url = f"{PUBLIC_REGISTRY}/{package}/-/{package.rpartition('/')[2]}-{version}.tgz"
    with urlopen(url, timeout=_PATIENCE_SECONDS) as response:
        return bytes(response.read(_MOST_BYTES))
