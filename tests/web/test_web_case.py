"""The case on the page: where it lies, what works it, and its light and sound."""

import pytest
from playwright.sync_api import expect

from board_sim.pointer import DOWN, MOVED, UP
from pocketfleet_tools.pilot.scenarios import begin_local, reach_aim
from pocketfleet_tools.play.controls import BUTTON_KEYS
from support.browser import PHONE, check_fit, started
from support.game import nearly_won

pytestmark = pytest.mark.browser
PHONES = [(320, 568), (360, 640), (390, 750)]
OTHERS = [(320, 454), (568, 270), (844, 340), (820, 1100), (900, 560), (1366, 768), (1920, 950)]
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
HELD = "[...document.querySelectorAll('.held')].map((each) => each.dataset.button)"
TILT = """async ([button, axis]) => {
    const frame = () => new Promise(requestAnimationFrame);
    if (button === null) pad.axes[0] = axis;
    else pad.buttons[button] = { pressed: true };
    dispatchEvent(new Event("gamepadconnected"));
    Object.assign(pad, { buttons: [], axes: [0, 0] });
    await frame();
}"""


@pytest.mark.parametrize(("query", "shape"), [("", 1), ("?screen=oled", 2)])
def test_it_fits_every_window_and_a_notice_covers_nothing(new_bench, query, shape):
    bench = new_bench(query, **PHONE, device_scale_factor=2)
    bench.store({1: nearly_won()})
    page = bench.open_tab("delete Navigator.prototype.storage;").page
    expect(page.get_by_role("alert")).to_contain_text("may erase your save")
    for window in PHONES + OTHERS:
        check_fit(page, *window)
    page.keyboard.press("Escape")
    for width, height in PHONES + OTHERS:
        screen = check_fit(page, width, height)
        assert screen["width"] == pytest.approx(shape * screen["height"], abs=0.1)
        assert screen["width"] >= (width if (width, height) in PHONES else 256)
    page.set_viewport_size(PHONE["viewport"])
    page.get_by_role("button", name="Help").tap()
    assert page.get_by_role("heading", name="Get a real one").is_visible()
    page.get_by_role("link", name="Try it on the OLED" if shape == 1 else "colour screen").tap()
    bench.handhelds[0].await_power()
    assert len(bench.handhelds[0].pixels()) == 128 * 64 * shape


def test_a_browser_that_is_too_old_is_told_which_will_do(bench):
    page = bench.context.new_page()
    page.add_init_script("delete globalThis.DecompressionStream;")
    page.goto(bench.url)
    expect(page.get_by_role("alert")).to_contain_text("iOS or Safari 16.4, Firefox 119")


def test_keys_gamepad_screen_reader_sound_and_light(bench):
    tab = bench.open_tab(STAND_INS)
    page, pilot = tab.page, started(tab)
    tab.set_power(False)  # or they might lead to where keys are text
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


def test_a_thumb_slides_from_one_arrow_to_the_next(new_bench):
    tab = new_bench(**PHONE).open_tab()
    pad = tab.page.locator(".pad").bounding_box()
    for kind, x, y, held in [
        (DOWN, 0.5, 0.2, ["UP"]),
        (MOVED, 0.76, 0.26, ["UP"]),  # only just over the line
        (MOVED, 0.85, 0.5, ["RIGHT"]),
        (MOVED, 0.47, 0.5, ["RIGHT"]),  # on the hub
        (MOVED, 0.2, 0.5, ["LEFT"]),
        (UP, 0.2, 0.5, []),
    ]:
        tab.touch(kind, {"x": pad["x"] + x * pad["width"], "y": pad["y"] + y * pad["height"]})
        assert tab.page.evaluate(HELD) == held, (x, y)


def test_unmapped_gamepads_and_other_keyboard_layouts(bench):
    page = bench.open_tab(STAND_INS).page
    for mapping, axes, held in [
        ("", [0] * 9 + [-1], ["UP"]),
        ("", [0] * 9 + [-1 / 7], ["DOWN", "RIGHT"]),
        ("", [0] * 9 + [5 / 7], ["LEFT"]),
        ("", [0] * 9 + [9 / 7], []),
        ("", [0] * 9 + [23 / 7], []),
        ("", [0] * 10, []),
        ("", [0] * 6 + [1, 0], ["RIGHT"]),
        ("", [0] * 6 + [0, -1], ["UP"]),
        ("standard", [0] * 6 + [-1, -1], []),
    ]:
        page.evaluate("state => { Object.assign(pad, state); }", {"mapping": mapping, "axes": axes})
        page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
        assert page.evaluate(HELD) == held, axes
    for key, code, held in [("я", "KeyZ", "A"), ("ч", "KeyX", "B"), ("a", "KeyQ", "A")]:
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        assert page.evaluate(HELD) == [held], key
        page.dispatch_event("body", "keyup", {"key": key, "code": code})


def test_the_sound_switch_is_the_games_own_setting(bench):
    tab = bench.open_tab("localStorage['pocketfleet/muted'] ??= true;")  # by release 0.2
    pilot, switch = started(tab), tab.page.get_by_role("switch", name="Sound")
    pilot.choose("Settings")
    pilot.press("DOWN")  # past the language
    assert pilot.selected("off") and not switch.is_checked()
    pilot.press("A")
    assert pilot.selected("on") and switch.is_checked()
    switch.click()
    pilot.settle()
    assert pilot.selected("off") and not switch.is_checked()
    switch.click()
    tab.power_cycle()
    pilot.start()
    assert switch.is_checked()
    tab.set_power(False)
    assert switch.is_disabled()


def test_the_signs_show_in_a_browser_whose_css_has_no_alternative_text(bench, host):
    for path in host.folder.glob("*.css"):  # which Safari 16.4 and Firefox 119 cannot parse
        path.write_text(path.read_text().replace(' / ""', " / unknown"))
    page = bench.open_tab().page
    sign = "button => getComputedStyle(button, '::before').content"
    assert page.locator("#open-help").evaluate(sign) == '"?"'
    assert "☐" in page.locator("#voice").evaluate(sign)
    page.keyboard.press("v")
    assert "☑" in page.locator("#voice").evaluate(sign)


def test_a_press_or_a_light_does_not_paint_the_case_again(bench):
    tab = bench.open_tab()
    started(tab)
    page, layers = tab.page, {}
    devtools = page.context.new_cdp_session(page)
    devtools.on(
        "LayerTree.layerTreeDidChange",
        lambda tree: layers.update({each["layerId"]: each for each in tree.get("layers", [])}),
    )
    devtools.send("LayerTree.enable")
    height = page.locator("#handheld").bounding_box()["height"]

    def case_paints():
        page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        return sum(each["paintCount"] for each in layers.values() if each["height"] >= height)

    for _ in range(2):  # the first time round, each part may get its layer
        before = case_paints()
        for key, colour in [("ArrowDown", 0xFF0000), ("ArrowUp", 0xFF), ("Escape", 0)]:
            page.keyboard.down(key)
            page.evaluate(f"import('./led.js').then(({{ light }}) => light({colour}))")
            case_paints()
            page.keyboard.up(key)
    assert case_paints() == before > 0
