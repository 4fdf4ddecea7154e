"""Loading a stage's code on the way in, and dropping it on the way out."""

import sys

import pytest

import pocketfleet
from pocketfleet.loader import Stage


@pytest.fixture(autouse=True)
def _stages(tmp_path, monkeypatch):
    (tmp_path / "outer.py").write_text("import pocketfleet.part\nNAME = 'outer'")
    (tmp_path / "inner.py").write_text("import pocketfleet.part\nclass Thing:\n    size = 3")
    (tmp_path / "broken.py").write_text("import pocketfleet.part\nraise MemoryError")
    (tmp_path / "part.py").write_text("")
    monkeypatch.setattr(pocketfleet, "__path__", [*pocketfleet.__path__, str(tmp_path)])


def loaded():
    names = ("outer", "inner", "part")
    return [n for n in names if f"pocketfleet.{n}" in sys.modules or hasattr(pocketfleet, n)]


def test_a_stage_takes_with_it_what_it_brought_and_nothing_else():
    with Stage("outer") as outer:
        with Stage("inner"):
            assert loaded() == ["outer", "inner", "part"]
        assert (outer.NAME, loaded()) == ("outer", ["outer", "part"])
    assert loaded() == []


def test_an_object_outlives_its_stage():
    with Stage("inner") as inner:
        thing = inner.Thing()
    assert thing.size == 3


def test_a_stage_that_fails_leaves_nothing_behind():
    with pytest.raises(MemoryError), Stage("broken"):
        pass
    with pytest.raises(KeyError), Stage("outer"):
        raise KeyError
    assert loaded() == []
