"""`busio`: I2C or SPI to the display, and UARTs to the cable and the infrared stage."""

from __future__ import annotations

import errno

from board_sim.chip import Chip, Peripheral, Pin, in_range, running_chip
from board_sim.wires import FIFO_BYTES, Cable, Medium

I2C_CLOCKS_PER_BYTE = 9


class I2C(Peripheral):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        chip = running_chip()
        chip.check_free(scl, sda)
        self._unit = sda.gpio // 2 % 2
        if scl.gpio % 2 != 1 or sda.gpio % 2 != 0 or scl.gpio // 2 % 2 != self._unit:
            raise ValueError("Invalid pins")
        if any(isinstance(other, I2C) and other._unit == self._unit for other in chip.peripherals):
            raise ValueError("I2C peripheral in use")
        self._byte_ms = 1000 * I2C_CLOCKS_PER_BYTE / in_range(frequency, 1, 1_000_000, "frequency")
        wiring = chip.parts.wiring
        # The pull-ups are on the display module, so they are there even with its wires swapped.
        if wiring.display is None or {scl.gpio, sda.gpio} != {wiring.scl, wiring.sda}:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(scl, sda)
        self._address = wiring.display_address if sda.gpio == wiring.sda else None
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def probe(self, address: int) -> bool:
        self._use(self._byte_ms)
        return address == self._address

    def scan(self) -> list[int]:
        self._check_lock()
        return [address for address in range(0x08, 0x78) if self.probe(address)]

    def writeto(self, address: int, buffer: bytes) -> None:
        self._check_lock()
        if address != self._address:
            raise OSError(errno.ENODEV, "No such device")
        self._use((len(buffer) + 1) * self._byte_ms)
        self._chip.parts.oled.write_i2c(bytes(buffer))

    def _check_lock(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class SPI(Peripheral):
    """Only a display's bus can write to it."""

    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        if (clock.gpio % 4, MOSI.gpio % 4) != (2, 3) or (clock.gpio ^ MOSI.gpio) & 8:
            raise ValueError("Invalid pins")
        super().__init__(clock, MOSI)


class UART(Peripheral):
    def __init__(
        self,
        tx: Pin | None = None,
        rx: Pin | None = None,
        *,
        baudrate: int = 9600,
        timeout: float = 1,
        receiver_buffer_size: int = 64,
    ) -> None:
        chip = running_chip()
        pins = [pin for pin in (tx, rx) if pin is not None]
        if not pins:
            raise ValueError("tx and rx cannot both be None")
        chip.check_free(*pins)
        self._unit = _uart_unit(pins[0])
        for role, pin in enumerate((tx, rx)):
            if pin is not None and not _uart_can_use(chip, self._unit, role, pin):
                raise ValueError("Invalid pins")
        if any(isinstance(other, UART) and other._unit == self._unit for other in chip.peripherals):
            raise ValueError("UART peripheral in use")
        self._buffer_size = in_range(receiver_buffer_size, 1, 0xFFFF, "receiver_buffer_size")
        super().__init__(*pins)
        self.timeout = timeout
        parts, wiring = chip.parts, chip.parts.wiring
        self._index = parts.station
        loose = Cable(self._index + 1)  # Where a pin leads that has nothing soldered to it.
        loose.connected = False
        senders = {wiring.cable_tx: parts.cable, wiring.ir_tx: parts.air}
        listeners = {wiring.cable_rx: parts.cable, wiring.ir_rx: parts.air}
        self._out: Medium | None = None if tx is None else senders.get(tx.gpio, loose)
        self._in: Medium | None = None if rx is None else listeners.get(rx.gpio, loose)
        self.baudrate = baudrate
        if self._in is not None:
            self._in.stations[self._index].capacity = self._buffer_size + FIFO_BYTES

    @property
    def baudrate(self) -> int:
        return self._baudrate

    @baudrate.setter
    def baudrate(self, baudrate: int) -> None:
        self._baudrate = baudrate
        for medium in filter(None, (self._out, self._in)):
            medium.advance(self._chip.clock.now_ms)
            medium.stations[self._index].baud = baudrate

    @property
    def in_waiting(self) -> int:
        self._use()
        if self._in is None:
            return 0
        self._in.advance(self._chip.clock.now_ms)
        return min(len(self._in.stations[self._index].inbox), self._buffer_size)

    def read(self, nbytes: int | None = None) -> bytes | None:
        self._use()
        if self._in is None:
            raise ValueError("No rx pin")
        clock = self._chip.clock
        wanted = self._buffer_size + FIFO_BYTES if nbytes is None else nbytes
        at_once = wanted if nbytes is None else min(wanted, self._buffer_size)
        data = self._in.receive(self._index, clock.now_ms, at_once)
        heard_ms = clock.now_ms
        while len(data) < wanted and clock.now_ms - heard_ms < 1000 * self.timeout:
            self._chip.poll(1)
            if more := self._in.receive(self._index, clock.now_ms, wanted - len(data)):
                data, heard_ms = data + more, clock.now_ms
        return data if data or not wanted else None

    def readinto(self, buf: bytearray | memoryview) -> int | None:
        data = self.read(len(buf))
        if data is None:
            return None
        buf[: len(data)] = data
        return len(data)

    def write(self, buf: bytes | bytearray | memoryview) -> int:
        self._use()
        if self._out is None:
            raise ValueError("No tx pin")
        data = bytes(memoryview(buf))
        self._chip.spend(self._out.send(self._index, data, self._chip.clock.now_ms))
        return len(data)

    def reset_input_buffer(self) -> None:
        self._use()
        if self._in is not None:
            self._in.receive(self._index, self._chip.clock.now_ms)

    def _release(self) -> None:
        for medium in filter(None, (self._out, self._in)):
            medium.drop(self._index, self._chip.clock.now_ms)
        if self._in is not None:
            self._in.stations[self._index].capacity = 0


def _uart_unit(pin: Pin) -> int:
    return (pin.gpio + 4) // 8 % 2


def _uart_can_use(chip: Chip, unit: int, role: int, pin: Pin) -> bool:
    """Of each four pins the first is TX and the second RX; an RP2350 repeats that on the rest."""
    period = 4 if chip.board.mcu == "rp2040" else 2
    return _uart_unit(pin) == unit and pin.gpio % period == role
