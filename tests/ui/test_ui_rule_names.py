"""The longest name that a rule set can have, wherever it is shown in full."""

import pytest

from pocketfleet.catalogue import Catalogue, codes
from support.game import WIDE, link_lineup, stay_unnamed
from support.proofreader import speak

LONGEST = "custom 12x12 6-5-4-3-3-2-2-1-1-1 diagonal no-touch shoot-again named-hits weapons"


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "pimoroni_picosystem"])
def test_every_house_rule_is_counted_in_the_list_and_named_in_the_lobby(table, proof, board):
    saves = [link_lineup(LONGEST, name) for name in ("Anna", WIDE[1])]
    pilots = host, guest = table(*saves, link="cable", board=board)
    languages = {code: None if code == "en" else Catalogue(code) for code in codes()}

    def in_each_language():
        for language in languages.values():
            for pilot in pilots:
                speak(pilot, language)
            host.bench.wait(500)
            yield [(language and language.find(word)) or word for word in LONGEST.split()]
        for pilot in pilots:
            speak(pilot, None)

    for pilot in pilots:
        pilot.start()
        pilot.choose("Link handhelds")
    proof.is_strict = True
    host.choose("Host a match", "Open the lobby")
    guest.await_text("[Join")
    for names in in_each_language():
        rows = (f"{' '.join(names[:shown])} +{len(names) - shown}" for shown in (1, 2))
        assert any(map(guest.sees, rows)), names
    guest.press("A")
    stay_unnamed(guest)
    guest.await_text("You're in!")
    for names in in_each_language():
        unseen = {(pilot, name) for pilot in pilots for name in names}
        for _ in range(3):
            unseen = {(pilot, name) for pilot, name in unseen if not pilot.sees(name)}
            host.bench.wait(2400 if unseen else 0)
        assert not unseen
    for language in filter(None, languages.values()):
        language.close()
