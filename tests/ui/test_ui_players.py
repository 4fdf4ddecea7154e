"""Who is playing: names, the league, running scores, bests and medals."""

from pathlib import Path

import pytest

from board_sim.flash import Flash
from pocketfleet import assets
from pocketfleet.rules.grid import squares_in
from pocketfleet.store.keys import CAREER
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.scores import SHOT_PARTS, Score
from pocketfleet.ui.kit.titles import title_of
from pocketfleet_tools.pilot import play_out
from support.game import link_up, peek_and_play_out, resign, resume
from support.saved_play import (
    LONG_NAMES,
    begin,
    household,
    keep_lineup,
    move,
    put_scores,
    save_match,
    scores_in,
    settle,
    setup_of,
    with_players,
)
from support.saved_play import resume as reopen

MEDALS = [row[0] for row in assets.table("medals")]


def family(*names):
    with_players(open_save(flash := Flash()), *names)
    return bytes(flash)


def won(image, words, *names, misses=0, losses=0, counted=False, series=None):
    """The first seat has just won, after so many misses, and losing so many ships."""
    save = open_save(flash := Flash(image))
    save_match(save, setup_of(words, *names), series=series)
    session = reopen(save)
    while session.match.caller < 0:
        move(session)
    match, fleets = session.match, session.fleets
    afloat = fleets[0].squares() | fleets[1].squares()
    water = list(squares_in(match.rules.grid & ~afloat))
    vital = [fleets[seat].masks[: match.rules.vital] for seat in range(1, len(names))]
    ours = water[:misses] + [at for masks in vital for mask in masks for at in squares_in(mask)]
    theirs = [at for mask in fleets[0].masks[::-1][:losses] for at in squares_in(mask)]
    while not match.over:
        squares = theirs if match.caller else ours
        squares += water[-match.calls_due :] if len(squares) < match.calls_due else []
        session.call(bytes([squares.pop(0) for _ in range(match.calls_due)]))
    assert match.winner == 0
    if counted:
        settle(session)
    return bytes(flash)


def saved(pilot):
    return open_save(bytearray(pilot.handheld.nvm))


def players(pilot):
    return [player.name for player in Roster(saved(pilot)).players]


def seats(pilot, is_open=False):
    return [seat.name for seat in Lineup(Roster(saved(pilot)), is_open).seats]


def at_menu(pilot, *labels):
    pilot.start()
    pilot.choose(*labels)
    return pilot


def announced(pilot):
    """The medals that are shown on the way to the result."""
    medals = []
    while not pilot.finished():
        pilot.bench.wait(520)
        medals += [name for name in MEDALS if pilot.sees("A medal for") and pilot.selected(name)]
        if not pilot.finished():
            assert pilot.bench.now_ms < 600_000
            pilot.step()
    return medals


def test_from_blank_five_presses_of_a_reach_the_first_turn(switch_on):
    pilot = switch_on()
    pilot.await_text("[Start")
    presses = 0
    while not pilot.aiming():
        assert pilot.bench.now_ms < 30_000
        pilot.bench.wait(600)
        if pilot.sees("[") and not (pilot.aiming() or pilot.sees("[Skip")):
            pilot.press("A")
            presses += 1
    assert presses <= 5


def test_charlotte_and_zoe_fit_and_one_press_chooses_between_them(switch_on):
    pilot = at_menu(switch_on())
    pilot.press("RIGHT")
    pilot.choose("Enter your name")
    pilot.spell("Charlotte")
    assert not pilot.sees("Enter your name")
    pilot.choose("New player")
    pilot.spell("Zoë")
    pilot.press("B")
    assert players(pilot) == ["Charlotte", "Zoë"] and pilot.sees("Zoë")
    pilot.press("RIGHT")
    assert pilot.sees("Charlotte")
    pilot.bench.wait(2000)
    pilot.handheld.power_cycle()
    assert at_menu(pilot).sees("Charlotte")
    pilot.press("LEFT", "A")
    pilot.await_text("Shuffle")
    resign_soon(pilot)
    assert [score.name for score in scores_in(saved(pilot))] == ["Zoë"]


def resign_soon(pilot):
    pilot.press("A")
    pilot.call("A1")
    pilot.await_turn()
    resign(pilot)
    play_out([pilot])


def test_choosing_a_player_who_has_the_second_seat_swaps_the_two(switch_on):
    save = open_save(flash := Flash(family("Ann", "Ben")))
    setup = setup_of("quick", "Ann", "Ben")
    keep_lineup(save, setup.rules, setup.seats)
    keep_lineup(save, setup.rules, setup.seats[:1], is_open=True)
    pilot = at_menu(switch_on(bytes(flash)))
    pilot.press("RIGHT", "B")
    assert (seats(pilot), seats(pilot, True)) == (["Ben", "Ann"], ["Ben"])


def test_there_are_eight_players_and_a_ninth_is_a_guest(switch_on):
    pilot = at_menu(switch_on(family(*LONG_NAMES[:7])), "Players", "New player")
    pilot.spell("Al")
    assert not pilot.sees("New player")
    pilot.press("B")
    pilot.choose("New game", "Seat 2")
    pilot.highlight("Mom (guest)")
    pilot.choose("New name")
    pilot.spell("Bo")
    assert pilot.sees("A guest")
    pilot.press("A", "B")
    assert (players(pilot), seats(pilot)) == ([*LONG_NAMES[:7], "Al"], ["Al", "Bo"])


def test_a_name_cannot_be_used_twice(switch_on):
    pilot = at_menu(switch_on(family("Al", "Bo")), "New game", "Seat 2", "New name")
    pilot.spell("Al")
    assert pilot.sees("Al has a seat")
    pilot.press("A", "B", "B")
    pilot.choose("Players", "Bo", "Rename")
    pilot.press("B", "B")
    pilot.spell("Al")
    assert pilot.sees("Name taken") and players(pilot) == ["Al", "Bo"]


def test_a_rename_carries_over_records_line_ups_and_a_saved_match(switch_on):
    image = won(family("Al", "Bo"), "quick", "Al", "Bo", counted=True)
    pilot = at_menu(switch_on(won(image, "quick", "Al", "Bo")), "Players", "Al", "Rename")
    pilot.press("B", "B")
    pilot.spell("Cy")
    pilot.press("B", "B")
    pilot.choose("Continue")
    play_out([pilot])
    assert players(pilot) == ["Cy", "Bo"] and seats(pilot) == ["Cy", "Cadet"]
    records = [(each.name, each.played, each.won) for each in scores_in(saved(pilot))]
    assert records == [("Cy", 2, 2), ("Bo", 2, 0)]


@pytest.mark.parametrize(
    ("name", "left", "match_stays"), [("Al", ["Bo", "Cadet"], False), ("Cy", ["Al", "Bo"], True)]
)
def test_a_removal_asks_and_takes_only_what_is_theirs(switch_on, name, left, match_stays):
    image = won(family("Al", "Bo", "Cy"), "family", "Bo", "Al", "Cy", counted=True)
    save = begin(flash := Flash(image), setup := setup_of("quick", "Al", "Bo")).store
    keep_lineup(save, setup.rules, setup.seats)
    save.put({CAREER + slot: b"\7" for slot in range(3)})
    pilot = at_menu(switch_on(bytes(flash)), "Players", name, "Remove")
    assert pilot.sees("saved match") != match_stays
    pilot.press("A")
    assert pilot.handheld.nvm == bytes(flash)
    pilot.choose("Remove")
    pilot.agree()
    others = sorted({"Al", "Bo", "Cy"} - {name})
    assert (players(pilot), seats(pilot), saved(pilot).has_match()) == (others, left, match_stays)
    pilot.choose("New player")
    pilot.spell("A")
    save = saved(pilot)
    roster = Roster(save)
    assert sorted(score.name for score in scores_in(save)) == others
    assert not save.get(CAREER + (slot := roster.named("A").slot))
    assert (roster.named("Bo").wins[slot], sum(roster.named("Bo").wins)) == (0, 1)


def test_the_league_has_wins_between_each_pair_streaks_and_bests(switch_on):
    image = family("Al", "Bo", "Cy")
    for names in [("Bo", "Al"), ("Bo", "Al"), ("Bo", "Cy"), ("Al", "Bo"), ("Bo", "Cadet")]:
        image = won(image, "quick", *names, misses=len(names[1]), counted=True)
    pilot = at_menu(switch_on(image), "Records")
    assert pilot.selected("1. Bo") and pilot.selected("4 of 5")
    assert pilot.sees("2. Al") and pilot.sees("3. Cy")
    pilot.press("A")
    for words in ("Best win: 14 shots", "Best win: 17 shots", "in a row: 1, best 3"):
        assert pilot.sees(words)
        pilot.press("A")
    pilot.press("UP")
    assert pilot.sees("vs Al: 2 to 1") and pilot.sees("vs Cy: 1 to 0")


def test_the_widest_names_and_numbers_fit_every_page(switch_on):
    """The proofreader judges."""
    roster = Roster(save := open_save(flash := Flash(household())))
    for player in roster.players:
        player.wins, player.medals = bytearray(b"\xfa" * 8), 0x555
        player.streak = player.best_streak = 200
        player.played, player.won = 9000, 2000 - player.slot
    roster.keep()
    score = Score(0, LONG_NAMES[0], 5, 2)
    score.played, score.won, score.best = 4000, 2000, 100
    score.timed, score.shot_parts = 1, 100 * SHOT_PARTS
    put_scores(save, {0: score})
    pilot = at_menu(switch_on(bytes(flash)), "Records")
    assert pilot.selected("1. Www")
    pilot.press("A")
    while pilot.sees("[More") and not pilot.sees("League"):
        pilot.press("A")
    pilot.press("B", "B")
    pilot.choose("Players", LONG_NAMES[0], "Rename")
    assert pilot.sees("Name: " + LONG_NAMES[0]) and not pilot.sees("[Add")
    pilot.spell("")
    pilot.choose("Remove")
    assert pilot.sees(LONG_NAMES[0])


@pytest.mark.parametrize(("misses", "best"), [(1, True), (2, False)])
def test_the_result_says_new_best_when_it_is_one(switch_on, misses, best):
    image = won(family("Al"), "quick", "Al", "Cadet", misses=2, counted=True)
    pilot = resume(switch_on(won(image, "quick", "Al", "Cadet", misses=misses)))
    pilot.await_text("[Skip")
    assert pilot.sees("New best!") == best


def test_a_run_of_rematches_shows_its_score(switch_on):
    pilot = resume(switch_on(won(family("Al"), "quick", "Al", "Cadet", series=[1, 0]), size=8))
    play_out([pilot])
    assert pilot.sees("2 to 0")
    pilot.bench.wait(1000)
    pilot.press("A")
    pilot.await_text("Shuffle")
    resign_soon(pilot)
    assert pilot.sees("1 to 2")


@pytest.mark.parametrize("drop", [False, True])
def test_a_record_makes_way_only_on_a_yes_and_the_league_counts_every_match(switch_on, drop):
    pilot = resume(switch_on(won(household(), "russian", LONG_NAMES[1], "Captain")))
    pilot.await_text("Records are full")
    assert pilot.sees(LONG_NAMES[0]) and pilot.sees("classic vs people") and pilot.sees("[OK")
    pilot.press(*["RIGHT"] * drop, "A")
    first = scores_in(saved(pilot))[0]
    assert title_of(first) == ("russian vs Captain" if drop else "classic vs people")
    pilot.handheld.power_cycle()
    at_menu(pilot, "Records")
    assert pilot.selected("1. " + LONG_NAMES[1]) and pilot.selected("4 of 4")
    assert (Roster(saved(pilot)).get(0).won, Roster(saved(pilot)).get(0).played) == (3, 3)


def test_each_medal_of_one_handheld_is_earned_and_announced_once(switch_on):
    career = [
        (("quick", "Cadet"), {"misses": 14, "losses": 1}, ["First Victory", "Hot Hand"]),
        (("quick", "Captain"), {"misses": 13, "losses": 3}, ["Captain's Match", "Last Stand"]),
        (("quick", "Admiral"), {"misses": 12, "losses": 1}, [MEDALS[2], MEDALS[5], "Hat Trick"]),
        (("salvo", "Admiral"), {}, ["Not a Scratch", "Lucky Opener", "Broadside"]),
        (("family", "Bo", "Cy", "Di"), {}, ["Head of the Table"]),
        (("salvo", "Admiral"), {}, []),
    ]
    image = family("Al")
    for (words, *others), how, medals in career:
        pilot = resume(switch_on(won(image, words, "Al", *others, **how)))
        assert announced(pilot) == medals
        image = pilot.handheld.nvm
    assert {medal for *_, medals in career for medal in medals} == set(MEDALS[:-1])
    pilot.handheld.power_cycle()
    at_menu(pilot, "Records", "Al")
    while not pilot.sees("Medals: 11 of 12"):
        assert pilot.sees("[More") and not pilot.sees("League")
        pilot.press("A")


def test_a_linked_win_earns_its_medal_and_counts_under_full_names(table):
    images = []
    for names in (("Charlotte", "Alexandra"), ("Alexandra", "Charlotte")):
        setup = setup_of("quick", *names)
        keep_lineup(open_save(flash := Flash(family(*names))), setup.rules, setup.seats[:1], True)
        images.append(bytes(flash))
    pilots = table(*images, link="cable", size=8)
    link_up(pilots)
    peek_and_play_out(pilots)
    rosters = [Roster(saved(pilot)) for pilot in pilots]
    assert [roster.players[0].medals >> 11 for roster in rosters] == [1, 0]
    for roster in rosters:
        assert roster.named("Charlotte").wins[roster.named("Alexandra").slot] == 1


@pytest.mark.parametrize("words", ["quick", "family", "russian"])
def test_a_beginner_has_hints_against_people_and_the_others_do_not(switch_on, words):
    session = begin(flash := Flash(family("Al", "Bo")), setup_of(words, "Al", "Bo"))
    while session.match.caller != 0:
        move(session)
    pilot = switch_on(bytes(flash), size=session.setup.rules.size)
    at_menu(pilot, "Players", "Al", "Beginner")
    pilot.press("B", "B")
    pilot.choose("Continue")
    pilot.await_turn()
    before = pilot.handheld.pixels()
    pilot.press("B")
    pilot.choose("Hint")
    pilot.await_turn()
    assert pilot.handheld.pixels() != before
    session = reopen(open_save(flash := Flash(pilot.handheld.nvm)))
    while session.match.caller != 1:
        move(session)
    pilot = resume(switch_on(bytes(flash)))
    pilot.await_turn()
    pilot.press("B")
    assert pilot.sees("Calls") and not pilot.sees("Hint")


def test_the_manual_lists_every_medal():
    manual = (Path(__file__).parents[2] / "docs/players.md").read_text("utf-8").replace(" *", "")
    for name, _, how in assets.table("medals"):
        assert f"| {name} | {how} |" in manual
