"""The sixteen colours. Words are light on dark or dark on light, so no hue has to be told apart."""

from __future__ import annotations

NIGHT, WHITE, INK, SLATE, SEA, SWELL, HAZE, SKY = range(8)
GOLD, ORANGE, RED, EMBER, STEEL, IRON, TEAL, SAND = range(8, 16)
# fmt: off
PALETTE = (
    0x0A1A33, 0xF4F8FF, 0x040C1C, 0x223A60, 0x1560AA, 0x1C6EBC, 0x4488D0, 0x98D4F8,
    0xFFD75E, 0xFF9C38, 0xE8402C, 0x5A1A20, 0xB4C0CE, 0x62728A, 0x0E7C74, 0xF2CFA0,
)
# fmt: on
