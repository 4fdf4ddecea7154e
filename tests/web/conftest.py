"""A real Chromium, and a plain static host with the site in a subfolder."""

import os
import threading
import time
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.web import chromium, site
from support.browser import BrowserBench

# Only the test of playing offline has the site downloaded a second time.
DESKTOP = {"viewport": {"width": 1000, "height": 600}, "service_workers": "block"}


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 64

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(self.Handler, directory=root))
        self.folder = root / "games" / "pocket fleet"
        self.url = f"http://127.0.0.1:{self.server_port}/games/pocket%20fleet/"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="session")
def built():
    return site.build()


@pytest.fixture(scope="package")
def browser():
    try:
        chromium.find()
    except UserError as error:
        pytest.skip(str(error))
    with chromium.launch() as browser:
        yield browser


@pytest.fixture
def host(built, tmp_path):
    host = StaticHost(tmp_path)
    site.write(built, host.folder)
    for path in host.folder.iterdir():  # or a build within the same second is "not modified"
        os.utime(path, (0, time.time() - 5))
    yield host
    host.stop()


@pytest.fixture
def new_bench(browser, host):
    """Whatever a test is about, no tab may report an error or ask anything of another host."""
    benches = []
    with ExitStack() as stack:

        def new(query="", **options):
            context = browser.new_context(**DESKTOP | options)
            bench = BrowserBench(context, host.url, options.get("has_touch", False), query)
            benches.append(stack.enter_context(bench))
            return bench

        yield new
        for bench in benches:
            assert [error for tab in bench.handhelds for error in tab.errors] == []
            assert [url for url in bench.requests if not url.startswith(host.url)] == []


@pytest.fixture
def bench(new_bench):
    return new_bench()
