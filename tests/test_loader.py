"""Loading a stage's code on the way in, and dropping it on the way out."""

import sys
from importlib import import_module

import pytest

import pocketfleet
from pocketfleet.loader import Stage


@pytest.fixture(autouse=True)
def _stages(tmp_path, monkeypatch):
    (tmp_path / "outer.py").write_text("import pocketfleet.shared\nNAME = 'outer'")
    (tmp_path / "inner.py").write_text("import pocketfleet.shared\nclass Thing:\n    size = 3")
    (tmp_path / "broken.py").write_text("import pocketfleet.shared\nraise MemoryError")
    (tmp_path / "shared.py").write_text("")
    monkeypatch.setattr(pocketfleet, "__path__", [*pocketfleet.__path__, str(tmp_path)])


def loaded():
    names = ("outer", "inner", "shared")
    return [n for n in names if f"pocketfleet.{n}" in sys.modules or hasattr(pocketfleet, n)]


def test_a_stage_takes_with_it_what_it_brought_and_nothing_else():
    with Stage():
        import pocketfleet.outer

        with Stage():
            import pocketfleet.inner

            assert loaded() == ["outer", "inner", "shared"]
        assert (pocketfleet.outer.NAME, loaded()) == ("outer", ["outer", "shared"])
    assert loaded() == []


def test_an_object_outlives_its_stage():
    with Stage():
        thing = import_module("pocketfleet.inner").Thing()
    assert thing.size == 3


def test_a_stage_that_fails_leaves_nothing_behind():
    with pytest.raises(MemoryError), Stage():
        import_module("pocketfleet.broken")
    with pytest.raises(KeyError), Stage():
        import_module("pocketfleet.outer")
        raise KeyError
    assert loaded() == []
