"""Earlier releases, taken from git's history, for today's game to be tried against."""

from __future__ import annotations

import atexit
import io
import shutil
import subprocess
import tempfile
import zipfile
from functools import cache
from pathlib import Path

COMMITS = {"0.1": "9c0757b", "0.2": "37d409f"}
ROOT = Path(__file__).parents[2]


@cache
def folder(commit: str) -> Path:
    """A folder with all of a commit, kept until this process ends. LookupError if there is none."""
    command = ["git", "archive", "--format=zip", commit]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
    except FileNotFoundError as error:
        raise LookupError(f"git is needed to unpack the released commit {commit}") from error
    if done.returncode:
        raise LookupError(
            f"the released commit {commit} is not in this clone's history; in a shallow clone, "
            f"run `git fetch --unshallow` ({done.stderr.decode(errors='replace').strip()})"
        )
    unpacked = Path(tempfile.mkdtemp(prefix="pocketfleet-released-"))
    atexit.register(shutil.rmtree, unpacked)
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(unpacked)
    return unpacked
