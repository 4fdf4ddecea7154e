"""The standing check: whatever has happened, the screens soon agree. `--upsets` says how often.

A table is upset by random presses, leaving, power cuts and outages. Then the link is whole again,
and people find their way back, deciding nothing. The host's save says what the screens must show.
"""

import random

import pytest

from pocketfleet.link.seals import Seals
from pocketfleet.play.referee import new_match
from pocketfleet.rules.events import events_in
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.keys import TICKET
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.saved_match import SavedMatch
from support.game import link_lineup, open_lobby, printed, step_until
from support.link_tables import MOM_WINS_AT_C5, THREE, carry_on, linked_saves, pull_cable

AGREED_MS = 25_000  # from the link being whole, with the way back from the title included
LASTING_MS = 4000
BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "A", "A", "B", "B")
TABLES = {
    "lobby": lambda: [link_lineup("family", name) for name in THREE],
    "hiding": lambda: linked_saves("family", THREE, None),
    "two": lambda: linked_saves(calls="H1 H1"),
    "last call": lambda: linked_saves(calls=MOM_WINS_AT_C5),
    "three": lambda: linked_saves("family", THREE, "J1 J2 J3"),
}


def sees_any(pilot, *texts):
    return any(map(pilot.sees, texts))


def at_title(pilot):
    return pilot.sees("[Start") and not pilot.sees("Hosting")


def at_home(pilot):
    return at_title(pilot) or sees_any(pilot, "Pocket Fleet", "Players here")


def in_battle(pilot):
    is_out = pilot.sees("Keep me on") and not sees_any(pilot, "[OK", " won")
    return pilot.aiming() or pilot.sees("]Menu") or is_out


def held_up(pilot):
    return pilot.sees("]Leave") and sees_any(pilot, "[Drop", "[Give up")


def open_match(pilot):
    """The id of the linked match that Continue leads to, if there is one."""
    save = open_save(bytearray(pilot.handheld.nvm))
    return save.has_match() and SavedMatch(save).ticket().match_id


class Evening:
    def __init__(self, pilots, chance):
        self.pilots, self.chance = pilots, chance
        self.host, self.bench = pilots[0], pilots[0].bench
        self.names = dict(zip(pilots, THREE, strict=False))

    def begun(self):
        return bool(open_save(bytearray(self.host.handheld.nvm)).get(TICKET))

    def upset(self):
        chance = self.chance
        pilot, luck = chance.choice(self.pilots), chance.random()
        if luck < 0.04:
            pilot.handheld.power_cycle()
        elif luck < 0.1:
            self.bench.connect(chance.choice(("none", "cable", "ir")), chance.choice((0, 0.02)))
        elif luck < 0.12:
            pull_cable(self.bench, self.pilots.index(pilot))
        elif luck < 0.17:
            self.bench.wait(5000)
        elif at_home(pilot):  # any other way from here leads out of the evening
            self.come_back(pilot)
        elif luck < 0.22:
            self.leave(pilot)
        elif luck < 0.3 and pilot.selected("No"):
            pilot.agree()
        elif luck < 0.3 and pilot.selected("Resume"):
            pilot.choose("Resign" if self.still_in(pilot) else "Resume")
        else:
            pilot.press(chance.choice(BUTTONS))

    def leave(self, pilot):
        pilot.press("B")
        if pilot.selected("Resume"):
            pilot.choose("Main menu")
        if pilot.selected("No"):
            pilot.agree()

    def still_in(self, pilot):
        names, match = self.truth(pilot)
        return names.index(self.names[pilot]) in match.playing

    def come_back(self, pilot):
        """One step towards the lobby, the battle or the result."""
        if pilot.busy() or in_battle(pilot) or held_up(pilot) or pilot.finished():
            return
        if at_title(pilot) or sees_any(pilot, "[Join", "]Fleets") or pilot.selected("Ready"):
            pilot.press("A")
        elif pilot.sees("Pocket Fleet"):
            pilot.choose("Continue" if open_match(pilot) else "Link handhelds")
        elif pilot.sees("Players here"):
            if pilot is self.host and not self.begun():
                pilot.choose("Host a match")
        elif pilot.selected("the lobby"):
            pilot.press("A")
        elif sees_any(pilot, "Shuffle", "the lobby"):
            pilot.press("UP")
        elif not sees_any(pilot, "Hosting", "Joining", "Keep me on") or pilot.sees("[OK"):
            pilot.press("B")

    @staticmethod
    def truth(pilot):
        save = open_save(bytearray(pilot.handheld.nvm))
        setup = read_setup(save)
        seals = Seals(new_match(setup.rules, len(setup.seats)))
        for event in events_in(save.log):
            seals.apply(event)
        seals.match.owed = seals.owed
        return setup.names, seals.match

    def untrue(self, here):
        """The names of those whose screens do not yet show how things stand."""
        judge = self.shows_the_match if self.begun() else self.shows_the_lobby
        return [self.names[pilot] for pilot in here if not judge(pilot, here)]

    def shows_the_lobby(self, pilot, here):
        host = self.host
        if pilot is host:
            away = [self.names[each] for each in self.pilots if each not in here]
            return host.sees("Hosting") and host.sees("]Rules") and not sees_any(host, *away)
        listed = host.sees(self.names[pilot]) and not host.sees("for " + self.names[pilot])
        return pilot.sees("]Back") and pilot.sees("You're in!" if listed else "No room for us")

    def shows_the_match(self, pilot, here):
        if not open_match(pilot):  # it has left for good, or never got in; a ring still needs it
            return pilot.sees("Players here") or pilot.sees("Can't hear")
        if not open_match(self.host):
            alone = held_up(pilot) or (pilot.aiming() and pilot.sees("No link"))
            return alone or pilot.finished()
        names, match = self.truth(self.host)
        if open_match(pilot) != open_match(self.host):
            return False
        if match.over:
            winner = "Nobody" if match.winner == NOBODY else names[match.winner]
            return pilot.finished() and pilot.sees(winner + " won")
        gone = [names[seat] for seat in self.gone(here) if self.holds_up(match, seat)]
        if gone:
            return held_up(pilot) and all(map(pilot.sees, gone))
        if pilot.sees("No link") and not self.gone(here):
            return False
        return match.calls_due and self.shows_the_turn(pilot, names, match)

    def gone(self, here):
        """The seats that are still in, and whose people are not coming back."""
        names, match = self.truth(self.host)
        missing = {self.names[p] for p in self.pilots[1:] if p not in here or not open_match(p)}
        return [seat for seat in match.playing if names[seat] in missing]

    @staticmethod
    def holds_up(match, seat):
        return match.owed(seat) is not None or (seat == match.caller and match.calls_due)

    def shows_the_turn(self, pilot, names, match):
        caller = names[match.caller]
        mine = pilot is self.host if match.caller == 0 else caller == self.names[pilot]
        if not in_battle(pilot) or pilot.aiming() != mine:
            return False
        if not match.rules.decoys:
            return pilot.sees("Your turn" if mine else caller + " aims")
        # A name that is struck out cannot be read.
        readable = [seat for seat, name in enumerate(names) if pilot.sees(name)]
        return pilot.selected(caller) and readable == match.playing

    def mend(self):
        """Make the link whole, and return those who come back. By infrared, one may stay away."""
        link, here = self.chance.choice(("cable", "ir")), self.pilots[:]
        self.bench.connect(link)
        pull_cable(self.bench, None)
        if link == "ir" and self.chance.random() < 0.4:
            here.pop().handheld.set_power(False)
        return here

    def await_agreement(self, here):
        bench = self.bench
        start = wrong_at = bench.now_ms
        while bench.now_ms - wrong_at < LASTING_MS:
            if wrong := self.untrue(here):
                wrong_at = bench.now_ms
                assert wrong_at - start < AGREED_MS, f"{wrong} still show something else"
                for pilot in here:
                    self.come_back(pilot)
            bench.wait(230)

    def go_on(self, here):
        """The buttons that are offered get the match further, or get people out of it."""
        here = [pilot for pilot in here if open_match(pilot)]
        said = len(printed(self.host))
        if self.host in here and self.host.sees("[Drop"):
            self.host.press("A")
            self.host.agree()
            assert "resigns" in printed(self.host)[said]
        elif stuck := [pilot for pilot in here if pilot.sees("[Give up")]:
            stuck[0].press("A")
            stuck[0].agree()
            assert stuck[0].sees("New game")
        elif any(pilot.aiming() for pilot in here):
            step_until(here, lambda: len(printed(self.host)) > said or any(map(held_up, here)))


@pytest.mark.parametrize("start", TABLES)
def test_the_screens_agree_soon_after_any_upset(table, request, start):
    for seed in range(request.config.getoption("upsets")):
        chance, saves = random.Random(f"{start} {seed}"), TABLES[start]()
        size = 10 if len(saves) > 2 else 8
        pilots = table(*saves, link=chance.choice(("cable", "ir")), seed=seed, size=size)
        (open_lobby if start == "lobby" else carry_on)(pilots)
        evening = Evening(pilots, chance)
        for _ in range(chance.randint(10, 80)):
            evening.upset()
        here = evening.mend()
        evening.await_agreement(here)
        evening.go_on(here)
        assert not any("Traceback" in pilot.handheld.console for pilot in pilots)
        evening.bench.close()
