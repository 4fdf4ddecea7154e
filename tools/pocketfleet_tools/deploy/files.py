"""The files that a board needs, gathered from this installation with no network."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from board_sim import game_files
from pocketfleet_tools.deploy import spare, trim
from pocketfleet_tools.deploy.boards import LAYOUTS
from pocketfleet_tools.deploy.bytecode import Compiler, pinned_compiler
from pocketfleet_tools.deploy.condense import condense
from pocketfleet_tools.errors import UserError

Files = dict[str, bytes]  # contents by path on the drive, with forward slashes

ENTRY, SETTINGS = "code.py", "settings.toml"
PACKAGE = "lib/pocketfleet"
LIBRARIES = ("adafruit_displayio_ssd1306", "adafruit_displayio_sh1106")


def collect() -> Files:
    """The game, Adafruit's drivers and `code.py`, as source."""
    package = game_files.package_folder()
    files = {}
    for path in sorted(package.rglob("*")):
        inside = path.relative_to(package)
        litter = any(part == "__pycache__" or part.startswith(".") for part in inside.parts)
        if path.is_file() and not litter and not path.name.endswith(("~", ".pyi")):
            files[f"{PACKAGE}/{inside.as_posix()}"] = path.read_bytes()
    for name in LIBRARIES:
        # Found, not imported: importing a driver would start Blinka.
        spec = find_spec(name)
        if spec is None or spec.origin is None:
            raise UserError(f"Adafruit's {name} is not installed: install Pocket Fleet again")
        files[f"lib/{name}.py"] = Path(spec.origin).read_bytes()
    files[ENTRY] = game_files.code_py().read_bytes()
    return files


def condensed(files: Files) -> Files:
    """The same files, with the game's own modules made to need less heap."""
    ours = {
        _dotted(name): name for name in files if name.startswith(PACKAGE) and name.endswith(".py")
    }
    try:
        texts = condense({module: files[name] for module, name in ours.items()})
    except SyntaxError as error:
        place = f"{ours[error.filename or '']}: line {error.lineno}"
        raise UserError(f"{place}: SyntaxError: {error.msg}") from None
    return {
        name: content
        for name, content in (files | {ours[module]: texts[module] for module in ours}).items()
        # A folder is a package without an empty one, whose names would cost heap.
        if content.strip() or not name.endswith("__init__.py")
    }


def compiled(files: Files, compiler: Compiler | None) -> Files:
    """The same files condensed and, given a compiler, as bytecode. `code.py` stays as it is."""
    result = {}
    for name, content in condensed(files).items():
        if compiler and name.endswith(".py") and name != ENTRY:
            result[name.removesuffix(".py") + ".mpy"] = compiler(name.removeprefix("lib/"), content)
        else:
            result[name] = content
    return result


def _dotted(name: str) -> str:
    return name.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def import_names(files: Files) -> set[str]:
    """Every path, less its suffix, at which CircuitPython looks for one of these modules."""
    modules = {
        name.rpartition(".")[0]
        for name in files
        if name.startswith("lib/") and name.endswith((".py", ".mpy"))
    }
    packages = {module.removesuffix("/__init__") for module in modules}
    at_the_top = {module.split("/")[1] for module in modules}  # which is searched before lib/
    return modules | packages | at_the_top


def write_all(folder: Path, files: Files) -> None:
    """Put files in a scratch folder, without the care that a board needs."""
    for name, content in files.items():
        if name.endswith(".mpy"):  # source left from an earlier call would run in its place
            (folder / name).with_suffix(".py").unlink(missing_ok=True)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_game(
    folder: Path, *, source: bool = False, bytecode: bool = True, extra: Files | None = None
) -> Path:
    """Fill a scratch folder as `deploy [--source]` would, on a PC with or without a compiler.

    `extra` files are condensed along with the game's, so they can use its inner names.
    """
    compiler, files = pinned_compiler() if bytecode else None, collect() | (extra or {})
    if source:  # for a Pico
        size = LAYOUTS["raspberry_pi_pico"].drive_size
        files, _ = trim.for_drive(files, size, None, is_source=True)
    write_all(folder, files if source else compiled(files, compiler))
    (folder / spare.NAME).write_bytes(spare.BLANK)
    return folder
