"""Saves in the browser: in and out as files, with no storage, offline, and under a new build."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from pocketfleet.store.journal import HEADER
from pocketfleet_tools.web import site
from support.browser import started
from support.game import nearly_won

pytestmark = pytest.mark.browser
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""
# The game waits for its lock, and so is still loading when a new build takes over.
SLOW_START = """if (!sessionStorage.wasSlow) {
    sessionStorage.wasSlow = true;
    const workers = navigator.serviceWorker;
    const request = navigator.locks.request.bind(navigator.locks);
    const replaced = new Promise((done) => workers.addEventListener("controllerchange", done));
    navigator.locks.request = (...parameters) => replaced.then(() => request(...parameters));
    workers.ready.then((registration) => registration.update());
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22; size > 64; size >>= 1)
        try { localStorage[size] = "x".repeat(size); } catch {}
}"""


def win(tab):
    pilot = started(tab)
    pilot.size = 8
    pilot.choose("Continue")
    pilot.call("C5")
    tab.bench.until(lambda: "winner Mom" in tab.console, 10000)


def test_a_save_goes_in_and_out_whole_and_a_bad_one_replaces_nothing(bench):
    tab, save = bench.open_tab(), nearly_won()
    alert = tab.page.get_by_role("alert")
    tab.page.get_by_role("button", name="Export save").click()
    expect(alert).to_contain_text("there is nothing to export")
    with tab.page.expect_file_chooser():
        tab.page.get_by_role("button", name="Import save").press("Enter")
    tab.choose_file("good.nvm", save)
    expect(alert).to_have_text("good.nvm is imported.")
    pilot = started(tab)  # with Enter, which is A again
    tab.page.keyboard.press("Escape")
    expect(alert).to_be_hidden()
    assert pilot.selected("Continue")
    tab.power_cycle()
    assert tab.exported() == save

    newer = HEADER[:-1] + bytes((HEADER[-1] + 1,)) + save[len(HEADER) :]
    for name, data, cause in [
        ("empty.nvm", b"", "it has 0 bytes, and a save has 4096"),
        ("<b>long.nvm", save + b"\n", "it has 4097 bytes, and a save has 4096"),
        ("text.nvm", b"ship" * 1024, "it is not a Pocket Fleet save"),
        ("bent.nvm", save[:9] + b"bent" + save[13:], "part of it is damaged"),
        ("blank.nvm", b"\xff" * 4096, "it is blank"),
        ("zeros.nvm", bytes(4096), "it is blank"),
        ("photo.jpg", b"\xff" + save[1:], "it is not a Pocket Fleet save"),
        ("header.nvm", HEADER.ljust(4096, b"\xff"), "it is not a Pocket Fleet save"),
        ("newer.nvm", newer, "a newer Pocket Fleet saved it"),
    ]:
        tab.choose_file(name, data)
        expect(alert).to_have_text(f"{name} was not imported: {cause}. Nothing has changed.")
        assert tab.nvm == save

    win(tab)
    won = tab.nvm
    with tab.page.expect_event("dialog") as question:
        tab.page.once("dialog", lambda dialog: dialog.dismiss())
        tab.choose_file("good.nvm", save)
    assert question.value.message.startswith("Replace")
    assert tab.nvm == won != save
    tab.page.once("dialog", lambda dialog: dialog.accept())
    tab.choose_file("again.nvm", save)
    expect(alert).to_have_text("again.nvm is imported.")
    assert tab.nvm == save


def test_an_import_is_undone_at_once_or_after_a_reload_and_play_since_is_kept(bench):
    ann, mom = nearly_won(("Ann", "Cadet")), nearly_won()
    bench.store({1: ann})
    tab = bench.open_tab()
    tab.page.on("dialog", lambda dialog: dialog.accept())
    earlier = tab.page.get_by_role("button", name="Bring back")
    tab.choose_file("mom.nvm", mom)
    tab.page.get_by_role("button", name="Undo").click()
    assert (tab.nvm, earlier.count()) == (ann, 0)

    tab.choose_file("mom.nvm", mom)
    expect(earlier).to_contain_text("Ann vs Cadet")
    win(tab)
    won = tab.nvm
    tab.power_cycle()
    earlier.click()
    assert tab.nvm == ann
    earlier.click()
    assert tab.nvm == won != mom


def test_a_replaced_save_is_dropped_only_after_a_question_that_names_it(bench):
    bench.store({1: nearly_won(("Ann", "Cadet"))})
    tab, questions = bench.open_tab(), []
    tab.page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    for name in ("Ben", "Cy", "Di", "Ed"):
        tab.choose_file(name, nearly_won((name, "Cadet")))
        expect(tab.page.get_by_role("alert")).to_have_text(f"{name} is imported.")
    assert ["gone for good" in question for question in questions] == [False, False, False, True]
    assert "Ann vs Cadet" in questions[-1].partition("gone for good")[2]
    earlier = tab.page.get_by_role("button", name="Bring back")
    expect(earlier).to_contain_text(["Di vs Cadet", "Cy vs Cadet", "Ben vs Cadet"])


def test_with_storage_full_the_save_that_an_import_replaces_is_downloaded(bench):
    ann = nearly_won(("Ann", "Cadet"))
    bench.store({1: ann})
    tab = bench.open_tab()
    tab.page.evaluate(FILL_STORAGE)
    tab.page.on("dialog", lambda dialog: dialog.accept())
    with tab.page.expect_download() as download:
        tab.choose_file("mom.nvm", nearly_won())
    assert download.value.path().read_bytes() == ann != tab.nvm
    expect(tab.page.get_by_role("alert")).to_contain_text("Storage is full")
    tab.page.get_by_role("button", name="Undo").click()
    assert tab.nvm == ann


def test_with_storage_blocked_it_says_so_and_plays_on(bench):
    tab, save = bench.open_tab(BLOCK_STORAGE), nearly_won()
    alert = tab.page.get_by_role("alert")
    expect(alert).to_contain_text("storage is blocked or full")
    tab.choose_file("good.nvm", save)
    expect(alert).to_contain_text("good.nvm is imported. This browser's storage is blocked")
    win(tab)
    assert tab.exported() != save


def test_a_new_build_replaces_the_kept_one_and_starts_offline_with_the_save(
    new_bench, host, monkeypatch
):
    bench = new_bench(service_workers="allow")
    tab, save = bench.open_tab(), nearly_won()
    tab.choose_file("good.nvm", save)
    expect(tab.page.get_by_role("alert")).to_contain_text("is imported")
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    devtools = bench.context.new_cdp_session(tab.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    app = json.loads(manifest["data"])
    assert (app["display"], app["start_url"]) == ("standalone", "./")
    icons = {icon["sizes"]: Image.open(host.folder / icon["src"]).size for icon in app["icons"]}
    assert icons == {"192x192": (192, 192), "512x512": (512, 512)}

    drive = site.drive()
    drive["lib/pocketfleet/main.py"] += b"print('the new build')\n"
    monkeypatch.setattr(site, "drive", lambda: drive)
    site.write(site.build(), host.folder)
    tab.page.add_init_script(SLOW_START)
    with tab.page.expect_console_message(lambda message: message.text == "the new build"):
        tab.page.reload()  # into the old build, which gives way since nothing has been pressed
    assert len(tab.page.evaluate("caches.keys()")) == 1

    host.stop()
    bench.context.set_offline(True)
    devtools.send("Network.clearBrowserCache")
    tab.page.goto(host.url + "?from=home")
    tab.await_power()
    assert tab.console.count("the new build") == 2
    assert tab.nvm == save
    win(tab)


def test_a_missing_file_is_named(bench, host):
    (host.folder / "game.bin").unlink()
    page = bench.context.new_page()
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("game.bin is missing (404)")


@pytest.mark.parametrize("name", ["main.js", "hex.js", "micropython.wasm"])
def test_a_download_that_fails_can_be_tried_again(bench, host, name):
    (host.folder / name).rename(host.folder / "away")
    page = bench.context.new_page()
    page.goto(host.url + "?screen=oled#room=ABCD")
    again = page.get_by_text("Try again").locator("visible=true")
    expect(again).to_be_visible(timeout=15000)
    (host.folder / "away").rename(host.folder / name)
    again.click()
    expect(page.get_by_role("switch", name="Power")).to_be_checked(timeout=15000)
    expect(again).to_be_hidden()
    assert page.url.endswith("?screen=oled#room=ABCD")
