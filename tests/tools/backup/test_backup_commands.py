"""What `backup` and `restore` refuse, ask and keep. The chip tests run them on CircuitPython."""

import errno
import io
import os

import pytest

from pocketfleet.store.journal import HEADER
from pocketfleet_tools import cli
from pocketfleet_tools.backup import raw_repl
from support.game import nearly_won

ANN, MOM = nearly_won(("Ann", "Cadet")), nearly_won()
DAMAGED = ANN[:20] + bytes(8) + ANN[28:]  # more than can be mended
NEWER = HEADER[:-1] + bytes((HEADER[-1] + 1,)) + ANN[len(HEADER) :]


@pytest.fixture
def run(board, capsys, tmp_path, monkeypatch):
    """Runs a command on Ann's handheld, beside mom.nvm. Gives its status and all that it said."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mom.nvm").write_bytes(MOM)
    board.microcontroller.nvm[:] = ANN

    def run(words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = cli.main([*words.split(), "--port", board.url])
        return status, "".join(capsys.readouterr())

    return run


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "mom.nvm"}


@pytest.mark.parametrize(
    ("nvm", "words"),
    [(ANN + bytes(4096), "Ann vs Cadet"), (DAMAGED, "damaged"), (NEWER, "a newer Pocket Fleet")],
    ids=["large", "damaged", "newer"],
)
def test_backup_copies_any_save_and_says_what_it_is(run, board, tmp_path, nvm, words):
    board.microcontroller.nvm[:] = nvm
    status, said = run("backup ann.nvm")
    assert (status, files(tmp_path)) == (0, {"ann.nvm": nvm[:4096]})
    assert words in said and board.restarted.wait(5)


@pytest.mark.parametrize(
    ("nvm", "cause"),
    [(b"\xff" * 4096, "saved nothing yet"), (bytes(256), "less than 4096"), (None, "less than")],
    ids=["blank", "small", "none"],
)
def test_backup_of_nothing_writes_no_file(run, board, tmp_path, nvm, cause):
    board.microcontroller.nvm = nvm
    status, said = run("backup ann.nvm")
    assert (status, files(tmp_path)) == (2, {})
    assert cause in said and board.restarted.wait(5)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("backup mom.nvm", "exists already"),
        ("backup missing/ann.nvm", "there is no folder"),
        ("restore missing.nvm --yes", "cannot read missing.nvm"),
        ("restore . --yes", "not a plain file"),
    ],
)
def test_a_bad_name_is_refused_before_the_game_is_stopped(run, board, tmp_path, words, cause):
    status, said = run(words)
    assert (status, board.visits, (tmp_path / "mom.nvm").read_bytes()) == (2, 0, MOM)
    assert cause in said


NO_SAVES = {
    "it has 4097 bytes": MOM + b"\n",
    "it is blank": bytes(4096),
    "not a Pocket Fleet save": b"\xff" + MOM[1:],
    "damaged": DAMAGED,
    "a newer Pocket Fleet": NEWER,
}


@pytest.mark.parametrize("cause", NO_SAVES)
def test_restore_refuses_what_is_no_save(run, board, tmp_path, cause):
    (tmp_path / "bad.nvm").write_bytes(NO_SAVES[cause])
    status, said = run("restore bad.nvm --yes")
    assert (status, board.visits) == (2, 0)
    assert cause in said


@pytest.mark.parametrize(("typed", "expected"), [("n\n", 1), ("\n", 1), ("", 2)])
def test_restore_names_both_saves_and_needs_a_yes(run, board, tmp_path, typed, expected):
    status, said = run("restore mom.nvm", typed)
    assert (status, board.microcontroller.nvm, files(tmp_path)) == (expected, ANN, {})
    assert said.index("Ann vs Cadet") < said.index("Mom vs Cadet") < said.index("[y/N]")
    assert board.restarted.wait(5)


def test_what_restore_replaces_is_kept_under_a_new_name_and_can_be_put_back(run, board, tmp_path):
    (tmp_path / "mom-replaced-1.nvm").write_bytes(b"mine")
    status, said = run("restore mom.nvm", "Y\n")
    assert (status, board.microcontroller.nvm) == (0, MOM)
    assert "kept in mom-replaced-2.nvm" in said
    assert "has this save already" in run("restore mom.nvm")[1]
    assert files(tmp_path) == {"mom-replaced-1.nvm": b"mine", "mom-replaced-2.nvm": ANN}
    assert run("restore mom-replaced-2.nvm --yes")[0] == 0
    assert board.microcontroller.nvm == ANN


def test_restore_replaces_nothing_that_it_could_not_keep(run, board, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    status, said = run("restore mom.nvm --yes")
    assert (status, board.microcontroller.nvm, files(tmp_path)) == (2, ANN, {})
    assert "No space left" in said


def unplug(source):
    raise ConnectionError


def replacing(old, new):
    return lambda source: source.replace(old, new)


MISHAPS = {
    "garbled on its way": replacing("unhexlify('50", "unhexlify('51"),
    "was garbled": replacing("image[0:512]).decode()", "image[1:512]).decode()"),
    "does not hold what was written": replacing("nvm[:4096] = image", "pass"),
    r"'OSError: \x1b[2J'": replacing("nvm[:4096] = image", "raise OSError('\\x1b[2J')"),
    "stopped answering": lambda source: None,
    "lost the board": unplug,
}


@pytest.mark.parametrize("cause", MISHAPS)
def test_a_restore_that_goes_wrong_says_why(run, board, monkeypatch, cause):
    monkeypatch.setattr(raw_repl, "PATIENCE_SECONDS", 1)
    board.tamper = MISHAPS[cause]
    status, said = run("restore mom.nvm --yes")
    assert (status, board.microcontroller.nvm) == (2, ANN)
    assert cause in said
    assert board.tamper is unplug or board.restarted.wait(5)


def test_a_port_with_something_else_on_it_is_given_up(run, board, monkeypatch):
    monkeypatch.setattr(raw_repl, "PATIENCE_SECONDS", 0.2)
    board.has_console = False
    status, said = run("backup ann.nvm")
    assert status == 2 and "no CircuitPython console answers" in said


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_a_files_name_cannot_give_orders_to_the_terminal(run, board):
    _, copied = run("backup \x1b[2J.nvm")
    board.microcontroller.nvm[:] = MOM
    _, restored = run("restore \x1b[2J.nvm --yes")
    assert "\x1b" not in copied + restored
    assert (copied + restored).count(r"\x1b[2J") == 4
