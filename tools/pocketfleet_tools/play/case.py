"""The picture of a handheld. Lengths are in OLED pixels, so any whole scale stays crisp."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import Color, Rect, Surface

from board_sim.boards import BOARDS
from board_sim.driver import HEIGHT, WIDTH
from board_sim.handheld import SimHandheld

SIZE = (
    168,
    170,
)  # With the OLED. A taller screen adds its `extra` rows, and moves the buttons down.
SCREEN = Rect(20, 27, WIDTH, HEIGHT)
POWER = Rect(20, 1, 24, 10)
BUTTONS = {
    "UP": Rect(34, 110, 14, 14),
    "DOWN": Rect(34, 138, 14, 14),
    "LEFT": Rect(20, 124, 14, 14),
    "RIGHT": Rect(48, 124, 14, 14),
    "B": Rect(104, 122, 20, 20),
    "A": Rect(129, 111, 20, 20),
}
LAMP = (143, 15)
SHELLS = ("#2f6f8f", "#a85f3d", "#4d8061", "#c2963a", "#6d5a96", "#66727e")
CREAM, INK, BRASS, RED = "#f1e7cf", "#1b1f27", "#d2b064", "#d8433a"
GLASS, PHOSPHOR = Color("#05070b"), Color("#e9f6ff")
OVERSAMPLING = 3  # The case is drawn large and shrunk, which smooths its edges.


def extra_height(board: str) -> int:
    """How much taller than the OLED a board's screen is, when drawn as wide."""
    panel = BOARDS[board].wiring.lcd
    return WIDTH * panel.height // panel.width - HEIGHT if panel else 0


class _Pen:
    """Draws in case lengths."""

    def __init__(self, surface: Surface, scale: int) -> None:
        self.surface, self.scale = surface, scale

    def box(self, colour: Color | str, rect: Sequence[float] | Rect, radius: float) -> None:
        scaled = [round(length * self.scale) for length in rect]
        pygame.draw.rect(self.surface, colour, scaled, border_radius=round(radius * self.scale))

    def dot(self, colour: Color | str, x: float, y: float, radius: float) -> None:
        centre = (x * self.scale, y * self.scale)
        pygame.draw.circle(self.surface, colour, centre, radius * self.scale)

    def shape(self, colour: Color | str, x: float, y: float, points: Sequence[complex]) -> None:
        """A polygon around a centre. Its points are complex, so a product turns them."""
        corners = [((x + p.real) * self.scale, (y + p.imag) * self.scale) for p in points]
        pygame.draw.polygon(self.surface, colour, corners)

    def text(self, colour: Color | str, x: float, y: float, words: str, size: float) -> None:
        image = pygame.Font(None, round(size * self.scale)).render(words, True, colour)
        self.surface.blit(image, image.get_rect(center=(x * self.scale, y * self.scale)))


def _darker(colour: Color | str, share: float) -> Color:
    return Color(colour).lerp("black", share)


def _lighter(colour: Color | str, share: float) -> Color:
    return Color(colour).lerp("white", share)


@lru_cache(maxsize=64)
def case_picture(
    scale: int, index: int, held: frozenset[str], powered: bool, extra: int = 0
) -> Surface:
    """All of a handheld that gives no light."""
    large = scale * OVERSAMPLING
    whole = Surface((SIZE[0] * large, (SIZE[1] + extra) * large), pygame.SRCALPHA)
    pen, shell = _Pen(whole, large), Color(SHELLS[index])
    _draw_top_edge(pen, shell, powered)
    pen.box(_darker(shell, 0.45), (4, 9, 160, 158 + extra), 13)
    pen.box(_lighter(shell, 0.3), (4, 6, 160, 157 + extra), 13)
    pen.box(shell, (4, 7, 160, 156 + extra), 13)
    pen.box(_lighter(shell, 0.22), (13, 22, 142, 81.8 + extra), 5)
    pen.box(INK, (13, 22, 142, 81 + extra), 5)
    pen.box(GLASS, (SCREEN.x - 2, SCREEN.y - 2, WIDTH + 4, HEIGHT + 4 + extra), 1)
    pen.text(_lighter(shell, 0.65), 32, 12, "OFF     ON", 5.5)
    pen.dot(_darker(shell, 0.45), *LAMP, 3.6)
    pen.dot("#8b9096", *LAMP, 2.6)
    for x, y in ((12, 15), (156, 15), (12, 155 + extra), (156, 155 + extra)):
        pen.dot(_darker(shell, 0.45), x, y, 2.8)
        pen.dot(BRASS, x, y, 2.1)
        turn = complex(1, (x + y) % 7 / 3 - 1)
        slot = [p * turn / abs(turn) for p in (-1.7 - 0.3j, 1.7 - 0.3j, 1.7 + 0.3j, -1.7 + 0.3j)]
        pen.shape(_darker(BRASS, 0.55), x, y, slot)
    lower = whole.subsurface(0, extra * large, SIZE[0] * large, SIZE[1] * large)
    _draw_below_screen(_Pen(lower, large), shell, index, held)
    return pygame.transform.smoothscale(whole, (SIZE[0] * scale, (SIZE[1] + extra) * scale))


def _draw_below_screen(pen: _Pen, shell: Color, index: int, held: frozenset[str]) -> None:
    pen.text(CREAM, 84, 98.2, "P O C K E T   F L E E T", 6.5)
    for column in range(6):
        for row in range(3):
            pen.dot(_darker(shell, 0.55), 129 + 3.6 * column - 1.8 * row, 148 + 3.2 * row, 0.95)
    _draw_sticker(pen, shell, index)
    _draw_pad(pen, shell, held)
    for name, colour, ink in (("A", RED, CREAM), ("B", CREAM, INK)):
        x, y = BUTTONS[name].center
        sunk = 1.2 if name in held else 0.0
        pen.dot(_darker(shell, 0.3), x, y + 0.6, 11.4)
        pen.dot(_darker(colour, 0.45), x, y + 1, 9.8)
        pen.dot(_darker(colour, sunk / 8), x, y - 0.6 + sunk, 9.8)
        pen.text(ink, x, y + sunk, name, 14)


def _draw_top_edge(pen: _Pen, shell: Color, powered: bool) -> None:
    pen.box("#4a1420", (70, 3, 28, 8), 3)  # The infrared window.
    pen.box("#7c2a3a", (73, 3.8, 12, 1), 0.5)
    pen.box(_darker(shell, 0.6), (POWER.x, 4.6, POWER.width, 4), 1)
    left = POWER.x + (13 if powered else 1)
    pen.box(CREAM, (left, 1.5, 10, 7), 1.2)
    for ridge in range(3):
        pen.box(_darker(CREAM, 0.3), (left + 2.3 + 2.3 * ridge, 2.4, 0.8, 3), 0.3)


def _draw_sticker(pen: _Pen, shell: Color, index: int) -> None:
    """A ship, with the handheld's number on its hull."""
    x, y = 84, 145
    pen.dot(_darker(shell, 0.25), x, y + 0.5, 12)
    pen.dot(CREAM, x, y, 12)
    pen.shape(INK, x, y, (-9 - 0.5j, 9.6 - 1.4j, 6.5 + 4.5j, -7.5 + 4.5j))
    pen.box(INK, (x - 4.5, y - 3.6, 8, 3.6), 0.4)
    pen.box(RED, (x - 3.6, y - 6.4, 2.2, 2.8), 0)
    pen.box(INK, (x + 0.9, y - 9, 0.6, 6), 0)
    pen.shape(RED, x, y, (1.5 - 9j, 4.8 - 7.9j, 1.5 - 6.8j))
    pen.shape(INK, x, y, (3 - 2.4j, 7.4 - 4.2j, 7.7 - 3.5j, 3 - 1.4j))
    for wave in range(-2, 3):
        pen.dot(SHELLS[0], x + 3.4 * wave, y + 5.6, 2)
        pen.dot(CREAM, x + 3.4 * wave, y + 7, 1.7)
    pen.text(CREAM, x, y + 1.7, f"PF-{index + 1}", 4.6)


def _draw_pad(pen: _Pen, shell: Color, held: frozenset[str]) -> None:
    x, y = BUTTONS["UP"].centerx, BUTTONS["LEFT"].centery
    pen.dot(_darker(shell, 0.16), x, y + 0.5, 25)
    for colour, drop in ((_darker(INK, 0.5), 1.4), (_lighter(INK, 0.08), 0)):
        pen.box(colour, (x - 7, y - 21 + drop, 14, 42), 2.2)
        pen.box(colour, (x - 21, y - 7 + drop, 42, 14), 2.2)
    pen.dot(INK, x, y, 3.6)
    for name, turn in (("RIGHT", 1), ("DOWN", 1j), ("LEFT", -1), ("UP", -1j)):
        if name in held:
            pen.box(_darker(INK, 0.4), BUTTONS[name], 2.2)
        arrow = [point * turn for point in (17.5, 12.5 + 3.2j, 12.5 - 3.2j)]
        pen.shape(BRASS if name in held else _lighter(INK, 0.5), x, y, arrow)


def screen_pixel(handheld: SimHandheld, x: float, y: float) -> tuple[int, int]:
    """Which of the screen's own pixels is at a place on the case. It may be beyond the edge."""
    panel = handheld.parts.wiring.lcd
    density = panel.width / WIDTH if panel else 1
    return floor((x - SCREEN.x) * density), floor((y - SCREEN.y) * density)


def draw_lights(
    target: Surface, corner: tuple[int, int], scale: int, handheld: SimHandheld
) -> None:
    """The screen and the LED, over a case drawn at this corner."""
    screen = _lcd(scale, handheld) if handheld.parts.lcd else _oled(scale, handheld)
    target.blit(screen, (corner[0] + SCREEN.x * scale, corner[1] + SCREEN.y * scale))
    if any(handheld.led):
        glow = _glow(scale, handheld.led)
        centre = (corner[0] + LAMP[0] * scale, corner[1] + LAMP[1] * scale)
        target.blit(glow, glow.get_rect(center=centre))


def _oled(scale: int, handheld: SimHandheld) -> Surface:
    screen = pygame.image.frombytes(handheld.pixels(), (WIDTH, HEIGHT), "P")
    # Even at its lowest contrast an OLED is easy to read.
    screen.set_palette([GLASS, GLASS.lerp(PHOSPHOR, 0.45 + 0.55 * handheld.display_brightness)])
    return pygame.transform.scale_by(screen, scale)


def _lcd(scale: int, handheld: SimHandheld) -> Surface:
    picture = handheld.picture()
    screen = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
    light = round(255 * handheld.display_brightness**0.3)  # as the eye sees a backlight
    screen.fill((light,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    size = (WIDTH * scale, WIDTH * picture.height // picture.width * scale)
    # Enlarged by a whole number first, so that every pixel stays the same size.
    whole = pygame.transform.scale_by(screen, ceil(size[0] / picture.width))
    return pygame.transform.smoothscale(whole, size)


@lru_cache(maxsize=64)
def _glow(scale: int, led: tuple[int, int, int]) -> Surface:
    # A NeoPixel at a tenth of its power already looks bright.
    strength = (max(led) / 255) ** 0.25
    hue = Color([255 * part // max(led) for part in led])
    reach = 8 * scale
    glow = Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    for radius in range(reach, 0, -1):
        hue.a = round(255 * strength * (1 - radius / reach) ** 1.3)
        pygame.draw.circle(glow, hue, (reach, reach), radius)
    hue.a = 255
    pygame.draw.circle(glow, hue, (reach, reach), 2.6 * scale)
    pygame.draw.circle(glow, _lighter(hue, 0.7 * strength), (reach, reach), 1.2 * scale)
    return glow
