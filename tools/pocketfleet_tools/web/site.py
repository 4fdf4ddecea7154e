"""The static site: the page, MicroPython, and the game with a back end for the browser."""

from __future__ import annotations

import hashlib
import json
import os
from pathlib import Path

import deflate

from pocketfleet_tools.deploy.files import PACKAGE, Files, collect
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.languages.catalogues import every_catalogue
from pocketfleet_tools.languages.compiling import compile_catalogue
from pocketfleet_tools.languages.for_page import page_words
from pocketfleet_tools.play.user_files import replace_file
from pocketfleet_tools.web.icon import icon
from pocketfleet_tools.web.relay_setting import with_relay
from pocketfleet_tools.web.runtime import qr_files, runtime_files

PAGE, BACKEND = Path(__file__).with_name("page"), Path(__file__).with_name("backend")
INDEX, WORKER = "index.html", "service-worker.js"
_EDITION_STARTS, _EDITION_ENDS = b"const BUILD = ", b";\n"
_DEVICE_MODULES = ("profiles", "spare")
_MOST_BYTES = 2_000_000  # more than the whole site


def build(relay: str | None = None, language: str | None = None) -> Files:
    """Every file of the site, in the order in which to publish them. `relay` is for Invite."""
    page = {path.name: path.read_bytes() for path in sorted(PAGE.glob("[a-z]*[a-z]"))}
    worker = page.pop(WORKER)
    site = {INDEX: page[INDEX]} | page | runtime_files()
    if relay is not None:
        site |= {INDEX: with_relay(site[INDEX], relay)} | qr_files()
    site["game.bin"] = _pack(drive())
    site |= _languages(language)
    site |= {f"icon-{size}.png": icon(size) for size in (192, 512)}
    # A browser takes a changed worker as news of a new build, so it goes last, and names them all.
    parts = site | {WORKER: worker}
    edition = {
        "id": _digest(*parts.values()),
        "files": list(site),
        "digests": {name: _digest(data) for name, data in parts.items()},
    }
    site[WORKER] = _EDITION_STARTS + json.dumps(edition).encode() + _EDITION_ENDS + worker
    return site


def _languages(preset: str | None) -> Files:
    """The page's words, in a file for each language, and a module that says which there are."""
    words = {code: page_words(catalogue) for code, catalogue in every_catalogue().items()}
    facts = {"CODES": ["en", *words], "PRESET": preset}
    module = "".join(f"export const {name} = {json.dumps(fact)};\n" for name, fact in facts.items())
    return {"languages.js": module.encode()} | {f"words-{code}.bin": words[code] for code in words}


def drive() -> Files:
    """What MicroPython finds on its file system."""
    files = {name: data for name, data in collect().items() if name.startswith(f"{PACKAGE}/")}
    for name in [name for name in files if name.startswith(f"{PACKAGE}/device/")]:
        if Path(name).stem not in _DEVICE_MODULES:  # the back end stands in for the rest
            del files[name]
    for code, catalogue in every_catalogue().items():
        files[f"{PACKAGE}/assets/words/{code}.bin"] = compile_catalogue(catalogue, is_spoken=True)
    for path in sorted(BACKEND.rglob("[a-z]*.py")):
        inside = path.relative_to(BACKEND).as_posix()
        files[f"lib/pocketfleet_tools/web/backend/{inside}"] = path.read_bytes()
    files["lib/__future__.py"] = b"annotations = True\n"  # which CircuitPython has built in
    return files


def write(site: Files, folder: Path) -> None:
    """Put the site in a folder, replacing only files that are just as a build wrote them."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        ours = _unchanged_since_built(folder)
        taken = [
            name
            for name, data in site.items()
            if os.path.lexists(folder / name) and name not in ours and _read(folder / name) != data
        ]
    except OSError as error:
        raise UserError(f"cannot write the site in {folder}: {error.strerror}") from error
    if taken:
        raise UserError(
            f"{folder / taken[0]} is not Pocket Fleet's, or its build has been changed; "
            "move it away, or name a new folder"
        )
    for name, data in site.items():
        replace_file(folder / name, data)


def _unchanged_since_built(folder: Path) -> list[str]:
    """The files that the folder's worker vouches for: as a whole build, or else one by one."""
    heading, _, worker = _read(folder / WORKER).partition(_EDITION_ENDS)
    try:
        edition = json.loads(heading.removeprefix(_EDITION_STARTS))
        parts = {name: _read(folder / Path(name).name) for name in edition["files"]}
        parts[WORKER] = worker
        if _digest(*parts.values()) == edition["id"]:
            return list(parts)
        return [name for name, data in parts.items() if _digest(data) == edition["digests"][name]]
    except (ValueError, KeyError, TypeError):
        return []


def _read(path: Path) -> bytes:
    """Nothing, unless it is a plain file that a build could have written."""
    is_plain = path.is_file() and not path.is_symlink()
    return path.read_bytes() if is_plain and path.stat().st_size < _MOST_BYTES else b""


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def _pack(files: Files) -> bytes:
    """Deflated: a line of JSON with each file's length, and then their bytes."""
    # Each module of a layout goes beside its twin, with which it has much in common.
    files = dict(sorted(files.items(), key=lambda file: file[0].replace("colour_layout", "layout")))
    lengths = json.dumps({name: len(data) for name, data in files.items()})
    whole = b"".join([lengths.encode(), b"\n", *files.values()])
    return bytes(deflate.zlib_compress(whole, 12))  # zlib's format, a twentieth smaller
