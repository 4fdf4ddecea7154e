"""The campaign: its file, its career codes, and its missions by the buttons."""

import random
from itertools import combinations
from pathlib import Path
from string import ascii_uppercase

import pytest

from pocketfleet import assets
from pocketfleet.play.referee import new_match
from pocketfleet.rules.events import RuleError
from pocketfleet.store.keys import MISSION
from pocketfleet.store.reading import open_save
from pocketfleet.variants.missions import mission as campaign
from pocketfleet.variants.missions.mission import FEAT, PAR, WON, Mission, career_from, code_for
from pocketfleet.variants.weapons.reach import SONAR, TORPEDO
from pocketfleet_tools.opponents import ADMIRAL, CADET
from pocketfleet_tools.pilot.scenarios import reach_aim
from support.campaign import begin, career, careers, open_chart, restored, saved, win, with_careers
from support.game import nearly_void, resign, resume, step_until, switch_off_and_resume

ROWS = campaign.mission_rows()
ROW = "Test | quick weapons | Cadet | sonar torpedo | - | 20 | 30 | run 2 | Two | First | Second"
STATES = (0, WON, WON | PAR, WON | FEAT, WON | PAR | FEAT)


def cells(row):
    return [cell.strip() for cell in row.split("|")]


@pytest.fixture
def mission_file(on_load, tmp_path):
    """Has the handheld read this text in place of its missions."""

    def use(text, encoding="utf-8"):
        (tmp_path / "missions.txt").write_text(text, encoding)

    def swap(module):
        if module.__name__ == "pocketfleet.variants.missions.mission":
            table = module.assets.table
            module.assets.table = lambda name, *rest: (own if name == "missions" else table)(
                name, *rest
            )

    def own(*arguments):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(assets, "FOLDER", f"{tmp_path}/")
            return assets.table(*arguments)

    on_load.append(swap)
    return use


def test_it_goes_from_a_cadet_on_a_small_grid_to_a_fully_armed_admiral():
    first, *_, last = missions = [Mission(row) for row in ROWS]
    assert len(missions) == 20
    assert (first.rules.size, [foe.level for foe in first.foes]) == (6, [CADET])
    assert (last.fog, [foe.level for foe in last.foes]) == (0, [ADMIRAL])
    assert new_match(last.rules, 2).armed(1) == 7
    assert campaign.rank(career(*[7] * 20)) == assets.table("ranks")[-1][1]


def test_the_manual_has_a_sound_example_and_the_balance_of_these_missions():
    manual = (Path(__file__).parents[2] / "docs/campaign.md").read_text("utf-8")
    assert Mission(cells(manual.split("```")[1])).par == 30
    table = [cells(line) for line in manual.splitlines() if " / " in line and line[0] == "|"]
    assert [(row[1], row[4]) for row in table] == [
        (f"{number}. {row[0]}", row[5]) for number, row in enumerate(ROWS, 1)
    ]


def test_a_row_is_read_however_it_is_typed():
    typed = "Test|Quick  Weapons|CADET|Torpedo, sonar, sonar||20 %|30|Run 2|Two|First|Second"
    for mission in (Mission(cells(ROW)), Mission(cells(typed))):
        match = new_match(mission.rules, 2)
        assert (match.armed(0), match.armed(1)) == (SONAR | TORPEDO, 0)
        assert (mission.fog, mission.foes[0].name) == (20, "Cadet")
        assert mission.stars(30, {"run": 2}) == WON | PAR | FEAT
        assert mission.stars(31, {"run": 2}) == WON | FEAT
        assert mission.stars(30, {"run": 1}) == WON | PAR
        assert mission.stars(1, {}) == WON


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        (" | Second", "", "11 columns, not 10"),
        ("Second", "Second | Third", "11 columns, not 12"),
        ("quick", "chess", "'chess' is not a rule set"),
        ("quick weapons", "quick", "lack 'weapons'"),
        ("Cadet", "Person", "'person' is not a level"),
        ("Cadet", "Cadet Cadet", "not for 3 players"),
        ("Cadet", "", "not for 1 players"),
        ("sonar", "laser", "'laser' is not a weapon"),
        ("20", "101", "fog needs a number from 0 to 100"),
        ("30", "3 0", "par needs a number"),
        ("30", "-1", "par needs a number"),
        ("run 2", "jump 2", "'jump' is not a deed"),
        ("run 2", "", "'' is not a deed"),
        ("run 2", "run", "the feat needs a number"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(right, wrong, cause):
    with pytest.raises(RuleError, match=cause):
        Mission(cells(ROW.replace(right, wrong)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\ufeff# Mine\r\n\r\n" + ROW.replace("sonar", "laser"), "Test: 'laser' is not a"),
        (ROW.replace("Second", "Far too many words to go on one line"), "wide"),
        (ROW.replace("Test", "A name that goes on and on and on and on"), "wide"),
    ],
)
def test_the_screen_names_what_is_wrong_with_a_row(switch_on, mission_file, text, cause):
    mission_file(text)
    pilot = open_chart(switch_on())
    pilot.press("A")
    assert pilot.sees("Check missions.txt")
    assert pilot.sees(cause)
    pilot.press("A")
    assert pilot.sees("[Sail")


@pytest.mark.parametrize(("text", "encoding"), [("# Nothing", "utf-8"), (ROW, "utf-16")])
def test_a_file_without_readable_missions_is_named(switch_on, mission_file, text, encoding):
    mission_file(text, encoding)
    pilot = switch_on()
    pilot.start()
    pilot.choose("Campaign")
    pilot.await_text("It is missing, empty")
    pilot.press("A")
    pilot.await_text("New game")


def test_a_mission_beyond_what_a_career_holds_is_refused(switch_on, mission_file):
    mission_file(f"{ROW}\n" * 33)
    pilot = open_chart(switch_on(with_careers(career(*[1] * 32))))
    assert pilot.sees("33. Test")
    pilot.press("A")
    assert pilot.sees("a career holds only")


def test_a_win_waits_for_a_row_that_was_spoilt_during_its_mission(switch_on, mission_file):
    mission_file(ROW)
    pilot = open_chart(switch_on())
    begin(pilot)
    mission_file(ROW.replace("run", "jump"))
    win(pilot, lambda: pilot.sees("Mend this mission"))
    while pilot.sees("Check missions.txt"):
        pilot.press("A")
    mission_file(ROW)
    pilot.await_text("Continue")
    pilot.press("A")
    step_until([pilot], pilot.finished)
    assert careers(pilot) == [career(7)]


def test_a_hint_costs_all_stars_but_one(switch_on):
    pilot = open_chart(switch_on())
    begin(pilot)
    pilot.press("B")
    pilot.choose("Hint")
    pilot.agree()
    pilot.await_turn()
    win(pilot)
    assert pilot.sees("With a hint, only one star.")
    assert careers(pilot) == [career(WON)]


def test_a_code_restores_its_career_and_no_slip_of_the_pen_passes():
    rng = random.Random(1)
    for length in (0, 1, 7, 20, campaign.MOST_MISSIONS):
        for earned in (career(*rng.choices(STATES, k=length)), career(*[7] * length)):
            code = code_for(earned)
            assert career_from(code) == earned
            assert len(code) <= (14 if length <= 20 else 20)
            slips = {code + "A", code[1:], code[:-1]}
            for at in range(len(code)):
                slips |= {code[:at] + letter + code[at + 1 :] for letter in ascii_uppercase}
            for a, b in combinations(range(len(code)), 2):
                slips.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
            assert not [slip for slip in slips - {code} if career_from(slip) is not None]


def test_a_code_adds_its_stars_on_another_handheld(switch_on):
    code = code_for(career(7, 1, 3))
    first = open_chart(switch_on(with_careers(career(7, 1, 3))))
    first.press("DOWN")
    assert first.sees(f"{code[:4]} {code[4:]}")
    pilot = open_chart(switch_on(with_careers(career(1, 5))))
    pilot.press("DOWN", "A")
    pilot.spell(code[:-1])
    assert pilot.sees("Not a code")
    assert careers(pilot) == [career(1, 5)]
    pilot.press("A")
    pilot.spell(code[-1])
    assert pilot.sees("Code accepted") and pilot.sees("Stars added: 4")
    pilot.press("A")
    assert pilot.sees(f"4. {ROWS[3][0]}")
    assert careers(pilot) == [career(7, 5, 3)]


def test_every_briefing_fits_the_screen(switch_on):
    pilot = open_chart(switch_on(with_careers(career(*[7] * len(ROWS)))))
    for row in ROWS:
        pilot.press("RIGHT", "A")
        assert all(pilot.sees(words) for words in (row[0], *row[8:])), row
        assert pilot.sees(f"Foe {row[5]}% blind") == (row[5] != "0")
        pilot.press("B")


def test_the_first_mission_is_won_through_a_power_cut_for_its_own_player(switch_on):
    pilot = switch_on(with_careers(career(7, 7), 0))
    pilot.start()
    pilot.press("RIGHT")
    pilot.choose("Campaign")
    pilot.await_text("Deckhand Ann")
    pilot.press("RIGHT")
    assert pilot.sees(f"1. {ROWS[0][0]}")
    begin(pilot)
    pilot.call("A1")
    reach_aim([switch_off_and_resume(pilot)], pilot)
    assert saved(pilot).get(MISSION) == bytes((0, Mission(ROWS[0]).fog))
    assert restored(pilot).match.waters[0].called == 1
    win(pilot)
    assert pilot.sees("Promoted to Sailor!")
    assert careers(pilot) == [career(7, 7), career(7)]
    pilot.press("A")
    pilot.await_text(f"2. {ROWS[1][0]}")


def test_a_lost_mission_earns_nothing_and_can_be_tried_again(switch_on):
    pilot = open_chart(switch_on())
    begin(pilot)
    for again in ("A", "B"):
        reach_aim([pilot], pilot)
        assert saved(pilot).get(MISSION)
        resign(pilot)
        step_until([pilot], pilot.finished)
        pilot.bench.wait(800)
        pilot.press(again)
    pilot.await_text(f"1. {ROWS[0][0]}")
    assert careers(pilot) == [0]


def test_a_void_mission_earns_nothing_and_starts_over(switch_on):
    nvm = bytearray(nearly_void(("Mom", "Cadet", "Cadet")))
    mission = bytes(([row[1] for row in ROWS].index("family"), 0))
    open_save(nvm).put({MISSION: mission})
    pilot = resume(switch_on(bytes(nvm)))
    pilot.call("D1")
    step_until([pilot], lambda: pilot.sees("[Start over"))
    pilot.press("A")
    reach_aim([pilot], pilot)
    assert saved(pilot).get(MISSION) == mission
    assert not any(careers(pilot))


def test_the_whole_campaign_is_played_by_the_buttons(switch_on):
    pilot = open_chart(switch_on())
    for number, row in enumerate(ROWS):
        pilot.await_text(f"{number + 1}. {row[0]}")
        begin(pilot)
        win(pilot)
        assert careers(pilot)[0] >> 3 * number & WON
        assert pilot.sees("The seas are yours!") == (row is ROWS[-1])
        pilot.press("A")
