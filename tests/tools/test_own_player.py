"""What `--opponent` checks before the player runs, and what the bench calls it."""

import pytest

from pocketfleet_tools.cli import main
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.own_player import read_player

FIRST_OPEN = 'def turn({}):\n    fire(*divmod("".join(sea).index("."), len(sea)))\n'


@pytest.mark.parametrize("parameters", ["sea, ships, fire, memory", "sea, ships, fire, *, memory"])
def test_a_turn_that_needs_more_is_refused_with_its_line(tmp_path, parameters):
    (path := tmp_path / "mine.py").write_text(FIRST_OPEN.format(parameters))
    with pytest.raises(UserError, match="line 1: turn must take"):
        read_player(path)


def test_the_bench_calls_a_player_by_its_files_name(tmp_path, capsys):
    (path := tmp_path / "mine.py").write_text(FIRST_OPEN.format("sea, ships, fire, memory=[]"))
    options = ["--matches", "2", "--jobs", "1", "--shooters", "random"]
    assert main(["bench", "ai", "--opponent", str(path), *options]) == 0
    assert "| mine.py |" in capsys.readouterr().out
