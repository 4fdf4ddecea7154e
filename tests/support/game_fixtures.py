"""Handhelds that run the real code.py, with a proofreader inside, and stored pictures."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from board_sim.bench import SimBench
from board_sim.importer import Importer
from board_sim.pictures import to_image
from pocketfleet_tools.pilot import Pilot
from support.proofreader import Proofreader

PICTURES = Path(__file__).parents[1] / "ui" / "pictures"
FAILED = PICTURES.parent.parent / "failed_pictures"


@pytest.fixture
def on_load(monkeypatch):
    """A list of functions, each called with every module that a handheld loads."""
    hooks, execute = [], Importer._execute

    def watched(importer, module, path):
        execute(importer, module, path)
        for hook in hooks:
            hook(module)

    monkeypatch.setattr(Importer, "_execute", watched)
    return hooks


@pytest.fixture
def proof(on_load):
    """Whatever a test is about, no text in it may be clipped or overlapped."""
    reader = Proofreader()
    on_load.append(reader.enter)
    yield reader
    assert not reader.faults, "\n".join(sorted(reader.faults))


@pytest.fixture
def table(proof):
    """Switch on a handheld for each nvm image, and return their pilots."""
    benches = []

    def switch_on(*images, link="none", seed=1, size=10, settings=None, **options):
        own = [
            {"POCKETFLEET_SEED": seed + 1000 * n}
            | {f"POCKETFLEET_{key}": value for key, value in (settings or {}).items()}
            for n in range(len(images))
        ]
        benches.append(SimBench(len(images), seed=seed, nvm=list(images), settings=own, **options))
        benches[-1].connect(link)
        return [Pilot(handheld, size) for handheld in benches[-1].handhelds]

    yield switch_on
    for bench in benches:
        bench.close()


@pytest.fixture
def switch_on(table):
    """The same, for one handheld."""
    return lambda nvm=None, **options: table(nvm, **options)[0]


@pytest.fixture
def stored_picture(request):
    """Whether a screen equals a stored PNG. If not, tests/failed_pictures shows how they differ."""

    def same(pixels, path, scale=3):
        path, actual = PICTURES / path, to_image(pixels, scale)
        expected = Image.open(path).convert("L") if path.exists() else Image.new("L", actual.size)
        (FAILED / path.name).unlink(missing_ok=True)
        if expected.tobytes() == actual.tobytes():
            return True
        if request.config.getoption("accept_pictures"):
            actual.convert("1").save(path, optimize=True)
            return True
        pitch = actual.width + 8
        sheet = Image.new("L", (3 * pitch - 8, actual.height), 128)
        for n, image in enumerate((expected, actual, ImageChops.difference(expected, actual))):
            sheet.paste(image, (n * pitch, 0))
        FAILED.mkdir(exist_ok=True)
        sheet.save(FAILED / path.name)
        print(f"{FAILED / path.name}: expected, actual, difference. --accept-pictures stores it.")
        return False

    return same
