"""Starts the system's own Chromium, for tests and measurements. Playing does not need it."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from pocketfleet_tools.errors import UserError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# The first has no window to draw, and so is the quickest.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find() -> str:
    """The path of a Chromium that Playwright can drive."""
    if not find_spec("playwright"):
        raise UserError('driving a browser needs Playwright: pip install ".[dev]"')
    named = os.environ.get("CHROMIUM")
    for name in [named] if named else _NAMES:
        if path := shutil.which(name):
            return path
    raise UserError("no Chromium: install it (apt-get install chromium), or set CHROMIUM to it")


@contextmanager
def launch() -> Iterator[Browser]:
    """A headless one."""
    path = find()
    with import_module("playwright.sync_api").sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic"]
        with closing(playwright.chromium.launch(executable_path=path, args=flags)) as browser:
            yield browser
