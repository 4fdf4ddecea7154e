"""The POCKETFLEET_ keys of `settings.toml`, laid over a board's profile.

The file is read here, and not through `os.getenv`, which cannot list keys and so cannot catch
a misspelt one, and whose values differ between CircuitPython 9 and 10.
"""

from __future__ import annotations

import os
import sys

import board
import microcontroller

from pocketfleet.device.hardware import gpio
from pocketfleet.device.profiles import BUTTONS, DEFAULTS, PARTS, profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_PREFIX = "pocketfleet_"
_WORDS = __file__[: __file__.rindex("device")] + "assets/words"
_NOT_FITTED = ("none", "off", "false", "no", "")
_GROUPS = {"infrared": ("ir_tx", "ir_rx", "ir_carrier"), "cable": ("cable_tx", "cable_rx")}
_LIMITS = {
    "display_address": (0x08, 0x77),
    "neopixel_count": (1, 64),
    "led_inverted": (0, 1),
    "battery_divider": (1, 10),
    "battery_low_mv": (1000, 20000),
    "seed": (0, 2**64),
}


def override(wiring: Wiring, text: bytes) -> list[str]:
    """Apply what makes sense, and return a message for each thing that does not."""
    problems = []
    seen: list[str] = []
    # The board goes first, wherever its line is, since the other keys are laid over its row.
    for _, number, key, equals, value in sorted(_our_lines(text)):
        name = key.lower()[len(_PREFIX) :]
        try:
            if not equals or name in seen:
                raise ValueError("is set twice" if equals else "needs = and a value")
            seen.append(name)
            _apply(wiring, name, value)
        except ValueError as error:
            problems.append(f"settings.toml line {number}: {key[:28]} {error}.")
    return problems + _clashes(wiring)


def _our_lines(text: bytes) -> list[tuple[bool, int, str, str, str]]:
    """For each: whether it is not the board's, its number, its key, its "=" and its value."""
    lines = []
    for number, raw in enumerate(text.replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")):
        # Dropping all but ASCII also drops byte-order marks, curly quotes and UTF-16's zeros.
        plain = (byte for byte in raw.replace(b"\t", b" ") if 0 < byte < 128)
        # A message quotes the line, and a terminal would obey a control character in it.
        line = bytes(byte if 31 < byte < 127 else ord("?") for byte in plain).decode().split("#")[0]
        key, equals, value = (part.strip(" \"'") for part in line.partition("="))
        if key.lower().startswith(_PREFIX):
            lines.append((key.lower() != _PREFIX + "board", number + 1, key, equals, value))
    return lines


def _apply(wiring: Wiring, name: str, value: str) -> None:
    word = value.lower()
    if name == "board":
        row = profile(word)
        if row == DEFAULTS:
            raise ValueError(f"is {value[:28] or 'empty'}, an unknown board")
        wiring.clear()
        wiring.update(row)
    elif name in _GROUPS:
        if word in _NOT_FITTED:
            for part in _GROUPS[name]:
                wiring.pop(part, None)
        elif word not in ("on", "true", "yes"):
            raise ValueError("must be on or off")
    elif name in PARTS:
        if word not in _NOT_FITTED:
            wiring[name] = _pin_name(value)
        elif name in BUTTONS:
            raise ValueError("is a button, which the game needs")
        else:
            wiring.pop(name, None)
    elif name == "display":
        if word not in ("ssd1306", "sh1106", "builtin"):
            raise ValueError("must be ssd1306, sh1106 or builtin")
        wiring[name] = word
    elif name == "language":
        found = os.listdir(_WORDS) if "words" in os.listdir(_WORDS[: -len("/words")]) else []
        known = [each[:-4] for each in found if each[0] != "."] + ["en"]
        if word not in known:
            raise ValueError("must be one of " + ", ".join(sorted(known)))
        wiring[name] = word
    elif name == "rotation":
        if word not in ("0", "180"):
            raise ValueError("must be 0 or 180")
        wiring[name] = int(word)
    elif name in _LIMITS:
        low, high = _LIMITS[name]
        if not low <= _number(word) <= high:
            raise ValueError(f"must be a number from {low} to {high}")
        wiring[name] = _number(word)
    else:
        raise ValueError("is not a setting")


def _number(word: str) -> int:
    try:
        return int(word[2:], 16) if word.startswith("0x") else int(word)
    except ValueError:
        return -1


def _pin_name(value: str) -> str:
    """`GP4` for `gp4`, `board.GP4`, `4` or that pin's name in `board`.

    Some chips, such as the SAMD51 and the nRF52, have no GPIO numbers: there the name stays.
    """
    name = value.upper().split("BOARD.")[-1]
    number = name.lstrip("GPIO") if name.startswith("GP") else name
    pins = microcontroller.pin  # type: ignore[attr-defined]
    if number.isdigit():
        pin = getattr(pins, f"GPIO{int(number)}", None)
    else:
        pin = getattr(board, name, None)
    is_pin = isinstance(pin, microcontroller.Pin)
    if not (is_pin and any(getattr(board, known) is pin for known in dir(board))):
        raise ValueError(f"is {value[:12]}, an unknown pin")
    for candidate in range(64):
        if getattr(pins, f"GPIO{candidate}", None) is pin:
            return f"GP{candidate}"
    return name


def _clashes(wiring: Wiring) -> list[str]:
    """Of two parts on one pin the lesser goes without, so that the screen can say so."""
    problems = []
    users: dict[int, str] = {}
    for part in [part for part in PARTS if part in wiring]:
        try:
            first = users.setdefault(id(gpio(wiring[part])), part)
        except AttributeError:  # a row that is meant for another chip
            problems.append(f"This board has no {wiring.pop(part)} for {part.upper()}.")
            continue
        if first != part:
            pin = wiring.pop(part)
            problems.append(f"{pin} is used twice: for {first.upper()} and {part.upper()}.")
    piezo, carrier = wiring.get("piezo"), wiring.get("ir_carrier")
    if piezo and carrier and sys.platform.startswith("RP2") and _slice(piezo) == _slice(carrier):
        del wiring["piezo"]
        problems.append(f"PIEZO on {piezo} and IR_CARRIER on {carrier} share a PWM slice.")
    return problems


def _slice(pin: str) -> int:
    return _number(pin[2:]) >> 1 & 7
