"""The static site: the page, MicroPython, and the game with a back end for the browser."""

from __future__ import annotations

import hashlib
import json
import zlib
from pathlib import Path

from pocketfleet_tools.deploy.files import PACKAGE, Files, collect
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play.user_files import replace_file
from pocketfleet_tools.web.icon import icon
from pocketfleet_tools.web.runtime import runtime_files

PAGE, BACKEND = Path(__file__).with_name("page"), Path(__file__).with_name("backend")
INDEX, WORKER = "index.html", "service-worker.js"
_SIGNATURE = b'<meta name="generator" content="Pocket Fleet">'


def build() -> Files:
    """Every file of the site, in the order in which to publish them."""
    page = {path.name: path.read_bytes() for path in sorted(PAGE.glob("[a-z]*[a-z]"))}
    worker = page.pop(WORKER)
    site = {INDEX: page[INDEX]} | page | runtime_files()
    site["game.bin"] = _pack(drive())
    site |= {f"icon-{size}.png": icon(size) for size in (192, 512)}
    # A browser takes a changed worker as news of a new build, so it goes last, and names them all.
    digest = hashlib.sha256(b"".join([*site.values(), worker])).hexdigest()[:16]
    edition = json.dumps({"id": digest, "files": list(site)})
    site[WORKER] = f"const BUILD = {edition};\n".encode() + worker
    return site


def drive() -> Files:
    """What MicroPython finds on its file system."""
    files = {name: data for name, data in collect().items() if name.startswith(f"{PACKAGE}/")}
    for path in sorted(BACKEND.glob("[a-z]*.py")):
        files[f"lib/pocketfleet_tools/web/backend/{path.name}"] = path.read_bytes()
    files["lib/__future__.py"] = b"annotations = True\n"  # which CircuitPython has built in
    return files


def write(site: Files, folder: Path) -> None:
    """Put the site in a folder, replacing an earlier build but no file of anybody else's."""
    index = folder / INDEX
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_ours = index.is_file() and _SIGNATURE in index.read_bytes()
        taken = [name for name in site if (folder / name).exists()]
    except OSError as error:
        raise UserError(f"cannot write the site in {folder}: {error.strerror}") from error
    if taken and not is_ours:
        raise UserError(f"{folder / taken[0]} is not Pocket Fleet's; name an empty or new folder")
    for name, data in site.items():
        replace_file(folder / name, data)


def _pack(files: Files) -> bytes:
    """Deflated JSON, with a character for each byte of each file."""
    texts = {name: data.decode("latin-1") for name, data in files.items()}
    return zlib.compress(json.dumps(texts).encode(), 9)
