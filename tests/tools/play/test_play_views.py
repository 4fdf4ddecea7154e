"""The window, on SDL's dummy drivers, and the terminal's text."""

from contextlib import closing
from types import SimpleNamespace

import pygame
import pytest
from blessed.keyboard import Keystroke

from pocketfleet_tools.play import case, terminal, window
from pocketfleet_tools.play.controls import BUTTON_KEYS, Controls
from pocketfleet_tools.play.tabletop import Plan, Tabletop


@pytest.fixture
def table(toy):
    with closing(Tabletop(Plan(2, "ir", code=toy))) as table:
        table.new_lines()
        yield table


@pytest.fixture
def open_window(table, monkeypatch):
    def start(audio="dummy", table=table):
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        monkeypatch.setenv("SDL_AUDIODRIVER", audio)
        pygame.display.init()
        pygame.font.init()
        return window.Window(table)

    yield start
    pygame.quit()


def post(kind, **fields):
    pygame.event.post(
        pygame.Event(kind, {"mod": 0, "button": 1, "scancode": 0, "unicode": ""} | fields)
    )


def frames(view, count=8):
    for _ in range(count):
        view.frame(16)


def point(view, index, x, y):
    scale, places = view.places()
    return places[index].x + x * scale, places[index].y + y * scale


@pytest.mark.parametrize("audio", ["dummy", "none-such"])
def test_a_tap_inside_one_frame_is_seen_and_shown(open_window, capsys, audio):
    view = open_window(audio)
    post(pygame.KEYDOWN, key=pygame.K_RETURN)
    post(pygame.KEYUP, key=pygame.K_RETURN)
    frames(view)
    assert capsys.readouterr().out == "1: A\n"
    surface = pygame.display.get_surface()
    dark, lit = (surface.get_at(point(view, 0, case.SCREEN.x + x, case.SCREEN.y)) for x in (3, 4))
    assert (dark, lit) == (case.GLASS, case.PHOSPHOR)
    assert surface.get_at(point(view, 0, *case.LAMP)).r == 255


def test_a_held_key_sounds_until_muted(open_window):
    view = open_window()
    post(pygame.KEYDOWN, key=pygame.K_UP)
    frames(view)
    assert pygame.mixer.Channel(0).get_sound().get_length() == pytest.approx(50 / 880, 1e-3)
    post(pygame.KEYDOWN, key=pygame.K_m)
    frames(view)
    assert not pygame.mixer.Channel(0).get_busy()


def test_the_mouse_works_every_button_and_the_switch(open_window, table, capsys):
    view = open_window()
    for area in (*case.BUTTONS.values(), case.POWER):
        post(pygame.MOUSEBUTTONDOWN, pos=point(view, 1, *area.center))
        post(pygame.MOUSEBUTTONUP, pos=(0, 0))
        frames(view)
    assert capsys.readouterr().out.splitlines() == [f"2: {name}" for name in case.BUTTONS]
    assert [handheld.powered for handheld in table.handhelds] == [True, False]


@pytest.mark.parametrize(
    ("key", "scancode", "printed"),
    [
        (ord("ф"), pygame.KSCAN_A, "1: A\n"),
        (ord("ч"), pygame.KSCAN_X, "1: B\n"),
        (pygame.K_a, pygame.KSCAN_Q, "1: A\n"),
    ],
    ids=["russian-a", "russian-x", "french-a"],
)
def test_other_keyboard_layouts_work(open_window, capsys, key, scancode, printed):
    view = open_window()
    post(pygame.KEYDOWN, key=key, scancode=scancode)
    frames(view)
    assert capsys.readouterr().out == printed and not view.controls.done


def test_a_colour_screen_has_its_own_shape_with_the_buttons_below(open_window):
    with closing(Tabletop(Plan(board="waveshare_pico_lcd_1_3"))) as table:
        view = open_window(table=table)
        frames(view, 1)
        scale, (place,) = view.places()
        assert place.height == (case.SIZE[1] + 64) * scale
        sunset = point(view, 0, case.SCREEN.x + 1, case.SCREEN.y + 92)  # lower than any OLED
        assert pygame.display.get_surface().get_at(sunset).r > 150
        post(pygame.MOUSEBUTTONDOWN, pos=point(view, 0, *case.BUTTONS["A"].move(0, 64).center))
        frames(view)
        assert table.handhelds[0].parts.grounded == {15}


POINTED = """
import board, time
board.POINTER.wants_text = True
while True:
    event = board.POINTER.poll()
    print(*event) if event else time.sleep(0.005)
"""


@pytest.mark.parametrize(
    ("board", "last"), [("raspberry_pi_pico", "127 63"), ("waveshare_pico_lcd_1_3", "119 59")]
)
def test_the_mouse_on_the_screen_is_the_games_pointer(open_window, program, capsys, board, last):
    with closing(Tabletop(Plan(board=board, code=program(POINTED)))) as table:
        view = open_window(table=table)
        frames(view)
        first, far = (point(view, 0, *(xy)) for xy in (case.SCREEN.topleft, (147, 90)))
        post(pygame.MOUSEMOTION, pos=first)  # with no button down
        post(pygame.MOUSEBUTTONDOWN, pos=first)
        post(pygame.MOUSEMOTION, pos=far)
        post(pygame.MOUSEBUTTONUP, pos=far)
        post(pygame.MOUSEMOTION, pos=first)
        frames(view)
        assert capsys.readouterr().out.splitlines() == ["0 0 0", f"1 {last}", f"2 {last}"]


def test_keys_are_text_while_the_game_is_spelling(open_window, program, capsys):
    with closing(Tabletop(Plan(code=program(POINTED)))) as table:
        view = open_window(table=table)
        frames(view)
        for letter in "mpqé":
            post(pygame.KEYDOWN, key=ord(letter), unicode=letter)
        post(pygame.KEYDOWN, key=ord("ь"), scancode=pygame.KSCAN_M, unicode="ь")
        for key in (pygame.K_BACKSPACE, pygame.K_RETURN):
            post(pygame.KEYDOWN, key=key, unicode=chr(key))
        post(pygame.KEYDOWN, key=pygame.K_a, unicode="a")
        post(pygame.KEYDOWN, key=pygame.K_UP)
        post(pygame.KEYDOWN, key=pygame.K_RETURN, unicode="\r")  # after an arrow, it is A
        frames(view)
        typed = [f"3 {ord(c)} {ord('m') * (c == 'ь')}" for c in "mpqéь\b\ra"]
        assert capsys.readouterr().out.splitlines() == typed
        (handheld,) = table.handhelds
        assert handheld.powered and not view.controls.done and len(handheld.parts.grounded) == 2


def test_without_a_video_driver_there_is_no_window(table, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    assert not window.play(table)


@pytest.mark.parametrize(("count", "layout"), [(1, (5, 1)), (3, (3, 3)), (6, (2, 3))])
def test_handhelds_get_the_largest_whole_scale(count, layout):
    assert window.arrange(count, 1880, 1000) == layout


@pytest.mark.parametrize(
    ("lettering", "start"), [(terminal.BLOCKS, "\u2580\u2584 "), (terminal.BRAILLE, "\u2811  ")]
)
def test_pixels_become_characters(lettering, start):
    pixels = bytearray(8192)
    pixels[0] = pixels[129] = 1
    assert terminal.screen_lines(pixels, lettering)[0][:3] == start


@pytest.mark.parametrize(
    ("width", "height", "shown"), [(80, 24, [2]), (80, 50, [1, 2]), (270, 40, [1, 2]), (40, 9, [])]
)
def test_the_terminal_shows_as_many_handhelds_as_fit(table, width, height, shown):
    controls = Controls(table)
    controls.obey("2")
    lines = terminal.compose(
        SimpleNamespace(width=width, height=height), controls, ["x" * 300] * 60
    )
    assert len(lines) <= height and max(map(len, lines)) <= width
    assert [number for number in (1, 2) if f"Fleet {number}" in "".join(lines)] == shown


@pytest.mark.parametrize(
    "board", ["pimoroni_picosystem", "tinycircuits_thumby_color", "ugame22", "hack_club_sprig"]
)
def test_the_terminal_shows_a_colour_screen_whole(board):
    term = SimpleNamespace(width=82, height=38, color_rgb=lambda *_: str)
    with closing(Tabletop(Plan(board=board))) as table:
        pixels = table.handhelds[0].pixels()
        lines = terminal.compose(term, Controls(table), [])
    dots = [
        ord(cell) - 0x2800 for cell in "".join(lines) if cell in terminal.BRAILLE.characters[1:]
    ]
    assert sum(map(int.bit_count, dots)) == sum(pixels) > 0
    assert len(lines) <= 38 and max(map(len, lines)) <= 82


def test_terminal_keys_are_buttons():
    keys = [Keystroke("\x1b[A", 259, "KEY_UP"), Keystroke("\r", 343, "KEY_ENTER"), Keystroke("X")]
    assert [BUTTON_KEYS[terminal.key_name(key)] for key in keys] == ["UP", "A", "B"]
    assert [terminal.key_name(Keystroke(letter)) for letter in "фЯй"] == ["a", "z", "q"]
