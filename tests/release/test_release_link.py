"""Today's game and each release play each other, with each as host."""

import random

import pytest

from pocketfleet.rules.chance import Chance
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.rulesets import FAMILY, make_rules
from pocketfleet_tools import releases
from pocketfleet_tools.pilot import play_out, scenarios
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support import released_lobby
from support.game import printed, step_until
from support.link_script import ReleasedScript, Script
from support.link_tables import shows

LOBBIES = {"today": scenarios, "0.1": released_lobby, "0.2": scenarios}
# The medium, the rules, and who sits at the host and at the guest.
QUICK = "cable", "quick", ["Mom"], ["Dad"]
SALVO = "ir", "quick salvo", ["Mom"], ["Dad"]
FAMILY_OF_THREE = "cable", "family", ["Mom", "Admiral"], ["Dad"]
CUSTOM = "ir", "custom 6x6 3-2 salvo", ["Mom"], ["Dad"]
WEAPONS = "cable", "custom 6x6 3-2 weapons", ["Mom"], ["Dad"]
TABLES = {
    ("today", "0.1"): [QUICK, SALVO, FAMILY_OF_THREE],
    ("0.1", "today"): [QUICK, SALVO, FAMILY_OF_THREE],
    ("today", "0.2"): [CUSTOM, WEAPONS, FAMILY_OF_THREE],
    ("0.2", "today"): [CUSTOM, WEAPONS],
}
MATCHES = [
    pytest.param(games, *match, id="-".join((*games, *match[:2])))
    for games, matches in TABLES.items()
    for match in matches
]


def use_a_sonar_each(pilots):
    """Left to itself, a pilot fires only plain shots."""
    waiting = list(pilots)
    while waiting:
        step_until(pilots, lambda: any(each.aiming() for each in waiting))
        pilot = next(each for each in waiting if each.aiming())
        pilot.settle()
        pilot.press("B")
        pilot.choose("Sonar")
        pilot.press("A")
        waiting.remove(pilot)


@pytest.mark.parametrize(("games", "link", "rules", "hosts", "guests"), MATCHES)
def test_a_match_ends_verified_and_both_tell_it_alike(table, games, link, rules, hosts, guests):
    pilots = host, guest = table(*games, link=link)
    host_lobby, guest_lobby = (LOBBIES[game] for game in games)
    host_lobby.prepare_to_host(host, rules, hosts)
    guest_lobby.prepare_to_join(guest, guests)
    guest.size = host.size
    host_lobby.open_lobby(host)
    guest_lobby.join(guest, hosts[0])
    host_lobby.start_linked(host)
    if "weapons" in rules:
        use_a_sonar_each(pilots)
    play_out(pilots)
    host.bench.wait(5000)

    printed = host.handheld.console.splitlines()
    assert printed[-1].startswith("winner")
    assert sum(" sonar " in line for line in printed) == 2 * ("weapons" in rules)
    for pilot in pilots:
        assert pilot.handheld.console.splitlines() == printed
        assert replay(record_from_nvm(pilot.handheld.nvm)) == printed
        for _ in hosts + guests:
            assert pilot.sees("verified") and not pilot.sees("not verified")
            pilot.press("RIGHT")


@pytest.mark.parametrize("rule_set", range(0, FAMILY + 16, 16))
def test_old_rules_put_the_same_bytes_on_the_link_as_in_the_release(rule_set):
    for switches in range(16):
        if not switches & ~make_rules(rule_set).choices:
            code = rule_set | switches
            spots = bytes(random_fleet(make_rules(code), Chance(bytes((code,)))).spots)
            today, old = (
                script(code, spots).play_out(random.Random(code))
                for script in (Script, ReleasedScript)
            )
            assert today == old and len(today) > 50


def host_new_rules(host):
    host.press("B")
    host.set_up("russian")
    host.choose("Back to the lobby")


def go_back_to_old_rules_and_play(host, guest):
    host.press("B")
    host.set_up("quick")
    host.choose("Back to the lobby")
    guest.size = host.size
    released_lobby.join(guest, "Mom")
    scenarios.start_linked(host)
    step_until([host, guest], lambda: len(printed(guest)) > 1)
    assert printed(host)[:2] == printed(guest)[:2]


@pytest.fixture
def mixed(table):
    def begin(rules, link):
        host, guest = table("today", "0.1", link=link)
        scenarios.prepare_to_host(host, rules, ["Mom"])
        released_lobby.prepare_to_join(guest, ["Dad"])
        scenarios.open_lobby(host)
        return host, guest

    return begin


def test_new_rules_are_announced_to_a_released_guest_and_to_their_host(mixed):
    host, guest = mixed("russian", "cable")
    assert shows(guest, "another version") and not guest.sees("[Join")
    assert shows(host, "For updated handhelds only", "]Rules") and not host.sees("[Start")
    go_back_to_old_rules_and_play(host, guest)


@pytest.mark.parametrize("link", ["cable", "ir"])
def test_a_seated_released_guest_and_its_host_are_told_when_the_rules_outgrow_it(mixed, link):
    host, guest = mixed("quick", link)
    released_lobby.join(guest, "Mom")
    host_new_rules(host)
    assert not host.sees("[Start")
    assert shows(host, "has gone, or has too old", "]Rules", within=7000)
    assert shows(guest, "Too late", within=3000)  # the only way back to its list
    guest.press("A")
    assert shows(guest, "another version")
    go_back_to_old_rules_and_play(host, guest)


@pytest.mark.parametrize("release", releases.COMMITS)
def test_a_released_handheld_runs_the_released_code(table, release):
    today, old = (pilot.handheld.modules["pocketfleet.main"] for pilot in table("today", release))
    folder = releases.folder(releases.COMMITS[release]).as_posix()
    assert old.__file__.startswith(folder) and not today.__file__.startswith(folder)


def test_a_clone_without_the_release_is_told_what_to_do():
    with pytest.raises(LookupError, match="git fetch --unshallow"):
        releases.folder("0000000")


def test_a_machine_without_git_is_told_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(LookupError, match="git is needed"):
        releases.folder("0000000")
