"""Tabs of a real Chromium as handhelds on a bench, so that the pilot can play the web page."""

import time
from itertools import combinations
from pathlib import Path

from board_sim.driver import BUTTONS, HEIGHT, WIDTH, Bench, Handheld
from board_sim.pointer import DOWN, MOVED, UP
from pocketfleet_tools.pilot import Pilot

PROBE = Path(__file__).with_name("browser_probe.js").read_text()
KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape")
KEY_OF = dict(zip(BUTTONS, KEYS, strict=True))
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
# The game seeds itself from eight random bytes, or else from the digits of POCKETFLEET_SEED.
SEED = "20252026"
SEEDED = f"""crypto.getRandomValues = (bytes) =>
    bytes.map((_, at) => "{SEED}".charCodeAt(at % 8));"""
# Each wait costs a round trip to every tab, so time passes in whole ticks.
TICK_MS = 80
MEASURE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const parts = "canvas, .switches button, .corner > *, .pad, .actions button, .notice";
    return [...document.querySelectorAll(parts)]
        .map((part) => ({
            ...part.getBoundingClientRect().toJSON(),
            text: part.matches("button") && parseFloat(getComputedStyle(part).fontSize),
        }))
        .filter((box) => box.width);
}"""
_DIGITS_TO_PIXELS = bytes.maketrans(b"01", b"\0\1")


class Tab(Handheld):
    """Worked by its keys, or by touch. A power cut is a reload."""

    def __init__(self, bench, page):
        self.bench, self.page = bench, page
        self.errors, self.frozen = [], False
        self._lines, self._pixels, self._changed_at_ms = [], bytes(WIDTH * HEIGHT), 0
        self._devtools = page.context.new_cdp_session(page)
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _hear(self, message):
        if message.type in ("log", "error"):
            self._lines.append(message.text + "\n")
        if message.type == "error":
            self.errors.append(message.text)

    def await_power(self):
        self._await("#power[aria-checked=true]")

    def await_question(self):
        """The words of the dialog that asks which handheld this is."""
        self._await("#choice[open] button:enabled")
        return self.page.inner_text("#choice")

    def answer(self, name):
        self.await_question()
        self.page.get_by_role("button", name=name).click()
        self.await_power()

    def choose_file(self, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files("#chooser", file)

    def exported(self, button="Export save"):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=button, exact=True).click()
        assert download.value.suggested_filename == f"handheld-{self.number}.nvm"
        return download.value.path().read_bytes()

    @property
    def number(self):
        return int(self.page.text_content("#number").removeprefix("PF-"))

    def _await(self, selector):
        """Wait in real time, since the page has to load the game."""
        deadline = time.monotonic() + 30
        while not self.page.locator(selector).count():
            assert time.monotonic() < deadline, self.errors
            self.advance(20)
            time.sleep(0.02)
        self.advance(0)

    def advance(self, ms):
        reply = self._devtools.send(
            "Runtime.evaluate", {"expression": f"probe.advance({ms})", "returnByValue": True}
        )
        assert "exceptionDetails" not in reply, reply
        if change := reply["result"].get("value"):
            self._changed_at_ms = self.bench.now_ms - change[0]
            self._pixels = change[1].encode().translate(_DIGITS_TO_PIXELS)

    def freeze(self, frozen):
        """As a phone does to a tab that is out of sight: it runs nothing, and hears nothing."""
        self.frozen = frozen
        self.page.evaluate("frozen => { probe.deaf = frozen; }", frozen)

    def set_button(self, name, down):
        if not self.bench.touch:
            (self.page.keyboard.down if down else self.page.keyboard.up)(KEY_OF[name])
            return
        self.touch(DOWN if down else UP, self._centre(name))

    def press(self, name, hold_ms=30, rest_ms=30):
        if hold_ms > TICK_MS:
            super().press(name, hold_ms, rest_ms)
            return
        if self.bench.touch:
            self.page.touchscreen.tap(**self._centre(name))
        else:
            self.page.keyboard.press(KEY_OF[name])
        self.bench.wait(hold_ms + rest_ms)

    def _key(self):
        return f"pocketfleet/handheld-{self.number}.nvm"

    def _centre(self, name):
        box = self._box(f"[data-button={name}]")
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def _box(self, selector):
        return self.page.evaluate(
            "selector => document.querySelector(selector).getBoundingClientRect().toJSON()",
            selector,
        )

    def point(self, kind, x, y):
        """A finger, or else the mouse, goes down, moves or goes up at a pixel of the picture."""
        box = self._box("#screen")
        scale = box["width"] / WIDTH
        spot = {"x": box["x"] + (x + 0.5) * scale, "y": box["y"] + (y + 0.5) * scale}
        if self.bench.touch:
            self.touch(kind, spot)
            return
        self.page.mouse.move(**spot)
        if kind != MOVED:
            (self.page.mouse.down if kind == DOWN else self.page.mouse.up)()

    def touch(self, kind, spot):
        """At a place in the window."""
        name, points = ("touchStart", "touchMove", "touchEnd")[kind], [] if kind == UP else [spot]
        self._devtools.send("Input.dispatchTouchEvent", {"type": name, "touchPoints": points})
        if kind == MOVED:  # which the page is told of only at its next frame
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def pixels(self):
        return self._pixels

    @property
    def changed_at_ms(self):
        return self._changed_at_ms

    @property
    def console(self):
        return "".join(self._lines)

    @property
    def nvm(self):
        return bytes.fromhex(self.page.evaluate("key => localStorage.getItem(key)", self._key()))

    def set_power(self, on):
        self.page.get_by_role("switch", name="Power").set_checked(on)
        self.advance(0)

    def power_cycle(self):
        self.page.reload()
        self.await_power()


class BrowserBench(Bench):
    """One browser profile. Its tabs are always joined by their cable."""

    def __init__(self, context, url, touch=False, query=""):
        self.context, self.url, self.touch, self.query = context, url, touch, query
        self.handhelds, self.requests = [], []
        self._now_ms = 0
        context.on("request", lambda request: self.requests.append(request.url))

    def open_tab(self, script=""):
        """A handheld of its own, switched on."""
        tab = self.visit(script)
        if len(self.handhelds) > 1:
            tab.answer("Be another handheld")
        tab.await_power()
        return tab

    def store(self, saves):
        """Put saves in the browser by their numbers, just as release 0.2's page kept them."""
        page = self.context.new_page()
        page.goto(self.url + "licence.txt")
        items = {f"pocketfleet/handheld-{number}.nvm": nvm.hex() for number, nvm in saves.items()}
        page.evaluate("items => { Object.assign(localStorage, items); }", items)
        page.close()

    def visit(self, script=""):
        """A tab that has only been given the address. `script` runs before the page's own."""
        tab = Tab(self, self.context.new_page())
        tab.page.add_init_script(PROBE + script)
        tab.page.goto(self.url + self.query)
        self.handhelds.append(tab)
        return tab

    def close_tab(self, tab):
        self.handhelds.remove(tab)
        tab.page.close()

    @property
    def now_ms(self):
        return self._now_ms

    def wait(self, ms):
        ticks = max(1, round(ms / TICK_MS))
        is_alone = len(self.handhelds) == 1  # so it need not keep in step
        for step_ms in [ticks * TICK_MS] if is_alone else [TICK_MS] * ticks:
            self._now_ms += step_ms
            for tab in self.handhelds:
                if not tab.frozen:
                    tab.advance(step_ms)

    def connect(self, link, byte_loss=0.0):
        assert (link, byte_loss) == ("cable", 0), "tabs have a perfect cable, and nothing else"

    def close(self):
        self.context.close()


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 0.5


def check_fit(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    boxes = page.evaluate(MEASURE)
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= width + 0.1, (width, height, box)
        assert 0 <= box["top"] < box["bottom"] <= height + 0.1, (width, height, box)
        if box["text"]:  # a button, under a thumb
            assert min(box["width"], box["height"]) >= 44 and box["text"] >= 14, (width, box)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2)), (width, height)
    return page.locator("canvas").bounding_box()


def started(tab):
    """A pilot who has gone as far as the main menu."""
    pilot = Pilot(tab)
    pilot.start()
    return pilot
