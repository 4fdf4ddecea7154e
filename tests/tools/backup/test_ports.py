"""Finding a board among made-up ports."""

from types import SimpleNamespace

import pytest

from pocketfleet_tools import cli
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.ports import find_port, open_port
from support.game import nearly_won


def port(device, vid=0x239A, interface="CircuitPython CDC control"):
    return SimpleNamespace(device=device, vid=vid, interface=interface)


OTHERS = [
    port("built-in", None, None),
    port("adapter", 0x0403, None),
    port("micropython", 0x2E8A, "Board CDC"),
    port("arduino", interface="TinyUSB Serial"),
    port("data", interface="CircuitPython CDC2 control"),
]


@pytest.mark.parametrize("console", [port("it", vid=0x2E8A), port("it", interface=None)])
def test_the_one_console_is_found_among_other_ports(ports, console):
    ports += [*OTHERS, console]
    assert find_port() == "it"


def test_none_or_several_are_not_guessed_at(ports):
    ports += OTHERS
    with pytest.raises(UserError, match=r"no CircuitPython board.*adapter, arduino, data, micro"):
        find_port()
    ports += [port("two"), port("one")]
    with pytest.raises(UserError, match="several boards, on one, two; name one with --port"):
        find_port()


def test_both_commands_use_the_board_that_is_found(ports, board, tmp_path):
    ports.append(port(board.url))
    (tmp_path / "in.nvm").write_bytes(nearly_won())
    assert cli.main(["restore", str(tmp_path / "in.nvm"), "--yes"]) == 0
    assert cli.main(["backup", str(tmp_path / "out.nvm")]) == 0
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [nearly_won()] * 2


def test_a_port_is_not_opened_at_the_rate_that_starts_the_bootloader():
    with open_port("loop://", 0) as opened:
        assert opened.baudrate != 1200


def test_a_port_that_cannot_be_opened_is_named(tmp_path):
    for name in (str(tmp_path / "missing"), "unknown://", "", "hwgrep://*Pico*"):
        with pytest.raises(UserError, match="cannot open the port"):
            open_port(name, 0)
