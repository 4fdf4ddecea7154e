"""Opening the UARTs and the console, by which other handhelds are reached."""

from __future__ import annotations

import busio
import pwmio

try:
    import usb_cdc
except ImportError:
    usb_cdc = None  # type: ignore[assignment]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketfleet.device.profiles import Wiring

_CARRIER_HZ = 38_000
_CARRIER_DUTY = 0x10000 // 3  # what receivers are specified for, and kinder to the battery
_BUFFER_BYTES = 256  # over a second of infrared, or two of the longest frames


def open_console() -> Any:  # noqa: ANN401
    """The USB console, made never to wait. None if the board has none, or `boot.py` took it."""
    console = usb_cdc.console if usb_cdc else None
    if console:
        console.timeout = console.write_timeout = 0
    return console


class Uarts:
    """Each is None unless it is fitted and its pins will do. `problems` says what was wrong."""

    def __init__(
        self, wiring: Wiring, pin: Callable[[str], Any], cable_baud: int, infrared_baud: int
    ) -> None:
        self._wiring, self._pin = wiring, pin
        self.problems: list[str] = []
        self.carrier: pwmio.PWMOut | None = None
        self.cable = self._open("cable", cable_baud)
        self.infrared = self._open_infrared(infrared_baud) if "ir_carrier" in wiring else None

    def _open_infrared(self, baud: int) -> busio.UART | None:
        uart, name = self._open("ir", baud), self._wiring["ir_carrier"]
        if uart:
            try:
                self.carrier = pwmio.PWMOut(
                    self._pin(name), frequency=_CARRIER_HZ, duty_cycle=_CARRIER_DUTY
                )
            except (ValueError, RuntimeError) as error:
                self.problems.append(f"IR_CARRIER cannot be {name}: {error}.")
                uart.deinit()
                return None
        return uart

    def _open(self, medium: str, baud: int) -> busio.UART | None:
        wiring, tx, rx = self._wiring, medium + "_tx", medium + "_rx"
        if tx not in wiring or rx not in wiring:
            return None
        try:
            pins = self._pin(wiring[tx]), self._pin(wiring[rx])
            return busio.UART(*pins, baudrate=baud, timeout=0, receiver_buffer_size=_BUFFER_BYTES)
        except (ValueError, RuntimeError) as error:
            names = f"{wiring[tx]} and {wiring[rx]}"
            self.problems.append(f"{tx.upper()} and {rx.upper()} cannot be {names}: {error}.")
            return None
