"""One simulated handheld: a chip that runs `code.py`, and the parts around it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from PIL import Image

from board_sim.chip import Chip, CtrlC, Reload, Reset, adopt
from board_sim.clock import Task
from board_sim.driver import BUTTONS, Bench, Handheld
from board_sim.firmware.display import start_built_in_display
from board_sim.firmware.drive import Drive
from board_sim.firmware.keys import Keys
from board_sim.firmware.modules import Firmware
from board_sim.firmware.nvm import Nvm
from board_sim.firmware.tracebacks import format_exception
from board_sim.flash import PowerCut
from board_sim.importer import Importer
from board_sim.lcd import margins
from board_sim.parts import Colour, Parts
from board_sim.pictures import to_image
from board_sim.pointer import TYPED


@dataclass
class Setup:
    """What is on a handheld's drive, and what runs it. Read at each start."""

    board_id: str
    version: tuple[int, ...]
    code: Path
    lib: Path | None
    settings: str
    seed: str


class SimHandheld(Handheld):
    """A handheld on a `SimBench`. It starts switched on."""

    def __init__(self, bench: Bench, setup: Setup, parts: Parts, nvm: bytes | None) -> None:
        self.bench = bench
        self.setup = setup
        self.parts = parts
        self.flash = Nvm(nvm)
        self.drive = Drive()
        self.crash: BaseException | None = None  # The last exception that escaped `code.py`.
        self.modules: dict[str, ModuleType] = {}  # The program's `sys.modules`.
        self.starts = 0  # How often `code.py` has been started.
        self._power_ons = 0
        self._switch_on()

    def set_button(self, name: str, down: bool) -> None:
        if name not in BUTTONS:
            raise ValueError(f"no button {name!r}; there are {', '.join(BUTTONS)}")
        for peripheral in self._chip.peripherals:
            if isinstance(peripheral, Keys):
                peripheral.catch_up()
        gpio = getattr(self.parts.wiring, name.lower())
        if gpio is not None:
            (self.parts.grounded.add if down else self.parts.grounded.discard)(gpio)

    def point(self, kind: int, x: int, y: int) -> None:
        """An event of `board_sim.pointer`, at a pixel of `picture`."""
        panel = self.parts.wiring.lcd
        if panel and kind != TYPED:
            (left, top), scale = margins(panel), panel.picture[2]
            x, y = (x - left) // scale, (y - top) // scale
        if self.powered:
            self.parts.pointer.events.append((kind, x, y))

    @property
    def wants_text(self) -> bool:
        """Whether the program is waiting for letters to be typed."""
        return self.powered and self.parts.pointer.wants_text

    def pixels(self) -> bytes:
        return self.parts.screen.pixels()

    def picture(self) -> Image.Image:
        """The whole screen, in its own pixels and colours."""
        lcd = self.parts.lcd
        return Image.fromarray(lcd.picture()) if lcd else to_image(self.pixels())

    @property
    def autoreload(self) -> bool:
        """Whether a write to the drive would restart the program."""
        return bool(self._chip.runtime.autoreload)

    @property
    def changed_at_ms(self) -> float:
        return self.parts.screen.changed_at_ms

    @property
    def console(self) -> str:
        return self.parts.console.text()

    @property
    def nvm(self) -> bytes:
        return bytes(self.flash)

    @property
    def powered(self) -> bool:
        return self._chip.powered

    @property
    def running(self) -> bool:
        """Whether the power is on and `code.py` has not ended."""
        return self.powered and not self._task.dead

    @property
    def idle(self) -> bool:
        """Whether the program is in `time.sleep`."""
        return self._chip.asleep

    @property
    def led(self) -> Colour:
        """The LED's red, green and blue; of several, the brightest one's."""
        return self.parts.led.value

    @property
    def led_log(self) -> list[tuple[float, Colour]]:
        return self.parts.led.log

    @property
    def tone_hz(self) -> int:
        """The piezo's pitch, or 0 in silence."""
        return self.parts.tone_hz.value

    @property
    def tone_log(self) -> list[tuple[float, int]]:
        return self.parts.tone_hz.log

    @property
    def status_led(self) -> bool:
        """Whether `board.LED` is lit."""
        return self.parts.status_led.value

    @property
    def status_led_log(self) -> list[tuple[float, bool]]:
        return self.parts.status_led.log

    @property
    def display_brightness(self) -> float:
        """The OLED's contrast, from 0 (dim, not dark) to 1, or an LCD's backlight."""
        return self.parts.screen.brightness

    @property
    def display_asleep(self) -> bool:
        return not self.parts.screen.awake

    @property
    def battery_volts(self) -> float:
        return self.parts.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self.parts.battery_volts = volts

    def set_power(self, on: bool) -> None:
        if on and not self.powered:
            self._switch_on()
        elif self.powered and not on:
            self._chip.powered = False
            self.parts.clock.stop(self._task, PowerCut())
            self.parts.switch_off()

    def ctrl_c(self) -> None:
        """Raise KeyboardInterrupt in the program when it next sleeps or asks the time."""
        self._chip.ctrl_c = True
        if self._chip.asleep:
            self._task.wake_ms = self.parts.clock.now_ms

    def _switch_on(self) -> None:
        self._chip = self._new_chip()
        self._task: Task = self.parts.clock.start(self._live)

    def _new_chip(self) -> Chip:
        self._power_ons += 1
        self.drive.restart()
        seed = f"{self.setup.seed}/{self._power_ons}"
        return Chip(self.setup.board_id, self.setup.version, self.parts, seed)

    def _live(self) -> None:
        while True:
            try:
                adopt(self._chip)
                if self._chip.board.has_display:
                    start_built_in_display(self._chip)
                while self._run_program():
                    pass
                return
            except Reset:
                self._chip.powered = False
                self.parts.switch_off()
                self._chip = self._new_chip()
            except PowerCut:
                self.parts.switch_off()
                return

    def _run_program(self) -> bool:
        """Run `code.py` to its end, and return whether it asked to be run again."""
        chip, setup = self._chip, self.setup
        self.starts += 1
        self.modules = {}
        firmware = Firmware(chip, self.flash, self.drive, setup.settings, self.modules, setup.seed)
        importer = Importer(
            chip, self.modules, firmware.module, setup.lib, setup.settings, self.drive
        )
        again = False
        try:
            importer.run_main(setup.code)
        except Reload:
            again = True
        except SystemExit:
            pass
        except (Exception, CtrlC) as error:
            chip.spend(0)
            self.crash = error
            self.parts.console.write("".join(format_exception(error)))
        chip.spend(1)
        chip.end_program()
        return again
