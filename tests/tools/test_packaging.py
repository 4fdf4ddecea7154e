"""The two ways in: a wheel, and `tools/run.py` in a clone."""

import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from pocketfleet_tools.chip.emulator import SCRIPTS
from pocketfleet_tools.deploy.bytecode import pinned_compiler
from pocketfleet_tools.deploy.files import collect, compiled
from pocketfleet_tools.web import site

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A wheel, unpacked as pip would."""
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_has_no_top_level_code_or_tools(installed):
    names = {path.name for path in installed.iterdir() if path.suffix != ".dist-info"}
    assert names == {"board_sim", "pocketfleet", "pocketfleet_tools"}


def test_the_wheel_has_the_chips_scripts(installed):
    shipped = {path.name for path in (installed / "pocketfleet_tools/chip/js").iterdir()}
    assert shipped == {path.name for path in SCRIPTS.iterdir()}


def run_installed(installed, folder, *arguments):
    program = (
        "import sys; sys.path = [sys.argv[1], *(p for p in sys.path if p not in sys.argv[2:])]\n"
        f"from pocketfleet_tools import cli; cli.main({arguments}); print(cli.__file__)"
    )
    checkout = [ROOT, ROOT / "lib", ROOT / "tools"]
    command = [sys.executable, "-P", "-c", program, installed, *checkout]
    assert str(installed) in subprocess.check_output(command, cwd=folder, text=True)


def test_the_wheel_deploys_the_same_files_as_the_checkout(installed, tmp_path):
    run_installed(installed, tmp_path, "deploy", "drive")
    files = compiled(collect(), pinned_compiler())
    assert {name: (tmp_path / "drive" / name).read_bytes() for name in files} == files


def test_the_wheel_writes_the_same_site_as_the_checkout(installed, tmp_path):
    run_installed(installed, tmp_path, "web", "site")
    assert {path.name: path.read_bytes() for path in (tmp_path / "site").iterdir()} == site.build()


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """`tools/run.py` in a bare clone, with the list of steps that it asks venv and pip for."""
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/run.py").write_bytes((ROOT / "tools/run.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("first")
    script, steps = runpy.run_path(str(tmp_path / "tools/run.py")), []

    def run(command, **_):
        steps.append(command[2])
        script["PROGRAMS"].mkdir(parents=True, exist_ok=True)
        script["PYTHON"].touch()
        (script["PROGRAMS"] / "pip").touch()
        return subprocess.CompletedProcess(command, 0, "")

    monkeypatch.setattr(subprocess, "run", run)
    return script, steps


def test_run_installs_once_and_again_when_pyproject_changes(launcher, tmp_path):
    script, steps = launcher
    script["prepare"]("")
    script["prepare"]("")
    assert steps == ["venv", "pip"]
    (tmp_path / "pyproject.toml").write_text("second")
    script["prepare"]("")
    assert steps == ["venv", "pip", "pip"]


OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("not created successfully because ensurepip is not\navailable", "install python3-venv"),
        ("ERROR: Failed building wheel for greenlet", "C compiler"),
        ("error: metadata-generation-failed", "C compiler"),
        ("Getting requirements to build wheel did not run successfully.", "C compiler"),
        (OFFLINE + "ERROR: Failed building wheel for greenlet", "C compiler"),
        (OFFLINE + "error: subprocess-exited-with-error", "needs the internet"),
        ("OSError: [Errno 28] No space left on device", "lines above"),
    ],
)
def test_run_names_the_cause_when_it_cannot_install(launcher, monkeypatch, capsys, output, cause):
    script, _ = launcher
    failed = subprocess.CompletedProcess([], 1, output)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(SystemExit, match=cause):
        script["prepare"]("")
    assert output in capsys.readouterr().err


def test_run_refuses_an_old_python(launcher, monkeypatch):
    script, steps = launcher
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 10, 9))
        script["main"](["play"])
    assert steps == []
