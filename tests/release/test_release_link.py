"""Today's game and the released one play each other, with each as host."""

import pytest

from pocketfleet_tools.pilot import play_out, scenarios
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support import released, released_lobby

LOBBIES = {"today": scenarios, "released": released_lobby}


@pytest.mark.parametrize("games", [("today", "released"), ("released", "today")], ids="-".join)
@pytest.mark.parametrize(
    ("link", "rules", "hosts", "guests"),
    [
        ("cable", "quick", ["Mom"], ["Dad"]),
        ("ir", "quick salvo", ["Mom"], ["Dad"]),
        ("cable", "family", ["Mom", "Admiral"], ["Dad"]),
    ],
    ids=["quick", "salvo by infrared", "family"],
)
def test_a_match_ends_verified_and_both_tell_it_alike(table, games, link, rules, hosts, guests):
    pilots = host, guest = table(*games, link=link)
    host_lobby, guest_lobby = (LOBBIES[game] for game in games)
    host_lobby.prepare_to_host(host, rules, hosts)
    guest_lobby.prepare_to_join(guest, guests)
    guest.size = host.size
    host_lobby.open_lobby(host)
    guest_lobby.join(guest, hosts[0])
    host_lobby.start_linked(host)
    play_out(pilots)
    host.bench.wait(5000)

    printed = host.handheld.console.splitlines()
    assert printed[-1].startswith("winner")
    for pilot in pilots:
        assert pilot.handheld.console.splitlines() == printed
        assert replay(record_from_nvm(pilot.handheld.nvm)) == printed
        for _ in hosts + guests:
            assert pilot.sees("verified") and not pilot.sees("not verified")
            pilot.press("RIGHT")


def test_the_released_handheld_runs_the_released_code(table):
    today, old = (pilot.handheld.modules["pocketfleet.main"] for pilot in table(*LOBBIES))
    assert old.__file__.startswith(released.folder().as_posix())
    assert not today.__file__.startswith(released.folder().as_posix())


def test_a_clone_without_the_release_is_told_what_to_do():
    with pytest.raises(LookupError, match="git fetch --unshallow"):
        released.folder("0000000")
