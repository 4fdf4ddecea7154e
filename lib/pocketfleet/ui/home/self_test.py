"""Trying each part of a newly built handheld. The findings go to the console too."""

from __future__ import annotations

from pocketfleet.gfx.canvas import HEIGHT, WIDTH
from pocketfleet.link import frames
from pocketfleet.link.ping import Pinger
from pocketfleet.store import journal
from pocketfleet.ui.dialogs import Pages, wiring_problems
from pocketfleet.ui.screen import FOOTER, MIDDLE, Screen, draw_heading, draw_keys
from pocketfleet.ui.signal import LinkScreen, port_of
from pocketfleet.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_BUTTONS = ("Up", "Down", "Left", "Right", "A", "B")
_BUTTON_SECONDS = 15
_STEPS = (("Red", 0x400000, 880), ("Green", 0x004000, 1319), ("Blue", 0x000040, 1760))
_STEP_MS, _MOST_MS = 700, 30_000


def run(app: App) -> Flow[None]:
    """Each test in turn. B leaves, once the buttons have been tried."""
    buttons = _Buttons()
    yield buttons
    findings = ["Buttons: " + ("no " + " ".join(buttons.left) if buttons.left else "ok")]
    wanted = yield Pages("Pixels", "Next, every pixel lights. Look for dark ones.", "Next", "Leave")
    wanted = wanted and (yield _AllLit()) and (yield _LightAndSound(app))
    app.hardware.tone(0)
    app.hardware.light(0)
    if wanted:
        links = _Links(app)
        yield from wiring_problems(app)
        wanted = yield links
        port_of(app).talker = None
        findings += links.lines()
    facts = [
        findings[0],
        f"Free memory: {app.hardware.free_bytes() // 1024} KB",
        f"Pocket Fleet {VERSION}",
        f"Link {frames.VERSION}, save {journal.VERSION}",
        app.hardware.firmware(),
    ]
    for line in findings + facts[1:]:
        print("self-test:", line)
    if wanted:
        yield Pages("Self-test done", "\n".join(facts))


class _Buttons(Screen):
    """It goes on by itself, since the button that would close it may be the broken one."""

    def __init__(self) -> None:
        self.left, self.seconds = list(_BUTTONS), _BUTTON_SECONDS

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Press each button")
        for index, name in enumerate(_BUTTONS):
            x, y = index // 2 * 43, 16 + index % 2 * 17
            canvas.box(x, y, 41, 14)
            canvas.centre(name, x + 21, y + 3)
            if name not in self.left:
                canvas.invert(x + 1, y + 1, 39, 12)
        canvas.centre(f"Going on in {self.seconds} s", MIDDLE, FOOTER)

    def press(self, button: int, canvas: Canvas) -> None:
        self.left = [name for name in self.left if name != _BUTTONS[button]]
        self.stale, self.closed = True, not self.left

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if _BUTTON_SECONDS - age_ms // 1000 != self.seconds:
            self.seconds -= 1
            self.stale, self.closed = True, not self.seconds


class _AllLit(Screen):
    def draw(self, canvas: Canvas) -> None:
        canvas.invert(0, 0, WIDTH, HEIGHT)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > 4000:
            self.close(True)


class _LightAndSound(Screen):
    def __init__(self, app: App) -> None:
        self.hardware, self.step = app.hardware, 0

    def draw(self, canvas: Canvas) -> None:
        name, colour, hertz = _STEPS[self.step % len(_STEPS)]
        self.hardware.light(colour)
        self.hardware.tone(hertz if self.step < 2 * len(_STEPS) else 0)
        draw_heading(canvas, "LED and sound")
        canvas.centre(f"LED: {name if self.hardware.pixels else 'not fitted'}", MIDDLE, 22)
        canvas.centre(
            f"Sound: {'three notes' if self.hardware.piezo else 'not fitted'}", MIDDLE, 34
        )
        draw_keys(canvas, "Next", "Leave")

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms // _STEP_MS != self.step:
            self.step, self.stale = age_ms // _STEP_MS, True
        if age_ms > _MOST_MS:  # so that the LED is not left lit
            self.close(True)


class _Links(LinkScreen):
    """A cable is good when our frames come back: by a loop, or through other handhelds."""

    a_does, b_does = "Next", "Leave"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Links")
        port = port_of(app)
        self.pinger = port.talker = Pinger(app.hardware.random_bytes(3), port.wires, app.chance)
        self.echoes_before = [wire.echoes for wire in port.wires]

    def lines(self) -> list[str]:
        port, lines = port_of(self.app), []
        for name, wire, before in zip(
            ("Cable loop", "Infrared echo"), port.wires, self.echoes_before
        ):
            heard = "ok" if wire.echoes > before else "none"
            lines.append(f"{name}: {'not fitted' if wire in port.absent else heard}")
        quality = self.pinger.quality()
        return lines + ["Other handheld: " + ("none" if quality is None else f"{quality}%")]
