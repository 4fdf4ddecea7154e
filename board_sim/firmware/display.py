"""Displays and their buses: Blinka's, mended where the chip differs, and one set for each chip."""

from __future__ import annotations

from typing import Any, Self

import numpy as np

from board_sim.chip import Chip, Peripheral, Pin, in_range, running_chip
from board_sim.driver import HEIGHT, WIDTH
from board_sim.firmware import blinka
from board_sim.firmware.bitmap import Bitmap
from board_sim.firmware.blinka import Area, constants, displayio
from board_sim.firmware.buses import I2C, SPI
from board_sim.firmware.pins import PWMOut
from board_sim.firmware.tiles import render_tiles
from board_sim.lcd import COLUMNS, DISPLAY_ON, ROWS, SLEEP_OUT, WRITE

RENDER_PIXEL_MS = 0.006  # With the I2C bytes, a whole screen comes to 73 ms at 400 kHz.
BAND_PIXELS = 4096  # The firmware renders this many, sends them, and goes on.
OLED_SPI_HZ, LCD_SPI_HZ, BACKLIGHT_HZ = 10_000_000, 60_000_000, 50_000
BLACK, WHITE = 0x000000, 0xFFFFFF
_COMMAND, _DATA = constants.DISPLAY_COMMAND, constants.DISPLAY_DATA
_SELECT = constants.CHIP_SELECT_UNTOUCHED


class DisplayBus:
    """The part of a bus that the chip keeps track of."""

    def __new__(cls, *_args: object, **_kwargs: object) -> Self:
        return object.__new__(cls)  # Blinka would count it against one limit for the whole PC.

    def _register(self, wires: Peripheral, *, owned: bool) -> None:
        self._wires, self._owns_wires = wires, owned
        self.extras: list[Peripheral] = []  # Pins beside the bus's own, such as the backlight's.
        running_chip().display_bus = self

    def outlive_program(self) -> list[Peripheral]:
        """Take over the pins, which stay in use until `release_displays`."""
        self._owns_wires = True
        return [self._wires, *self.extras]

    def deinit(self) -> None:
        for peripheral in self.extras:
            peripheral.deinit()
        if self._owns_wires:
            self._wires.deinit()


class I2CDisplayBus(DisplayBus, blinka.i2cdisplaybus.I2CDisplayBus):  # type: ignore[misc]
    def __init__(self, i2c_bus: I2C, *, device_address: int) -> None:
        if running_chip().display_bus is not None:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        if not i2c_bus.probe(device_address):
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        super().__init__(i2c_bus, device_address=device_address)
        self._register(i2c_bus, owned=False)

    def send(self, command: int, data: bytes) -> None:
        message = bytes([in_range(command, 0, 255, "command")]) + _buffer(data)
        self._begin_transaction()
        self._send(_COMMAND, _SELECT, message)
        self._end_transaction()


class FourWire(DisplayBus, blinka.fourwire.FourWire):  # type: ignore[misc]
    """Its bytes reach the screen only if it has the pins that the screen is wired to."""

    def __init__(
        self, spi_bus: SPI, *, command: Pin, chip_select: Pin, reset: Pin, baudrate: int
    ) -> None:
        self._chip = chip = running_chip()
        if chip.display_bus is not None:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        controls = Peripheral(command, chip_select, reset)
        self._register(spi_bus, owned=False)
        self.extras.append(controls)
        self._byte_ms = 8000 / baudrate
        self._busy = False
        self._connected = _screen_pins(chip) == [*spi_bus.pins, *controls.pins]

    def send(self, command: int, data: bytes) -> None:
        data = _buffer(data)
        self._send(_COMMAND, _SELECT, bytes([in_range(command, 0, 255, "command")]))
        self._send(_DATA, _SELECT, data)

    def _send(self, data_type: int, _chip_select: int, data: bytes) -> None:
        self._wires._use(len(data) * self._byte_ms)
        screen = self._chip.parts.screen
        if self._connected and data:
            (screen.write_data if data_type == _DATA else screen.write_commands)(bytes(data))

    def _begin_transaction(self) -> bool:
        was_free, self._busy = not self._busy, True
        return was_free

    def _end_transaction(self) -> None:
        self._busy = False


class BusDisplay(blinka.busdisplay.BusDisplay):  # type: ignore[misc]
    """A display with 16-bit colour, or a monochrome one whose bytes are columns of 8 pixels."""

    def __new__(cls, *_args: object, **_kwargs: object) -> Self:
        return object.__new__(cls)  # As for a bus.

    def __init__(
        self,
        display_bus: DisplayBus,
        init_sequence: bytes,
        *,
        backlight_pin: Pin | None = None,
        **options: object,
    ) -> None:
        self._chip = running_chip()
        if self._chip.display is not None:
            raise RuntimeError("Too many displays")
        self._light = backlight_pin and PWMOut(backlight_pin, frequency=BACKLIGHT_HZ)
        if self._light:
            display_bus.extras.append(self._light)
        super().__init__(display_bus, init_sequence, **options)
        self.root_group = displayio.Group()  # Blinka's first group is shared by all displays.
        self._chip.display = self

    @property
    def brightness(self) -> float:
        return float(self._brightness)

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        if not 0 <= brightness <= 1:
            raise ValueError("brightness must be 0-1")
        if self._light:
            self._light.duty_cycle = int(0xFFFF * brightness)
            self._brightness = brightness
        elif self._core.colorspace.depth == 1:
            blinka.busdisplay.BusDisplay.brightness.fset(self, brightness)
        elif self._chip.display is self:
            raise RuntimeError("Brightness not adjustable")

    def _get_refresh_areas(self) -> list[Any]:
        areas: list[Any] = super()._get_refresh_areas()
        if self._core.full_refresh and self._core.current_group is not None:
            # Unless its layers are asked too, Blinka draws them all again the next time.
            self._core.current_group._get_refresh_areas([])
        return areas

    def _refresh_area(self, area: Any) -> bool:  # noqa: ANN401
        core, clipped = self._core, Area()
        if not core.clip_area(area, clipped):
            return True
        if core.colorspace.depth == 16:
            self._send_colour(clipped)
            return True
        rows = 8 if core.sh1107_addressing else BAND_PIXELS // clipped.width() // 8 * 8
        for top in range(clipped.y1, clipped.y2, rows):
            band = Area(clipped.x1, top, clipped.x2, min(top + rows, clipped.y2))
            data = self._render_plain(band) or self._render_layers(band)
            self._chip.owed_ms += band.size() * RENDER_PIXEL_MS
            core.begin_transaction()
            for command in self._address(band):
                core.send(_COMMAND, _SELECT, bytes(command))
            core.send(_DATA, _SELECT, data)
            core.end_transaction()
        return True

    def _send_colour(self, area: Any) -> None:  # noqa: ANN401
        core = self._core
        self._chip.owed_ms += area.size() * RENDER_PIXEL_MS
        for command, first, end in (
            (COLUMNS, area.x1 + core.colstart, area.x2 + core.colstart),
            (ROWS, area.y1 + core.rowstart, area.y2 + core.rowstart),
        ):
            self.bus.send(command, first.to_bytes(2) + (end - 1).to_bytes(2))
        self.bus.send(WRITE, render_tiles(core, area) or self._render_layers(area))

    def _address(self, band: Any) -> list[list[int]]:  # noqa: ANN401
        """The commands that say where a band goes. Blinka's lose an SH1106's upper column bits."""
        core = self._core
        left, right = band.x1 + core.colstart, band.x2 + core.colstart - 1
        top, bottom = (band.y1 + core.rowstart) // 8, (band.y2 + core.rowstart) // 8 - 1
        if core.sh1107_addressing:
            return [[0x10 | left >> 4, left & 0x0F], [0xB0 | top]]
        return [[core.column_command, left, right], [core.row_command, top, bottom]]

    def _render_layers(self, band: Any) -> bytes:  # noqa: ANN401
        """Blinka's own rendering, a pixel at a time."""
        size = band.size() * self._core.colorspace.depth // 8
        buffer, mask = (memoryview(bytearray(size // 4 * 4 + 4)).cast("I") for _ in range(2))
        self._core.fill_area(band, mask, buffer)
        return buffer.tobytes()[:size]

    def _render_plain(self, band: Any) -> bytes | None:  # noqa: ANN401
        """The same bytes much sooner, if all there is to show is one white-on-black bitmap."""
        bitmap = self._plain_bitmap()
        if bitmap is None:
            return None
        rows = np.frombuffer(bitmap, np.uint8).reshape(HEIGHT, WIDTH // 8)
        if self._core.rotation == 0:
            pixels = np.unpackbits(rows[band.y1 : band.y2], axis=1)
        else:
            pixels = np.unpackbits(rows[::-1][band.y1 : band.y2], axis=1)[:, ::-1]
        return np.packbits(pixels[:, band.x1 : band.x2], axis=0, bitorder="little").tobytes()

    def _plain_bitmap(self) -> Bitmap | None:
        core, group = self._core, self._core.current_group
        if group is None or len(group) != 1 or not isinstance(group[0], displayio.TileGrid):
            return None
        grid = group[0]
        bitmap, palette = grid.bitmap, grid.pixel_shader
        plain = (
            (core.width, core.height, core.rotation % 180) == (WIDTH, HEIGHT, 0)
            and (group.x, group.y, group.scale, group.hidden) == (0, 0, 1, False)
            and (grid.x, grid.y, grid.tile_width, grid.tile_height) == (0, 0, WIDTH, HEIGHT)
            and not (grid.hidden or grid.flip_x or grid.flip_y or grid.transpose_xy)
            and (bitmap.width, bitmap.height, bitmap.bits_per_value) == (WIDTH, HEIGHT, 1)
            and isinstance(palette, displayio.Palette)
            and list(palette) == [BLACK, WHITE]
            and not palette.is_transparent(1)
        )
        return bitmap if plain else None


def release_displays() -> None:
    chip = running_chip()
    if chip.display is not None:
        chip.display._release()
    if chip.display_bus is not None:
        chip.display_bus.deinit()
    chip.display = chip.display_bus = None


def _screen_pins(chip: Chip) -> list[Pin]:
    """Clock, data, command, chip select and reset of the screen on SPI, if there is one."""
    if panel := chip.parts.wiring.lcd:
        return [chip.pins[gpio] for gpio in panel.bus]
    names = ("SCK", "MOSI", "OLED_DC", "OLED_CS", "OLED_RESET")
    return [chip.pins[chip.board.pins[name]] for name in names if chip.board.has_display]


def start_built_in_display(chip: Chip) -> None:
    """Do what the board's firmware does before any program runs."""
    panel = chip.parts.wiring.lcd
    clock, data, command, select, reset = _screen_pins(chip)
    baudrate = LCD_SPI_HZ if panel else OLED_SPI_HZ
    bus = FourWire(
        SPI(clock, data), command=command, chip_select=select, reset=reset, baudrate=baudrate
    )
    bus.outlive_program()
    if panel:
        BusDisplay(
            bus,
            bytes([SLEEP_OUT, 0, DISPLAY_ON, 0]),
            width=panel.width,
            height=panel.height,
            rotation=panel.rotation,
            backlight_pin=None if panel.backlight is None else chip.pins[panel.backlight],
        )
        return
    BusDisplay(
        bus,
        bytes([0xA1, 0, 0xC8, 0, 0xAF, 0]),  # Remap the columns and the rows, and switch on.
        width=WIDTH,
        height=HEIGHT,
        colstart=2,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        data_as_commands=True,
        brightness_command=0x81,
        single_byte_bounds=True,
        SH1107_addressing=True,
    )


def _buffer(data: bytes) -> bytes:
    try:
        return memoryview(data).tobytes()
    except TypeError:
        raise TypeError("object with buffer protocol required") from None
