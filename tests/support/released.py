"""Release 0.1, which most tests of compatibility use, and the tools that can read its screens."""

import importlib

from pocketfleet_tools import releases
from pocketfleet_tools.bench.link.released import package, unpack

COMMIT, ROOT = releases.COMMITS["0.1"], releases.ROOT


def folder(commit=COMMIT):
    return releases.folder(commit)


def tool(name):
    """A module of release 0.1's tools, such as "pilot"."""
    return importlib.import_module(f"{package(unpack('0.1'))}_tools.{name}")
