"""`pocketfleet bot`, refereed over a pipe."""

import io
import subprocess
import sys

import pytest

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.waters import Waters
from pocketfleet_tools.cli import main
from pocketfleet_tools.records.notation import format_fleet, parse_rules, parse_square

LAUNCH = "import sys; from pocketfleet_tools.cli import main; sys.exit(main())"


def referee(bot, fleet):
    """Play one match, reading each call before answering it, and give the number of calls."""
    rules, waters, line = fleet.rules, Waters(fleet.rules), "new"
    said = ["miss", "hit", "sunk"] + [f"sunk {ship}" for ship in rules.ships]
    while waters.afloat():
        print(line, file=bot.stdin, flush=True)
        square = parse_square(bot.stdout.readline().strip(), rules)
        assert not waters.answered >> square & 1
        answer = fleet.answer(square, waters)
        waters.take(square, answer)
        line = said[answer]
    assert answer >= events.SUNK
    print(line, f"fleet {format_fleet(fleet)}", sep="\n", file=bot.stdin, flush=True)
    return waters.answered.bit_count()


@pytest.mark.parametrize("words", ["classic", "grand unnamed diagonal"])
def test_the_bot_plays_match_after_match_and_learns(words):
    fleet = random_fleet(parse_rules(words), Chance(b"pipe"))
    command = [sys.executable, "-P", "-c", LAUNCH, "bot", "--seed", "1", "--rules", words]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        calls = [referee(bot, fleet) for _ in range(6)]
        assert (bot.communicate(timeout=30)[0], bot.returncode) == ("", 0)
    assert calls[-1] < calls[0] - 10


@pytest.fixture
def run_bot(monkeypatch, capsys):
    def run(text, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode("latin-1"))))
        return main(["bot", *options]), *capsys.readouterr()

    return run


def test_a_seed_fixes_the_calls_however_the_lines_are_typed(run_bot):
    plain = run_bot("new\nmiss\nhit\nsunk destroyer\n", "--seed", "7")
    assert plain == run_bot(
        "\xef\xbb\xbfNEW\r\n\r\n Miss \r\nHIT\r\nSunk  Destroyer", "--seed", "7"
    )
    assert plain != run_bot("new\nmiss\nhit\nsunk destroyer\n", "--seed", "8")
    assert len(plain[1].split()) == 4


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("miss\n", "", "line 1: there is no call to answer"),
        ("new\nsplash\n", "", "line 2: expected new, miss, hit, sunk or fleet"),
        ("new\n\xff\xfe\n", "", "line 2: expected new"),
        ("new\nsunk canoe\n", "", "line 2: classic has no ship called 'canoe'"),
        ("new\nhit\nsunk\n", "", "line 3: 'sunk' needs the ship's name"),
        ("new\nsunk carrier\n", "", "line 2: no fleet could answer"),
        ("fleet carrier A1:E1\n", "", "line 1: the fleet lacks"),
        ("x" * 5000, "", "line 1: it is longer than"),
        ("", "--rules salvo", "not salvo or family"),
        ("", "--rules family", "not salvo or family"),
        ("", "--rules chess", "not a rule set"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_or_option_gives_one_message(run_bot, text, options, cause):
    status, _, err = run_bot(text, *options.split())
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
@pytest.mark.parametrize("words", ["quick", "quick unnamed", "quick no-touch unnamed diagonal"])
def test_a_lying_referee_gets_a_message_and_never_a_crash(run_bot, level, words):
    chance = Chance(words.encode())
    for _ in range(8):
        sinkings = ["destroyer", "cruiser", "battleship", "submarine"]
        lines = [("miss", "miss", "hit", "hit")[chance.below(4)] for _ in range(8)]
        for ship in sinkings:
            lines += ["miss"] * chance.below(12) + ["hit"] * chance.below(3) + [f"sunk {ship}"]
        text = "\n".join(["new", *lines, "miss"])
        status, _, err = run_bot(text, "--level", level, "--seed", "1", "--rules", words)
        assert status == 2
        assert "no fleet could answer" in err or "no call to answer" in err
