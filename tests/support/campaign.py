"""Careers, and missions played by the buttons, on the simulator or the emulated chip."""

from pocketfleet.play.opening import restore
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.store.household import add_player
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet_tools.pilot.scenarios import reach_aim
from pocketfleet_tools.sessions import session_of
from support.game import step_until


def career(*stars):
    return sum(earned << 3 * number for number, earned in enumerate(stars))


def with_careers(*careers, nvm=b"\xff" * 4096):
    """An nvm image, with a second player called Ann if there are two."""
    nvm = bytearray(nvm)
    roster = Roster(open_save(nvm))
    if len(careers) > 1:
        add_player(roster, "Ann")
    for player, earned in zip(roster.players, careers, strict=True):
        player.career = earned
    roster.keep()
    return bytes(nvm)


def saved(pilot):
    return open_save(bytearray(pilot.handheld.nvm))


def restored(pilot):
    session = session_of(saved(pilot))
    list(restore(session, lambda line: None))
    return session


def careers(pilot):
    return [player.career for player in Roster(saved(pilot)).players]


def open_chart(pilot):
    pilot.start()
    pilot.choose("Campaign")
    pilot.await_text("[Sail")
    return pilot


def begin(pilot):
    """From the chart to the first call."""
    pilot.press("A", "A")
    reach_aim([pilot], pilot)
    pilot.size = read_setup(saved(pilot)).rules.size


def win(pilot, ended=None):
    """By looking up the fleets, as far as the debrief."""
    ended = ended or (lambda: pilot.sees("[Chart"))
    while not ended():
        session = restored(pilot)
        match, rules, targets = session.match, session.setup.rules, []
        for seat in set(match.playing) - {0}:
            vital = sum(Fleet(rules, SavedMatch(session.store).fleet(seat)).masks[: rules.vital])
            targets += squares_in(vital & ~match.waters[seat].hits)
        targets += squares_in(rules.grid ^ match.waters[0].called)  # to fill up the last volley
        for square in list(dict.fromkeys(targets))[: match.calls_due]:
            pilot.press(*pilot.way_to(square_name(square)), "A")
        if rules.variant == "salvo":
            pilot.press("A")
        step_until([pilot], lambda: ended() or pilot.aiming())
        pilot.settle()
    pilot.bench.wait(600)
