"""A seat on paper: answering, slips, and checking the fleet at the end."""

import pytest

from pocketfleet.play.opening import place, restore
from pocketfleet.rules.commentary import answer_words
from pocketfleet.rules.events import HIT, MISS, NAMED
from pocketfleet.rules.waters import Waters
from pocketfleet.seats.paper.corrections import Correction, answers_allowed
from pocketfleet.seats.paper.seat import hear
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet_tools.pilot.paper import PaperPlayer
from pocketfleet_tools.pilot.pilot import play_out
from pocketfleet_tools.pilot.scenarios import begin_local, reach_aim
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_fleet, parse_rules, parse_square
from pocketfleet_tools.sessions import session_of
from support.game import QUICK, QUICK_HITS, QUICK_MISSES, recorded, resume, saved_match, step_until
from support.paper import play_with_a_slip_and_a_cut

SEATS = ("Mom", "Dad on paper")


def heard(rules, *turns):
    """An nvm image after Mom's calls, each with Dad's answer or none yet. Dad calls water."""
    nvm = bytearray(saved_match(rules, SEATS, [QUICK] * 2))
    session, water = session_of(open_save(nvm)), iter((QUICK_MISSES + " G4 G5 G6").split())
    list(restore(session, lambda line: None))
    for square, *answer in turns:
        session.call(bytes((parse_square(square, session.setup.rules),)))
        if answer:
            hear(session, 1, answer[0])
            if session.match.caller == 1 and not session.match.over:
                session.call(bytes((parse_square(next(water), session.setup.rules),)))
    return bytes(nvm)


@pytest.fixture
def dad(switch_on):
    def begin(image, rules="quick"):
        pilot = resume(switch_on(image, size=8))
        return PaperPlayer(pilot, "Dad", parse_fleet(QUICK, parse_rules(rules)))

    return begin


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("salvo", ["Dad on paper", "Admiral"]),
        ("family", ["Mom", "Admiral", "Dad on paper"]),
        ("quick named-hits weapons", ["Dad on paper", "Admiral"]),
    ],
)
def test_a_hidden_fleet_is_played_to_the_end(switch_on, rules, seats):
    dad, lines = play_with_a_slip_and_a_cut(switch_on(), rules, seats)
    assert lines[-1].startswith("winner")
    assert "player Dad: paper" in record_from_nvm(dad.pilot.handheld.nvm)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("quick unnamed", "miss, hit, sunk"),
        ("family", "miss, hit, sunk battleship"),
        (
            "custom 6x6 3-2-2 named-hits",
            "miss, hit cruiser, hit destroyer, sunk cruiser, sunk destroyer",
        ),
    ],
)
def test_only_what_the_rules_allow_is_offered(rules, expected):
    waters = Waters(parse_rules(rules))
    assert ", ".join(answer_words(n, waters.rules) for n in answers_allowed(waters)) == expected


def test_paper_is_offered_as_an_opponent_is_chosen(switch_on):
    pilot = switch_on()
    pilot.start()
    pilot.choose("New game", "Seat 2")
    assert pilot.sees("Somebody on paper")
    pilot.choose("Somebody on paper", "Dad")
    assert pilot.selected("Seat 2, paper") and pilot.selected("Dad")


def test_a_ship_keeps_its_button_when_another_has_sunk(dad):
    hits = [(square, HIT) for square in ("A1", "B1", "C1", "A3", "B3")]
    player = dad(heard("quick", *hits, ("D1", NAMED), ("C3",)))
    pilot = player.pilot
    pilot.await_text("asks Dad")
    player.pick("Sunk")
    pilot.bench.wait(300)
    pilot.press("A")  # which was the battleship's
    assert pilot.sees("Sunk which?") and not pilot.sees("Battleship")
    pilot.press("RIGHT")
    assert pilot.handheld.console.splitlines() == ["Mom C3: sunk Dad cruiser"]


def test_an_impossible_answer_is_questioned_and_an_earlier_one_put_right(dad):
    player = dad(heard("quick", ("A7", MISS), ("C4", MISS), ("B7",)))
    pilot = player.pilot
    pilot.await_text("asks Dad")
    player.say(NAMED + 3)
    pilot.await_text("No fleet could")
    assert pilot.sees("A7")
    pilot.press("A")
    assert not pilot.sees("It is right")
    pilot.choose("Change A7")
    player.say(HIT)
    pilot.await_text("asks Dad")
    player.say(NAMED + 3)
    pilot.await_turn()
    ours = [line for line in recorded(pilot) if line.startswith("Mom")]
    assert ours == ["Mom A7: hit Dad", "Mom C4: miss", "Mom B7: sunk Dad destroyer"]


def test_a_hit_that_no_ship_could_cover_may_be_let_stand(dad):
    player = dad(heard("quick", ("G8", MISS), ("H7", MISS), ("H8",)))
    pilot = player.pilot
    pilot.await_text("asks Dad")
    player.say(HIT)
    pilot.await_text("No fleet could")
    pilot.press("A")
    pilot.choose("It is right")
    pilot.call("F1", "F2")
    pilot.await_text("asks Dad")
    player.say(MISS)
    pilot.await_text("Mom F2")


def test_a_change_that_alters_the_turns_drops_only_what_it_must():
    session = session_of(
        open_save(bytearray(heard("quick shoot-again", ("H1", MISS), ("A1", MISS), ("H2", MISS))))
    )
    list(restore(session, lambda line: None))
    correction = Correction(session)
    list(correction.find_answer(1, 0))
    list(correction.try_answer(1, HIT))
    assert (correction.end, correction.calls_lost) == (correction.at + 2, 3)


def won_by_mom():
    fleet = parse_fleet(QUICK, parse_rules("quick"))
    waters, turns = Waters(fleet.rules), [("F6", MISS)]
    for name in QUICK_HITS.split():
        square = parse_square(name, fleet.rules)
        turns.append((name, fleet.answer(square, waters)))
        waters.take(square, turns[-1][1])
    return heard("quick", *turns)


def test_the_fleet_is_checked_at_the_end(dad):
    pilot = dad(won_by_mom()).pilot
    pilot.await_text("The match is over")
    pilot.bench.wait(500)
    pilot.choose("Check Dad's fleet")
    pilot.press("A", "A")
    pilot.await_text("All true")
    assert "player Dad: battleship A1:D1" in record_from_nvm(pilot.handheld.nvm)
    pilot.press("A")
    pilot.bench.wait(500)
    pilot.choose("Check Dad's fleet")
    pilot.press("A", "LEFT", "LEFT", "A", "DOWN", "A")  # the destroyer, one row down
    pilot.choose("Ready")
    pilot.await_text("A7 was miss, not hit.")


def test_the_last_answer_can_be_taken_back_even_if_it_ended_the_match(dad):
    player = dad(won_by_mom())
    player.pilot.await_text("The match is over")
    player.pilot.bench.wait(500)
    player.pilot.choose("Take back the last")
    player.pilot.agree()
    player.pilot.await_text("asks Dad")
    assert recorded(player.pilot)[-1] == "next Mom"


def won_by_dad_with_a_false_answer():
    """He said miss at A7, where his destroyer is."""
    nvm = bytearray(saved_match("quick", SEATS, [QUICK] * 2))
    session = session_of(open_save(nvm))
    list(restore(session, lambda line: None))
    for ours, his in zip(["A7", *QUICK_MISSES.split()], QUICK_HITS.split(), strict=True):
        session.call(bytes((parse_square(ours, session.setup.rules),)))
        hear(session, 1, MISS)
        session.call(bytes((parse_square(his, session.setup.rules),)))
    place(session, 1, parse_fleet(QUICK, session.setup.rules))
    return bytes(nvm)


@pytest.mark.parametrize(
    ("then", "wins"), [("nothing", [0, 0]), ("put right", [0, 1]), ("resign", [1, 0])]
)
def test_a_dispute_ends_when_its_cause_does(dad, then, wins):
    player = dad(won_by_dad_with_a_false_answer())
    pilot = player.pilot
    pilot.await_text("The match is over")
    pilot.bench.wait(500)
    if then == "put right":
        pilot.choose("Change an answer: A7")
        player.say(HIT)
    elif then == "resign":
        pilot.choose("Take back the last")
        pilot.agree()
        reach_aim([pilot], pilot)
        pilot.press("B")
        pilot.choose("Resign", "Dad")
        pilot.agree()
    step_until([pilot], lambda: pilot.sees("The match is over"))
    pilot.bench.wait(500)
    pilot.choose("See the result")
    play_out([pilot])
    assert pilot.sees("Not counted") == (then == "nothing")
    assert [each.won for each in Roster(open_save(bytearray(pilot.handheld.nvm))).players] == wins


def test_b_puts_the_check_off_until_continue(dad):
    pilot = dad(won_by_mom()).pilot
    pilot.await_text("]Later")
    pilot.bench.wait(500)
    pilot.press("B")
    pilot.choose("Continue")
    pilot.await_text("Check Dad's fleet")


def test_a_fleet_is_covered_from_somebody_on_paper(switch_on):
    pilot = switch_on()
    pilot.start()
    begin_local(pilot, "quick", SEATS)
    pilot.await_text("Others, look away!")
