"""The handhelds in a window, worked by keyboard and mouse."""

from __future__ import annotations

import os
import unicodedata
from contextlib import closing
from math import ceil
from string import ascii_lowercase

import pygame
from pygame import Rect

from board_sim import pointer
from pocketfleet_tools.play import case
from pocketfleet_tools.play.controls import BUTTON_KEYS, Controls
from pocketfleet_tools.play.sound import Speakers, audible_pitch
from pocketfleet_tools.play.tabletop import Tabletop

FRAMES_PER_SECOND = 60
LARGEST_FIRST_SCALE = 4
MARGIN = 16
LINE = 26
FOOTER = 4 * LINE
NARROWEST = 560
DESK, KEYCAP, LABEL = "#171b22", "#333b49", "#a3adbd"
BUTTON_HINTS = (("arrows", "move"), ("A, Z or Enter", "button A"), ("B, X or Esc", "button B"))
TYPING_HINTS = (("letters", "type"), ("Backspace", "erase"), ("Enter", "done"), ("Esc", "button B"))
_PLACES = dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A))


def arrange(count: int, width: int, height: int, tall: int = case.SIZE[1]) -> tuple[int, int]:
    """The largest whole scale at which the handhelds fit, and how many go across."""

    def scale(across: int) -> int:
        wide = (width - 2 * MARGIN) // (across * case.SIZE[0])
        return min(wide, (height - MARGIN - FOOTER) // (ceil(count / across) * tall))

    # Of equal scales, take full rows, and then the widest.
    across = max(range(1, count + 1), key=lambda n: (scale(n), count % n == 0, n))
    return max(1, scale(across)), across


def key_name(key: int, scancode: int) -> str:
    """A key goes by its place on an American keyboard, unless it bears a Latin letter.

    So a Russian layout works, and the A of a French one is not taken for Q, which quits.
    """
    if scancode in _PLACES and not pygame.K_a <= key <= pygame.K_z:
        return _PLACES[scancode]
    return pygame.key.name(key)


def stand_in_for(event: pygame.Event) -> str:
    """The Latin letter in a key's place, if it types another script, which the game may lack."""
    character = str(event.unicode)
    is_foreign = character.isalpha() and "LATIN" not in unicodedata.name(character[0], "")
    return _PLACES.get(event.scancode, "") if is_foreign else ""


class Window:
    def __init__(self, table: Tabletop) -> None:
        self._table = table
        self._speakers = Speakers()
        self.controls = Controls(table, has_sound=self._speakers.present)
        self._held: dict[str, tuple[int, str]] = {}  # By key, or "mouse": (handheld, button).
        self._touched: int | None = None  # The handheld on whose screen the mouse went down.
        self._hints: list[tuple[Rect, str]] = []
        self._shown: object = None
        self._font = pygame.Font(None, 20)
        self._extra = case.extra_height(table.plan.board)
        self._tall = case.SIZE[1] + self._extra
        count = table.plan.count
        desk_width, desk_height = pygame.display.get_desktop_sizes()[0]
        scale, across = arrange(count, desk_width - 40, desk_height - 80, self._tall)
        scale = min(scale, LARGEST_FIRST_SCALE)
        width = max(NARROWEST, across * case.SIZE[0] * scale + 2 * MARGIN)
        height = ceil(count / across) * self._tall * scale + MARGIN + FOOTER
        pygame.display.set_caption("Pocket Fleet")
        pygame.display.set_icon(case.case_picture(1, 0, frozenset(), True))
        self._surface = pygame.display.set_mode((width, height), pygame.RESIZABLE)

    def frame(self, ms: float) -> None:
        """Take input, let time pass, and show the result."""
        for event in pygame.event.get():
            self._handle(event)
        self.controls.advance(ms)
        for line in self._table.new_lines():
            print(line, flush=True)
        muted = self.controls.muted
        self._speakers.play([0 if muted else audible_pitch(h, ms) for h in self._table.handhelds])
        if (state := self._state()) != self._shown:
            self._shown = state
            self._draw()

    def places(self) -> tuple[int, list[Rect]]:
        """The scale, and where each handheld is."""
        count = self._table.plan.count
        width, height = self._surface.get_size()
        scale, across = arrange(count, width, height, self._tall)
        wide, tall = case.SIZE[0] * scale, self._tall * scale
        left = (width - across * wide) // 2
        top = max(0, (height - FOOTER - ceil(count / across) * tall) // 2)
        corners = ((left + n % across * wide, top + n // across * tall) for n in range(count))
        return scale, [Rect(corner, (wide, tall)) for corner in corners]

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.controls.done = True
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._let_go(key_name(event.key, event.scancode))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self._point(pointer.MOVED, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go("mouse")
            self._point(pointer.UP, event.pos)
            self._touched = None
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None

    def _key_down(self, event: pygame.Event) -> None:
        if event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            return  # Meant for the desktop, like Alt-Tab.
        name = key_name(event.key, event.scancode)
        key = "enter" if name == "return" else name
        if self.controls.type(key, str(event.unicode), stand_in_for(event)):
            return
        if key in BUTTON_KEYS:
            self._hold(name, BUTTON_KEYS[key])
        else:
            self.controls.obey(key)

    def _point(self, kind: int, point: tuple[int, int]) -> None:
        if self._touched is not None:
            scale, places = self.places()
            place, handheld = places[self._touched], self._table.handhelds[self._touched]
            x, y = (point[0] - place.x) / scale, (point[1] - place.y) / scale
            handheld.point(kind, *case.screen_pixel(handheld, x, y))

    def _hold(self, source: str, button: str) -> None:
        self._let_go(source)
        self._held[source] = (self.controls.selected, button)
        self._table.set_button(self.controls.selected, button, True)

    def _let_go(self, source: str) -> None:
        held = self._held.pop(source, None)
        if held and held not in self._held.values():
            self._table.set_button(*held, False)

    def _click(self, point: tuple[int, int]) -> None:
        for area, key in self._hints:
            if area.collidepoint(point):
                self.controls.obey(key)
                return
        scale, places = self.places()
        for index, place in enumerate(places):
            if place.collidepoint(point):
                self.controls.selected = index
                spot = ((point[0] - place.x) // scale, (point[1] - place.y) // scale)
                if case.SCREEN.union(case.SCREEN.move(0, self._extra)).collidepoint(spot):
                    self._touched = index
                    self._point(pointer.DOWN, point)
                if case.POWER.collidepoint(spot):
                    self.controls.obey("p")
                for button, area in case.BUTTONS.items():
                    if area.move(0, self._extra).collidepoint(spot):
                        self._hold("mouse", button)

    def _state(self) -> object:
        """All that `_draw` depends on."""
        controls = self.controls
        return (
            [
                (h.changed_at_ms, h.pixels(), h.led, h.display_brightness, controls.remark(index))
                for index, h in enumerate(self._table.handhelds)
            ],
            [command.label for command in controls.commands()],
            (controls.selected, controls.status(), controls.handheld.wants_text, dict(self._held)),
        )

    def _draw(self) -> None:
        surface = self._surface
        surface.fill(DESK)
        scale, places = self.places()
        for index, (place, handheld) in enumerate(zip(places, self._table.handhelds, strict=True)):
            if len(places) > 1 and index == self.controls.selected:
                pygame.draw.rect(surface, case.CREAM, place, 2, border_radius=15 * scale)
            held = frozenset(button for owner, button in self._held.values() if owner == index)
            shell = case.case_picture(scale, index, held, handheld.powered, self._extra)
            surface.blit(shell, place)
            case.draw_lights(surface, place.topleft, scale, handheld)
            if remark := self.controls.remark(index):
                words = self._font.render(f" {remark} ", True, case.CREAM, case.RED)
                surface.blit(words, words.get_rect(center=(place.centerx, place.y + 14 * scale)))
        self._draw_footer(surface.get_height() - FOOTER + 4)
        pygame.display.flip()

    def _draw_footer(self, top: int) -> None:
        width = self._surface.get_width()
        commands = [(command.key.title(), command.label) for command in self.controls.commands()]
        rows = [list(TYPING_HINTS if self.controls.handheld.wants_text else BUTTON_HINTS), commands]
        if self._row_width(commands) > width:
            half = len(commands) // 2
            rows[1:] = [commands[:half], commands[half:]]
        self._hints = []
        for row in rows:
            left = (width - self._row_width(row)) // 2
            for key, label in row:
                area = self._draw_hint(key, label, left, top)
                self._hints.append((area, key.lower()))
                left += area.width + MARGIN
            top += LINE
        status = self._font.render(self.controls.status(), True, case.BRASS)
        self._surface.blit(status, (max(4, (width - status.get_width()) // 2), top + 2))

    def _hint_width(self, key: str, label: str) -> int:
        return self._font.size(key)[0] + self._font.size(label)[0] + 18

    def _row_width(self, row: list[tuple[str, str]]) -> int:
        return sum(self._hint_width(*hint) + MARGIN for hint in row) - MARGIN

    def _draw_hint(self, key: str, label: str, left: int, top: int) -> Rect:
        legend = self._font.render(key, True, case.CREAM)
        cap = Rect(left, top, legend.get_width() + 12, LINE - 6)
        pygame.draw.rect(self._surface, KEYCAP, cap, border_radius=5)
        self._surface.blit(legend, (left + 6, top + 4))
        self._surface.blit(self._font.render(label, True, LABEL), (cap.right + 6, top + 4))
        return Rect(left, top, self._hint_width(key, label), cap.height)


def play(table: Tabletop) -> bool:
    """Play until the window is closed, or return False if none can be opened."""
    try:
        try:
            pygame.display.init()
            # With no desktop to reach, SDL falls back on a window that nobody can see.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.getenv("SDL_VIDEODRIVER"):
                return False
            pygame.font.init()
            window = Window(table)
        except pygame.error:
            return False
        clock = pygame.time.Clock()
        with closing(window.controls):
            while not window.controls.done:
                window.frame(clock.tick(FRAMES_PER_SECOND))
        return True
    finally:
        pygame.quit()
