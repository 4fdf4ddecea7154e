"""The case on the page: where it lies, what works it, and its light and sound."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from board_sim.driver import WIDTH
from pocketfleet_tools.pilot.scenarios import begin_local, reach_aim
from pocketfleet_tools.play.controls import BUTTON_KEYS
from support.browser import PHONE, started

pytestmark = pytest.mark.browser
WINDOWS = [(320, 454), (390, 750), (568, 270), (844, 340), (820, 1100), (900, 560), (1366, 768)]
MEASURE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const parts = "canvas, .switches, #open-help, .label, .pad, .actions button";
    return [...document.querySelectorAll(parts)]
        .map((part) => part.getBoundingClientRect().toJSON())
        .filter((box) => box.width);
}"""
STAND_INS = """
    globalThis.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
    navigator.audioSession = { type: "auto" };
    globalThis.loudest = 0;
    const ramp = AudioParam.prototype.setTargetAtTime;
    AudioParam.prototype.setTargetAtTime = function (gain, ...rest) {
        loudest = Math.max(loudest, gain);
        ramp.call(this, gain, ...rest);
    };
"""
TILT = """async ([button, axis]) => {
    const frame = () => new Promise(requestAnimationFrame);
    if (button === null) pad.axes[0] = axis;
    else pad.buttons[button] = { pressed: true };
    dispatchEvent(new Event("gamepadconnected"));
    Object.assign(pad, { buttons: [], axes: [0, 0] });
    await frame();
}"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 0.5


def test_it_fits_every_window_with_whole_pixels(new_bench):
    page = new_bench(**PHONE, device_scale_factor=2).open_tab().page
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(MEASURE)
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width, (width, height, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height, box)
        assert not any(overlap(*pair) for pair in combinations(boxes, 2)), (width, height)
        assert min(box["width"] for box in boxes[-2:]) >= 44  # A and B, under a thumb
        screen = page.locator("canvas").bounding_box()
        assert 2 * screen["width"] % WIDTH == 0
        assert screen["width"] == 2 * screen["height"] >= 2 * WIDTH
    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("button", name="Help").tap()
    assert page.get_by_role("heading", name="Get a real one").is_visible()


def test_a_browser_that_is_too_old_is_told_which_will_do(bench):
    page = bench.context.new_page()
    page.add_init_script("delete globalThis.DecompressionStream;")
    page.goto(bench.url)
    expect(page.get_by_role("alert")).to_contain_text("iOS or Safari 16.4, Firefox 119")


def test_keys_gamepad_screen_reader_sound_and_light(bench):
    tab = bench.open_tab(STAND_INS)
    page, pilot = tab.page, started(tab)
    for key, button in BUTTON_KEYS.items():
        name = f"Arrow{key.title()}" if button not in "AB" else key.title()
        held = page.evaluate(
            """key => {
                const send = (type) => document.body.dispatchEvent(
                    new KeyboardEvent(type, { key, code: key, bubbles: true }));
                send("keydown");
                const held = document.querySelector(".held")?.dataset.button;
                send("keyup");
                return held;
            }""",
            name.replace("Space", " "),
        )
        assert held == button
    page.evaluate("localStorage.clear()")
    tab.power_cycle()
    pilot.start()
    begin_local(pilot, "quick")
    reach_aim([pilot], pilot)

    column, row = pilot.square()
    page.evaluate(TILT, [13, 0])
    page.evaluate(TILT, [None, 1])
    page.get_by_role("button", name="Right").dispatch_event("click")
    bench.wait(500)
    assert pilot.square() == ((column + 2) % 8, (row + 1) % 8)

    def fire():
        """Wait for the LED to tell of a shot, and say how loud it was."""
        page.evaluate("loudest = 0")
        page.evaluate(TILT, [0, 0])
        bench.until(lambda: page.evaluate("Number(led.style.opacity)"), 3000)
        reach_aim([pilot], pilot)
        return page.evaluate("loudest")

    assert fire() > 0
    assert page.evaluate("navigator.audioSession.type") == "playback"  # past the silent switch
    page.get_by_role("switch", name="Sound").click()
    pilot.press("RIGHT")
    assert fire() == 0
    assert page.evaluate("navigator.audioSession.type") == "ambient"
    page.keyboard.press("m")
    assert page.get_by_role("switch", name="Sound").is_checked()

    page.keyboard.press("p")
    bench.wait(80)
    assert not any(tab.pixels())
    tab.set_power(True)
    pilot.start()
    assert pilot.selected("Continue")
