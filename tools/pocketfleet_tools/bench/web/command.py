"""`pocketfleet bench web`: the site's size, and how soon the page starts and answers."""

from __future__ import annotations

import argparse
import random
import statistics
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from pocketfleet_tools.web import chromium, serve, site

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_VISITS, _PRESSES, _BETWEEN_PRESSES_MS = 10, 300, 100
_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter")
_INTO_A_MATCH = ["Enter"] * 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def run(args: argparse.Namespace) -> int:
    files = site.build()
    print(f"the whole site: {sum(map(len, files.values())) / 1000:.0f} KB in {len(files)} files")
    with chromium.launch() as browser, serve.open_server(files, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url, starts = f"http://127.0.0.1:{server.server_port}/", []
        print(f"Chromium {browser.version}")
        for _ in range(_VISITS):
            page = _first_visit(browser, url)
            starts.append(page.evaluate("times.title"))
            page.close()
        _report("opening the page to the title", starts)
        page, chance = _first_visit(browser, url), random.Random(1)
        page.evaluate("timePresses()")
        for key in _INTO_A_MATCH + chance.choices(_KEYS, k=_PRESSES - len(_INTO_A_MATCH)):
            page.keyboard.press(key)
            page.wait_for_timeout(_BETWEEN_PRESSES_MS)
        _report("a press to its pixels on the canvas", page.evaluate("times.drawn"))
        _report("a press to the frame that shows them", page.evaluate("times.framed"))
        server.shutdown()
    return 0


def _first_visit(browser: Browser, url: str) -> Page:
    """In a new profile, which has nothing cached."""
    page = browser.new_page()
    page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    with page.expect_console_message(lambda message: message.text == "titled"):
        page.goto(url)
    return page


def _report(what: str, times: list[float]) -> None:
    median, high = statistics.median(times), sorted(times)[len(times) * 95 // 100]
    print(
        f"{what}: median {median:.0f} ms, 95th percentile {high:.0f} ms, "
        f"worst {max(times):.0f} ms, of {len(times)}"
    )
