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


def choose_file(tab, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    tab.page.set_input_files("#chooser", file)


def exported(tab):
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Export save").click()
    assert download.value.suggested_filename == "handheld-1.nvm"
    return download.value.path().read_bytes()


def win(tab):
    pilot = started(tab)
    pilot.size = 8
    pilot.choose("Continue")
    pilot.call("C5")
    tab.bench.until(lambda: "winner Mom" in tab.console, 10000)


def test_a_save_goes_in_and_out_whole_and_a_bad_one_replaces_nothing(bench):
    tab, save = bench.open_tab(), nearly_won()
    alert = tab.page.get_by_role("alert")
    with tab.page.expect_file_chooser():
        tab.page.get_by_role("button", name="Import save").click()
    choose_file(tab, "good.nvm", save)
    expect(alert).to_have_text("good.nvm is imported.")
    assert exported(tab) == save

    newer = HEADER[:-1] + bytes((HEADER[-1] + 1,)) + save[len(HEADER) :]
    for name, data, cause in [
        ("empty.nvm", b"", "it has 0 bytes, and a save has 4096"),
        ("<b>long.nvm", save + b"\n", "it has 4097 bytes, and a save has 4096"),
        ("text.nvm", b"ship" * 1024, "it is not a Pocket Fleet save"),
        ("bent.nvm", save[:9] + bytes((save[9] ^ 1,)) + save[10:], "part of it is damaged"),
        ("newer.nvm", newer, "a newer Pocket Fleet saved it"),
    ]:
        choose_file(tab, name, data)
        expect(alert).to_have_text(f"{name} was not imported: {cause}. Nothing has changed.")
        assert tab.nvm == save

    win(tab)
    won = tab.nvm
    with tab.page.expect_event("dialog") as question:
        tab.page.once("dialog", lambda dialog: dialog.dismiss())
        choose_file(tab, "good.nvm", save)
    assert question.value.message.startswith("Replace")
    assert tab.nvm == won != save
    tab.page.once("dialog", lambda dialog: dialog.accept())
    choose_file(tab, "again.nvm", save)
    expect(alert).to_have_text("again.nvm is imported.")
    assert tab.nvm == save


def test_with_storage_blocked_it_says_so_and_plays_on(bench):
    tab, save = bench.open_tab(BLOCK_STORAGE), nearly_won()
    alert = tab.page.get_by_role("alert")
    expect(alert).to_contain_text("storage is blocked or full")
    choose_file(tab, "good.nvm", save)
    expect(alert).to_contain_text("good.nvm is imported. This browser's storage is blocked")
    win(tab)
    assert exported(tab) != save


def test_a_new_build_replaces_the_kept_one_and_starts_offline_with_the_save(
    new_bench, host, monkeypatch
):
    bench = new_bench(service_workers="allow")
    tab, save = bench.open_tab(), nearly_won()
    choose_file(tab, "good.nvm", save)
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
