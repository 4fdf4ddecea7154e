"""Which modules are built in, and what is in each. Any other import fails, as on the chip."""

from __future__ import annotations

import hashlib
import random
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from importlib import import_module
from os import listdir
from types import ModuleType, SimpleNamespace
from typing import NoReturn

from greenlet import getcurrent

from board_sim.boards import GPIO_COUNT
from board_sim.chip import Chip, Pin, Reload, Reset, owe
from board_sim.firmware import bitmaptools, buses, display, keys, pins, sound, timing
from board_sim.firmware.bitmap import Bitmap
from board_sim.firmware.blinka import displayio
from board_sim.firmware.drive import Drive
from board_sim.firmware.settings import look_up
from board_sim.firmware.tracebacks import format_exception
from board_sim.flash import Flash

FREE_HEAP = 162 * 1024  # A Pico's at the start. Only the emulated chip models the heap.
COLLECT_MS = 1.0
Contents = dict[str, object]
Uname = namedtuple("Uname", "sysname nodename release version machine")

# The PC's own modules, cut down to the names that CircuitPython's have.
_BORROWED = {
    "__future__": "annotations",
    "adafruit_pixelbuf": "PixelBuf",
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EAGAIN EEXIST EINVAL EIO ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS ETIMEDOUT",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
}


def _pick(source: object, names: str) -> Contents:
    return {name: getattr(source, name) for name in names.split()}


_SIMULATED: dict[str, Contents] = {
    "analogio": _pick(pins, "AnalogIn"),
    "audiobusio": _pick(sound, "I2SOut"),
    "audiocore": _pick(sound, "RawSample"),
    "audiopwmio": _pick(sound, "PWMAudioOut"),
    "bitmaptools": _pick(bitmaptools, "blit draw_line fill_region"),
    "busdisplay": _pick(display, "BusDisplay"),
    "busio": _pick(buses, "I2C SPI UART"),
    "digitalio": _pick(pins, "DigitalInOut Direction Pull"),
    "displayio": _pick(displayio, "Group Palette TileGrid")
    | {"Bitmap": Bitmap, "release_displays": display.release_displays},
    "fourwire": _pick(display, "FourWire"),
    "i2cdisplaybus": _pick(display, "I2CDisplayBus"),
    "keypad": _pick(keys, "Event EventQueue Keys"),
    "micropython": {"const": lambda value: value},
    "neopixel_write": _pick(pins, "neopixel_write"),
    "pwmio": _pick(pins, "PWMOut"),
    "rp2pio": _pick(sound, "StateMachine"),
    "time": _pick(timing, "monotonic monotonic_ns sleep"),
}


class Firmware:
    """Makes the built-in modules for one run of a program."""

    def __init__(
        self,
        chip: Chip,
        nvm: Flash,
        drive: Drive,
        settings: str,
        modules: dict[str, ModuleType],
        serial: str,
    ) -> None:
        self._chip = chip
        self._nvm = nvm
        self._drive = drive
        self._settings = settings
        self._modules = modules
        self._serial = serial
        self._machine = f"{chip.board.name} with {chip.board.mcu}"
        self._release = ".".join(map(str, chip.version))

    def module(self, name: str) -> ModuleType | None:
        """A new module of this name, or None if there is no such thing."""
        own: dict[str, Callable[[], Contents]] = {
            "board": self._board,
            "gc": self._gc,
            "hashlib": lambda: {"new": self._new_hash},
            "microcontroller": self._microcontroller,
            "os": self._os,
            "random": self._random,
            "storage": lambda: {"remount": self._drive.remount},
            "supervisor": self._supervisor,
            "sys": self._sys,
            "traceback": self._traceback,
            "usb_cdc": lambda: {"console": self._chip.parts.usb, "data": None},
        }
        if name in own:
            contents = own[name]()
        elif name in _SIMULATED:
            contents = _SIMULATED[name]
        elif name in _BORROWED:
            contents = _pick(import_module(name), _BORROWED[name])
        else:
            return None
        module = ModuleType(name)
        vars(module).update(contents)
        return module

    def _board(self) -> Contents:
        chip = self._chip
        contents: Contents = {name: chip.pins[gpio] for name, gpio in chip.board.pins.items()}
        contents["board_id"] = chip.board_id
        contents["POINTER"] = chip.parts.pointer
        if chip.board.i2c:
            scl, sda = (chip.pins[gpio] for gpio in chip.board.i2c)
            contents["STEMMA_I2C"] = cache(lambda: buses.I2C(scl, sda))
            if "SDA" in contents:
                contents["I2C"] = contents["STEMMA_I2C"]
        if chip.board.has_display:
            contents["DISPLAY"] = chip.display
        return contents

    def _gc(self) -> Contents:
        run = getcurrent()

        def collect() -> None:
            # The PC closes an ended run's generators whenever it likes, and they may call this.
            if getcurrent() is run:
                owe(COLLECT_MS)

        return {"collect": collect, "mem_free": lambda: FREE_HEAP}

    def _microcontroller(self) -> Contents:
        chip = self._chip
        numbered = chip.board.mcu.lower().startswith(("rp2", "esp32"))
        gpios = {f"GPIO{gpio}": chip.pins[gpio] for gpio in range(GPIO_COUNT) if numbered}
        cpu = SimpleNamespace(
            frequency=125_000_000 if chip.board.mcu == "rp2040" else 150_000_000,
            temperature=25.0,
            uid=bytearray(random.Random(self._serial).randbytes(8)),
        )
        return {
            "Pin": Pin,
            "cpu": cpu,
            "nvm": self._nvm,
            "pin": SimpleNamespace(**gpios),
            "reset": lambda: self._leave(Reset()),
        }

    def _os(self) -> Contents:
        def getenv(key: str, default: object = None) -> object:
            value = look_up(self._settings, key, self._chip.version)
            return default if value is None else value

        mcu = self._chip.board.mcu
        uname = Uname(mcu, mcu, self._release, self._release, self._machine)
        return {
            "chdir": lambda path: None,  # modules are found by name, and know their full paths
            "getenv": getenv,
            "listdir": listdir,
            "stat": self._drive.stat,
            "sync": self._drive.sync,
            "uname": lambda: uname,
            "urandom": self._chip.random.randbytes,
        }

    def _random(self) -> Contents:
        generator = random.Random(self._chip.random.random())
        return _pick(generator, "choice getrandbits randint random randrange seed uniform")

    def _supervisor(self) -> Contents:
        return {
            "reload": lambda: self._leave(Reload()),
            "runtime": self._chip.runtime,
            "ticks_ms": timing.ticks_ms,
        }

    def _sys(self) -> Contents:
        mcu = self._chip.board.mcu
        console = SimpleNamespace(write=self._write)
        implementation = SimpleNamespace(
            name="circuitpython", version=(*self._chip.version, ""), _machine=self._machine
        )
        return {
            "byteorder": "little",
            "exit": lambda code=0: self._leave(SystemExit(code)),
            "implementation": implementation,
            "maxsize": 2**31 - 1,
            "modules": self._modules,
            "platform": "Espressif" if mcu.startswith("ESP32") else mcu[:6].upper(),
            "stderr": console,
            "stdout": console,
            "version": f"3.4.0; CircuitPython {self._release}",
        }

    def _traceback(self) -> Contents:
        def print_exception(
            exc: object, /, value: object = None, tb: object = None, *, file: object = None
        ) -> None:
            error = value or exc
            if not isinstance(error, BaseException):
                raise TypeError("invalid exception")
            self._write("".join(format_exception(error)))

        return {"format_exception": format_exception, "print_exception": print_exception}

    def _new_hash(self, name: str, data: bytes = b"") -> SimpleNamespace:
        if name != "sha1" and not (name == "sha256" and self._chip.version >= (10, 1)):
            raise ValueError("Unsupported hash algorithm")
        return SimpleNamespace(**_pick(hashlib.new(name, data), "digest digest_size update"))

    def _write(self, text: str) -> None:
        if self._chip.powered:
            self._chip.parts.console.write(text)

    def _leave(self, how: BaseException) -> NoReturn:
        self._chip.spend(0)
        raise how
