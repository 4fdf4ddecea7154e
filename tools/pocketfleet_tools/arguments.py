"""An argument parser whose complaints are safe to print."""

from __future__ import annotations

import argparse
from typing import NoReturn

from pocketfleet_tools.printable import printable


class Parser(argparse.ArgumentParser):
    """argparse quotes some arguments raw, and one may be the name of somebody else's file."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))
