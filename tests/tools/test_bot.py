"""`pocketfleet bot`, refereed over a pipe."""

import io
import subprocess
import sys

import pytest

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.commentary import answer_words
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.waters import Waters
from pocketfleet_tools import opponents
from pocketfleet_tools.bot import Bot
from pocketfleet_tools.cli import main
from pocketfleet_tools.records.notation import format_fleet, parse_rules, parse_square

LAUNCH = "import sys; from pocketfleet_tools.cli import main; sys.exit(main())"


def referee(bot, fleet):
    """Play one match, reading each call before answering it, and give the number of calls."""
    rules, waters, line = fleet.rules, Waters(fleet.rules), "new"
    while waters.afloat():
        print(line, file=bot.stdin, flush=True)
        square = parse_square(bot.stdout.readline().strip(), rules)
        assert not waters.answered >> square & 1
        answer = fleet.answer(square, waters)
        waters.take(square, answer)
        line = answer_words(answer, rules)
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


@pytest.mark.parametrize("level", opponents.LEVEL_NAMES)
@pytest.mark.parametrize(
    "words", ["russian", "german named-hits", "custom 7x7 3-3-2-1-1 diagonal shoot-again unnamed"]
)
def test_the_bot_sinks_fleets_with_ships_that_are_alike(words, level):
    rules = parse_rules(words)
    fleet, waters = random_fleet(rules, Chance(b"alike")), Waters(rules)
    bot = Bot(rules, level, Chance(b"bot"))
    call = bot.hear("new")
    while call:
        square = parse_square(call, rules)
        assert not waters.answered >> square & 1
        answer = fleet.answer(square, waters)
        waters.take(square, answer)
        call = bot.hear(answer_words(answer, rules))
    assert waters.hits == fleet.squares()
    assert bot.hear(f"fleet {format_fleet(fleet)}") is None and bot.hear("new")


@pytest.fixture
def run_bot(monkeypatch, capsys):
    def run(text, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode("latin-1"))))
        return main(["bot", *options]), *capsys.readouterr()

    return run


def test_the_player_is_told_when_its_opponent_is_a_person(run_bot, monkeypatch):
    told = []

    def make_player(*args, person):
        told.append(person)
        return opponents.make_player(*args, person=person)

    monkeypatch.setattr("pocketfleet_tools.bot.make_player", make_player)
    assert run_bot("new\n")[0] == run_bot("new\n", "--person")[0] == 0
    assert told == [False, True]


def test_a_name_that_the_rules_do_not_tell_is_passed_over(run_bot):
    assert run_bot("new\nhit cruiser\n", "--seed", "7") == run_bot("new\nhit\n", "--seed", "7")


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
        ("new\nsplash\n", "", "line 2: expected new, miss, hit, sunk, fleet, hide or"),
        ("new\n\xff\xfe\n", "", "line 2: expected new"),
        ("new\nsunk canoe\n", "", "line 2: classic has no ship called 'canoe'"),
        ("new\nhit\nsunk\n", "", "line 3: 'sunk' needs the ship's name"),
        ("new\nsunk carrier\n", "", "line 2: no fleet could answer"),
        ("fleet carrier A1:E1\n", "", "line 1: the fleet lacks"),
        ("x" * 5000, "", "line 1: it is longer than"),
        ("", "--rules salvo", "not salvo or family"),
        ("", "--rules family", "not salvo or family"),
        ("", "--rules classic weapons", "not with weapons"),
        ("", "--rules custom 6x6 5-4-3-2", "too crowded"),
        ("new\nhit\n", "--rules quick named hits", "line 2: 'hit' needs the ship's name"),
        ("new\nsunk boat\nsunk boat\n", "--rules custom 6x6 2-1", "line 3: no fleet could"),
        ("new\n" + "hit\nsunk destroyer\n" * 2, "--rules custom 6x6 2-1-1-1", "line 5: no fleet"),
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
