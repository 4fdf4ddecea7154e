"""The files that a board needs, gathered from this installation with no network."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from board_sim import game_files
from pocketfleet_tools.deploy.bytecode import Compiler, pinned_compiler
from pocketfleet_tools.deploy.condense import condense
from pocketfleet_tools.errors import UserError

Files = dict[str, bytes]  # contents by path on the drive, with forward slashes

ENTRY, SETTINGS = "code.py", "settings.toml"
PACKAGE = "lib/pocketfleet"
LIBRARIES = ("adafruit_displayio_ssd1306", "adafruit_displayio_sh1106", "neopixel")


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


def compiled(files: Files, compiler: Compiler | None) -> Files:
    """The same files with each module as bytecode, given a compiler. `code.py` stays source."""
    if not compiler:
        return files
    ours = {
        _dotted(name): name for name in files if name.startswith(PACKAGE) and name.endswith(".py")
    }
    try:
        condensed = condense({module: files[name] for module, name in ours.items()})
    except SyntaxError as error:
        place = f"{ours[error.filename or '']}: line {error.lineno}"
        raise UserError(f"{place}: SyntaxError: {error.msg}") from None
    result = {}
    for name, content in (files | {ours[module]: condensed[module] for module in ours}).items():
        if name.endswith("__init__.py") and not content.strip():
            continue  # a folder is a package without it, and its names would cost heap
        if name.endswith(".py") and name != ENTRY:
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


def write_game(folder: Path, *, source: bool = False) -> Path:
    """Fill a scratch folder as `deploy` would, and return it."""
    write_all(folder, compiled(collect(), None if source else pinned_compiler()))
    return folder
