"""The released game and the pilot that can read its screens, taken from git's history."""

import atexit
import importlib
import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

COMMIT = "9c0757b"
ROOT = Path(__file__).parents[2]


@cache
def folder(commit=COMMIT):
    """A folder with all of the release."""
    command = ["git", "archive", "--format=zip", commit]
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        raise LookupError(
            f"the released commit {commit} is not in this clone's history; in a shallow clone, "
            f"run `git fetch --unshallow` ({done.stderr.decode().strip()})"
        )
    unpacked = Path(tempfile.mkdtemp(prefix="pocketfleet-released-"))
    atexit.register(shutil.rmtree, unpacked)
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(unpacked)
    return unpacked


@cache
def _tools_package():
    """The released tools under another name, so that they load beside today's."""
    package = folder() / "renamed" / "released_tools"
    shutil.copytree(folder() / "tools/pocketfleet_tools", package)
    for path in package.glob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"pocketfleet_tools", b"released_tools"))
    sys.path.append(str(package.parent))
    return package.name


def tool(name):
    """A module of the released tools, such as "pilot"."""
    return importlib.import_module(f"{_tools_package()}.{name}")
