"""Runs Pocket Fleet from a clone, in a virtual environment that it makes and keeps up to date.

python3 tools/run.py play [arguments]     or any other pocketfleet command
python3 tools/run.py test [pytest arguments]

On Windows, type `py` for `python3`.
"""

from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
# Keeps the working folder off sys.path, where code.py would shadow the standard `code` module.
ENVIRONMENT = {**os.environ, "PYTHONSAFEPATH": "1"}
# What a failed step printed, and what that means. The first that is found counts.
CAUSES = {
    r"ensurepip": "On Debian and Ubuntu, install python3-venv first.",
    r"Failed building wheel|metadata-generation-failed|requirements to build wheel": (
        "A package has no ready-made wheel for this Python, which may be too new, and could not "
        "be compiled. Install a C compiler and Python's headers, or delete that folder and use "
        "an older Python, {}.{} or later.".format(*OLDEST_PYTHON)
    ),
    r"connection broken|Could not fetch URL|timed out": "The first run needs the internet.",
}


def prepare(extras: str) -> None:
    """Install the project, unless that was done for this pyproject.toml in this place."""
    stamp = VENV / f"installed{extras}.txt"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}; this is done once.", file=sys.stderr)
    if not (PYTHON.exists() and any(PROGRAMS.glob("pip*"))):
        afresh = [] if PYTHON.exists() else ["--clear"]  # its Python may have been uninstalled
        set_up([sys.executable, "-m", "venv", *afresh, str(VENV)])
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up([*pip, "--editable", f".{extras}"])
    stamp.write_text(wanted)


def set_up(command: list[str]) -> None:
    """Run one step, keeping its chatter off the output of the command to come."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    sys.stderr.write(done.stdout)
    if done.returncode:
        causes = (cause for sign, cause in CAUSES.items() if re.search(sign, done.stdout))
        sys.exit(f"Could not set up {VENV}. {next(causes, 'The lines above say why.')}")


def hand_over(command: list[str]) -> int:
    """Let the command have the terminal, Ctrl-C included."""
    if os.name != "nt":
        os.execve(command[0], command, ENVIRONMENT)
    process = subprocess.Popen(command, env=ENVIRONMENT)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue


def main(arguments: list[str]) -> int:
    """Run the tests or a pocketfleet command."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Pocket Fleet needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    if arguments[0] == "test":
        prepare("[dev]")
        if not Path.cwd().is_relative_to(ROOT):
            os.chdir(ROOT)
        on_all_cores = ["--numprocesses=auto", "--dist=worksteal"]
        return hand_over([str(PYTHON), "-m", "pytest", *on_all_cores, *arguments[1:]])
    prepare("")
    return hand_over([str(PROGRAMS / "pocketfleet"), *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
