"""A handheld's own `import`, `open` and `print`. It imports its firmware and its `lib`, no more."""

from __future__ import annotations
import __future__

import builtins
import errno
import io
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import IO, Any

from board_sim.chip import Chip
from board_sim.firmware.drive import SPARE_PATH, Drive
from board_sim.game_files import package_folder

LIBRARIES = ("adafruit_displayio_ssd1306", "adafruit_displayio_sh1106", "neopixel")
# Loading bytecode on an emulated RP2040: a straight line fitted to the imports of 3,000 lines.
LOAD_MS_PER_MODULE, LOAD_MS_PER_LINE = 2.2, 0.06

BuiltIn = Callable[[str], ModuleType | None]


class Importer:
    """One run of a program. `modules` is its `sys.modules`."""

    def __init__(
        self,
        chip: Chip,
        modules: dict[str, ModuleType],
        built_in: BuiltIn,
        lib: Path | None,
        settings: str,
        drive: Drive,
    ) -> None:
        self._drive = drive
        self._chip = chip
        self._modules = modules
        self._built_in = cache(built_in)
        self._lib = lib
        self._settings = settings
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "open": self._open,
            "print": self._print,
        }

    def run_main(self, path: Path) -> None:
        """Run a file as `__main__`."""
        self._execute(ModuleType("__main__"), path)

    def _open(self, path: str, mode: str = "r") -> IO[Any]:
        if path == SPARE_PATH:
            return self._drive.open(path, mode)
        if set(mode) & set("wax+"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if path.lstrip("/") != "settings.toml":
            return open(path, mode, encoding=None if "b" in mode else "utf-8")
        if not self._settings:
            raise OSError(errno.ENOENT, "No such file/directory")
        return io.BytesIO(self._settings.encode()) if "b" in mode else io.StringIO(self._settings)

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: object = None) -> None:
        if self._chip.powered:
            self._chip.parts.console.write(sep.join(map(str, values)) + end)

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            package = (globals or {}).get("__package__")
            if not package:
                raise ImportError("can't perform relative import")
            name = f"{package.rsplit('.', level - 1)[0]}.{name}".rstrip(".")
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        for item in fromlist:
            if item == "*" or hasattr(module, item):
                continue
            # Left to itself, Python would go on to look in the PC's own `sys.modules`.
            if self._find(f"{name}.{item}") is None:
                raise ImportError(f"can't import name {item}")
            setattr(module, item, self._load(f"{name}.{item}"))
        return module

    def _load(self, name: str) -> ModuleType:
        module = self._modules.get(name) or self._built_in(name)
        if module is not None:
            return module
        parent_name, _, child = name.rpartition(".")
        parent = self._load(parent_name) if parent_name else None
        if name in self._modules:  # Its package has just imported it.
            return self._modules[name]
        path = self._find(name)
        if path is None:
            raise ImportError(f"no module named '{name}'")
        module = self._modules[name] = ModuleType(name)
        module.__package__ = name if path.name == "__init__.py" else parent_name
        try:
            self._execute(module, path)
        except BaseException:
            self._modules.pop(name, None)
            raise
        if parent is not None:
            setattr(parent, child, module)
        return module

    def _find(self, name: str) -> Path | None:
        if name in LIBRARIES:
            return _library_file(name)
        steps = name.split(".")
        if self._lib is None and steps[0] != "pocketfleet":
            return None
        stem = (self._lib or _game_lib()).joinpath(*steps)
        moved = getattr(self._modules.get(name.rpartition(".")[0]), "__path__", None)
        stem = Path(moved, steps[-1]) if moved and Path(moved).is_absolute() else stem
        candidates = (stem.with_suffix(".py"), stem / "__init__.py")
        return next((path for path in candidates if path.is_file()), None)

    def _execute(self, module: ModuleType, path: Path) -> None:
        status = path.stat()
        code, lines = _compile(path, status.st_mtime_ns, status.st_size)
        self._chip.spend(LOAD_MS_PER_MODULE + lines * LOAD_MS_PER_LINE)
        vars(module).update(__file__=path.as_posix(), __builtins__=self._builtins)
        exec(code, vars(module))


@lru_cache(maxsize=1024)
def _compile(path: Path, *_version: int) -> tuple[CodeType, int]:
    source = path.read_bytes()
    # CircuitPython never evaluates annotations, and Adafruit's libraries count on that.
    flags = __future__.annotations.compiler_flag
    return compile(source, str(path), "exec", flags, dont_inherit=True), source.count(b"\n")


@cache
def _game_lib() -> Path:
    return package_folder().parent


@cache
def _library_file(name: str) -> Path | None:
    spec = find_spec(name)
    return Path(spec.origin) if spec and spec.origin else None
