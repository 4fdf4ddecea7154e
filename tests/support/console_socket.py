"""An emulated handheld whose USB console is a loopback socket, for the PC's commands to open."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from pocketfleet_tools import cli
from pocketfleet_tools.backup import raw_repl
from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.deploy.files import write_game

PRELOAD = Path(__file__).with_suffix(".mjs")


@contextmanager
def plugged_in(folder, version, nvm):
    """Gives the handheld, and a function that runs a command on its port while it runs too."""
    if reason := firmware.why_unavailable(version):
        pytest.skip(reason)
    drive, port_file = write_game(folder / "drive"), folder / "port"
    settings = {"NODE_OPTIONS": f"--import={PRELOAD.as_uri()}", "CONSOLE_PORT_FILE": str(port_file)}
    uf2 = firmware.find(version)
    with patch.dict(os.environ, settings):
        bench = ChipBench(drive, firmware=uf2, nvm=[nvm])

    def command(*arguments):
        url = f"socket://127.0.0.1:{port_file.read_text()}"
        with ThreadPoolExecutor() as pool:
            status = pool.submit(cli.main, [*map(str, arguments), "--port", url])
            while not status.done():
                bench.wait(10)
        return status.result()

    # On a busy computer the emulated chip is many times slower than a real one.
    with bench, patch.object(raw_repl, "PATIENCE_SECONDS", 60):
        yield bench.handhelds[0], command
