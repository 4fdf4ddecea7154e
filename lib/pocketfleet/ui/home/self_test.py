"""Trying each part of a newly built handheld. The findings go to the console too."""

from __future__ import annotations

from pocketfleet.layout.test_card import draw_buttons, draw_findings, light_all
from pocketfleet.parts import PARTS
from pocketfleet.store.save import FORMAT
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import Screen
from pocketfleet.version import VERSION
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

# Translators: An arrow button, in a box of 38 pixels.
_BUTTONS = (phrase("Up"), phrase("Down"), phrase("Left"), phrase("Right"), "A", "B")
_BUTTON_SECONDS = 15
# Each is a label, the LED's colour, and a note in hertz.
_STEPS = (
    (phrase("LED: Red"), 0x400000, 880),
    (phrase("LED: Green"), 0x004000, 1319),
    (phrase("LED: Blue"), 0x000040, 1760),
)
_LIT_MS, _STEP_MS, _MOST_MS = 4000, 700, 30_000


def run_self_test(app: App) -> Flow[None]:
    """Each test in turn. B leaves, once the buttons have been tried."""
    buttons = _Buttons()
    yield buttons
    findings = ["Buttons: " + ("no " + " ".join(buttons.left) if buttons.left else "ok")]
    text = say("Next, every pixel lights. Look for dark ones.")
    wanted = yield Pages(say("Pixels"), text, say("Next"), say("Leave"))
    wanted = wanted and (yield _AllLit()) and (yield _LightAndSound(app))
    app.hardware.tone(0)
    app.hardware.light(0)
    hooks = [part.load("self_test") for part in PARTS if part.has("self_test")]
    for hook in hooks:
        wanted = wanted and (yield from hook.test(app, findings))
    memory, size = phrase("Free memory: {size} KB"), app.hardware.free_bytes() // 1024
    versions = [
        f"Pocket Fleet {VERSION}",
        ", ".join([hook.version() for hook in hooks] + [f"save {FORMAT}"]),
        app.hardware.firmware(),
    ]
    for line in findings + [memory.format(size=size)] + versions:  # the console is in English
        print("self-test:", line)
    if wanted:
        missing = " ".join(map(say, buttons.left))
        pressed = say("Buttons: no {buttons}", buttons=missing) if missing else say("Buttons: ok")
        yield Pages(say("Self-test done"), "\n".join([pressed, say(memory, size=size)] + versions))


class _Buttons(Screen):
    """It goes on by itself, since the button that would close it may be the broken one."""

    def __init__(self) -> None:
        self.left, self.seconds = list(_BUTTONS), _BUTTON_SECONDS

    def draw(self, canvas: Canvas) -> None:
        buttons = [(say(name), name not in self.left) for name in _BUTTONS]
        footer = say("Going on in {seconds} s", seconds=self.seconds)
        draw_buttons(canvas, say("Press each button"), buttons, footer)

    def press(self, button: int, canvas: Canvas) -> None:
        self.left = [name for name in self.left if name != _BUTTONS[button]]
        self.stale, self.closed = True, not self.left

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if _BUTTON_SECONDS - age_ms // 1000 != self.seconds:
            self.seconds -= 1
            self.stale, self.closed = True, not self.seconds


class _AllLit(Screen):
    def draw(self, canvas: Canvas) -> None:
        light_all(canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > _LIT_MS:
            self.close(True)


class _LightAndSound(Screen):
    def __init__(self, app: App) -> None:
        self.hardware, self.step = app.hardware, 0

    def draw(self, canvas: Canvas) -> None:
        name, colour, hertz = _STEPS[self.step % len(_STEPS)]
        self.hardware.light(colour)
        self.hardware.tone(hertz if self.step < 2 * len(_STEPS) else 0)
        led = say(name) if self.hardware.pixels else say("LED: not fitted")
        sound = say("Sound: three notes") if self.hardware.piezo else say("Sound: not fitted")
        draw_findings(canvas, say("LED and sound"), [led, sound], (say("Next"), say("Leave")))

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms // _STEP_MS != self.step:
            self.step, self.stale = age_ms // _STEP_MS, True
        if age_ms > _MOST_MS:  # so that the LED is not left lit
            self.close(True)
