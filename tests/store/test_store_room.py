"""The byte budget: room for a match without repeated calls, and how seldom an erase comes."""

from pathlib import Path

import pytest

from board_sim.flash import Flash
from pocketfleet.play.opening import unplaced
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.codec import encode_setup
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.match import MOST_CALLS, NOBODY
from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.rules.setup import GUEST, Seat
from pocketfleet.store.household import add_player, remove_player, reset_records
from pocketfleet.store.journal import LONGEST_PAYLOAD, SIZE, VALUES
from pocketfleet.store.keys import FLAGS, FLEET, MATCH, SEED, SERIES, TICKET, WHO
from pocketfleet.store.new_match import begin_match, room_for
from pocketfleet.store.reading import open_save
from pocketfleet.store.retracting import offer_events
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scanning import Scan
from pocketfleet.store.scores import MOST_SCORES, Score, Scores
from pocketfleet.store.settings import LED, Settings
from pocketfleet.store.ticket import Ticket
from pocketfleet.variants.weapons.reach import SONAR, STRIKE, TORPEDO, reach
from pocketfleet.variants.weapons.referee import ArmedMatch
from pocketfleet_tools.bench.link.room import Room
from pocketfleet_tools.opponents import CADET, CAPTAIN, LEVELS, player_at
from pocketfleet_tools.records.notation import parse_rules
from support.saved_play import (
    LONG_NAMES,
    begin,
    fleet_of,
    household,
    keep_lineup,
    leave_free,
    move,
    play_on,
    put_scores,
    resume,
    save_match,
    settle,
    setup_of,
)

LARGEST = "custom 12x12 6-6-6-6-4-4-4-4-4-4 named-hits weapons"
RULES = [row.name for row in RULE_SETS if row.name != "custom"] + ["quick weapons", LARGEST]
MANUAL = (Path(__file__).parents[2] / "docs/save-format.md").read_text("utf-8")
USUAL = (("Mom", "Dad", "Charlotte", "Zoë"), 10, False)
CLASSIC = setup_of("classic", "Ann", "Captain")


def dawdle(match):
    """The offer that makes a match longest: every weapon, all the sinkings early, and no end."""
    rules, others = match.rules, match.opponents()
    fleets = [fleet_of(rules, seat) for seat in others]
    last = [squares_in(fleet.masks[0])[0] for fleet in fleets]
    fresh = [
        at
        for at in squares_in(rules.grid)
        if any(not match.waters[seat].answered >> at & 1 for seat in others)
    ]
    fresh.sort(key=lambda at: (at in last, not fleets[0].squares() >> at & 1))
    for weapon in (SONAR, STRIKE, TORPEDO) if isinstance(match, ArmedMatch) else ():
        for call in [bytes((weapon, at)) for at in fresh if match.armed(match.caller) & weapon]:
            if last[0] not in reach(call, match.waters[others[0]]):
                return call
    return events.calls_for(bytes(fresh[: match.calls_due]))


def room_taken(save):
    """What `begin_match` set aside for the match that has just begun."""
    values = {key: value for key, value in save.values.items() if MATCH <= key < FLEET}
    return room_for(resume(open_save(Flash(bytes(save.journal.memory)))).setup, values, None)


@pytest.mark.parametrize(
    ("words", "other"),
    [(words, paper) for words in RULES for paper in ("", "*")] + [("grand", "Cadet")],
)
def test_a_match_without_repeats_fits_the_least_room_that_it_starts_in(words, other):
    names = LONG_NAMES[: parse_rules(words).most_players]
    setup = setup_of(words, *names[:-1], other if other.isalpha() else names[-1] + other)
    flash = Flash(household(records=0))
    leave_free(open_save(flash), room := room_taken(begin(Flash(), setup).store))
    session = begin(flash, setup)
    while not session.match.over:
        if session.may_call() and session.match.caller in session.people:
            session.submit(dawdle(session.match))
        else:
            move(session)
    settle(session)
    SavedMatch(session.store).mark_hinted()
    assert flash.erases == 0
    assert resume(open_save(flash)).log == session.log
    if not other.isalpha():
        assert session.store.journal.free() < room / 3, "the match was not a long one"


def linked_room(words, lineup, image):
    """As the lobby does, each handheld says who its people are."""
    room = Room(parse_rules(words), [[Seat(name) for name in each] for each in lineup], "cable", 1)
    for device in room.devices:
        device.flash, device.think_ms = Flash(image), 1

        def begin_with_names(setup, ticket, device=device):
            roster = Roster(device.save)
            here = [seat for seat in setup.seats if seat.handheld == ticket.handheld]
            for seat, person in zip(here, device.seats, strict=True):
                seat.player = roster.named(person.name).slot
            begin_match(device.save, setup, b"seed", ticket)
            values = {key: value for key, value in device.save.values.items() if key >= MATCH}
            device.room = room_for(setup, values, ticket)
            device._open()

        device._begin = begin_with_names
    return room


@pytest.mark.parametrize(
    ("words", "first", "second"),
    [(words, 1, 1) for words in RULES] + [("family", 5, 1)],
)
def test_a_linked_match_without_repeats_writes_no_more_than_its_room(words, first, second):
    room = linked_room(words, [LONG_NAMES[:first], LONG_NAMES[first : first + second]], household())
    for device in room.devices:
        device._turn = dawdle
        device.hide = lambda rules, d=device: fleet_of(rules, unplaced(d.session)[0])
    assert room.run(900_000, room.finished)
    for device in room.devices:
        settle(device.session)
        assert device.flash.erases == 0
        assert 0.7 * device.room < device.flash.bytes_written <= device.room


def most_room(words, linked):
    """With the longest names, and if linked, as many seats here as there can be."""
    setup = setup_of(words, *LONG_NAMES[: parse_rules(words).most_players])
    count = len(setup.seats)
    values = {MATCH: encode_setup(setup), SEED: bytes(4), SERIES: bytes(count), WHO: bytes(count)}
    if not linked:
        return room_for(setup, values, None)
    setup.seats[-1].handheld = 1
    return room_for(setup, values | {TICKET: bytes(5 + 3), FLAGS: b"\0"}, Ticket(b"", 0))


def test_every_match_has_its_room_in_the_fullest_journal_as_the_manual_says():
    free = open_save(Flash(household())).journal.free()
    assert max(most_room(words, True) for words in RULES) < free
    assert f"leaves {free:,} bytes" in MANUAL
    for words in ("classic", "grand", "family", LARGEST):
        assert f"`{words}` | {most_room(words, False):,} | {most_room(words, True):,} |" in MANUAL


def starts_that_erase(image, names, matches, level=CAPTAIN):
    """And the mean calls, in a run of rematches between two people who aim as this level does."""
    save = open_save(flash := Flash(image))
    keep_lineup(save, CLASSIC.rules, [Seat(names[0])], is_open=True)  # as the lobby leaves it
    save.erase()
    image = bytes(flash)
    room, chance = linked_room("classic", [names[:1], names[1:2]], image), Chance(b"aim")

    def aim(match):
        turn = player_at(level, match.rules, chance).turn(match)
        return next(offer for offer in turn if offer is not None)[1:]

    for device in room.devices:
        device.aim = aim
    calls = 0
    for number in range(matches):
        if number:
            room.host.rematch()
        assert room.run(900_000, room.finished)
        for session in room.sessions():
            settle(session)
        calls += session.match.calls
    return max(device.flash.erases for device in room.devices), calls / matches


def test_at_most_one_start_in_four_erases_for_two_handheld_classic():
    erases, calls = starts_that_erase(household(*USUAL), USUAL[0], 1 + 12, CADET)
    assert 0 < erases <= 12 / 4 and calls > 120


def test_erases_are_announced_and_only_at_the_start_of_a_match():
    flash, warnings = Flash(), []
    for number in range(14):
        save = open_save(flash)
        save.before_erase = lambda pages: warnings.append(flash.erases)
        save_match(save, CLASSIC, bytes((number,)))
        erases = flash.erases
        play_on(resume(save))
        assert flash.erases == erases
    assert warnings == list(range(flash.erases))
    assert flash.erases == 1


def test_repeats_and_settings_may_erase_on_the_way_and_lose_nothing():
    flash, setup = Flash(household()), setup_of("classic", *LONG_NAMES[:2])
    leave_free(open_save(flash), 800)
    session = begin(flash, setup)
    while not session.match.over:
        move(session, stubborn=True)
        Settings(session.store).step(LED)
        if session.match.calls % 50 == 0:
            assert open_save(flash).values == session.store.values
    assert (session.match.calls, session.match.winner) == (MOST_CALLS, NOBODY)
    assert flash.erases > 0 and resume(open_save(flash)).log == session.log


def test_a_match_that_outgrows_the_journal_is_played_on_and_costs_nothing_else():
    flash = Flash(household())
    save = open_save(flash)
    lasting = dict(save.values)
    begin_match(save, setup_of("family", *LONG_NAMES[:6]), b"seed", Ticket(bytes(4), 0, bytes(15)))
    log = [bytes((events.SEAL,)) + bytes(16)] * 24 + [b"\x00\x11", b"\x10\x05"] * MOST_CALLS
    for event in log:
        save.add_event(event)
    assert save.log == b"".join(log) and save.has_match() and save.outgrown
    assert open_save(flash).values == lasting
    Settings(save).step(LED)
    assert Settings(open_save(flash)).get(LED) == Settings(save).get(LED)
    save_match(save, CLASSIC, b"seed")
    assert not save.outgrown and open_save(flash).has_match()


def test_no_change_to_the_fullest_save_is_too_long_for_a_record():
    """`append` would refuse one that was."""
    save, setup = open_save(flash := Flash(household())), setup_of("family", *LONG_NAMES[:6])
    put_scores(save, {n: Score(GUEST, "Zwwwwww", n // 4, n % 4) for n in range(MOST_SCORES)})
    save_match(save, setup)
    play_on(resume(save))
    roster = Roster(save)
    for each in roster.players:
        each.wins = bytearray(b"\1" * 8)
    roster.keep()
    remove_player(roster, roster.players[0])
    assert add_player(roster, "Zwwwwww") and not Scores(roster).guests()
    reset_records(roster)
    save.erase()
    assert open_save(flash).values == save.values


def test_a_payload_past_the_longest_is_refused_unwritten():
    flash = Flash()
    journal = open_save(flash).journal
    journal.append(VALUES, bytes(LONGEST_PAYLOAD))
    with pytest.raises(ValueError, match="too much"):
        journal.append(VALUES, bytes(LONGEST_PAYLOAD + 1))
    assert list(Scan(flash).records()) == [(VALUES, bytes(LONGEST_PAYLOAD))]
    assert journal.free() == SIZE - 4 - LONGEST_PAYLOAD - 5


def test_a_retracted_offer_leaves_the_log():
    flash = Flash()
    save = begin(flash, setup_of("salvo", "Ann", "Ben")).store
    save.add_event(b"\x00\x01")
    offer_events(save, b"\x00\x02\x00\x03")
    save.add_event(b"\x21")
    assert open_save(flash).log == b"\x00\x01\x21"
    save.erase()
    assert open_save(flash).log == b"\x00\x01\x21"


if __name__ == "__main__":  # the table in docs/save-format.md
    for label, family in (("fullest", (tuple(LONG_NAMES),)), ("usual", USUAL)):
        for level in (CAPTAIN, CADET):
            erases, calls = starts_that_erase(household(*family), family[0], 201, level)
            print(f"{label}, {LEVELS[level]}: {erases} of 200 rematches erase; {calls:.0f} calls")
