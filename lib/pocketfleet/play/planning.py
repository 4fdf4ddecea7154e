"""Working out which parts the saved match needs."""

from __future__ import annotations

from pocketfleet.part import OWN_LEVEL
from pocketfleet.parts import PARTS, computer_at, part_named
from pocketfleet.play.plan import Plan
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import LONGEST_NAME, unaccented
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.part import Part
    from pocketfleet.store.save import Save


def read_plan(save: Save) -> Plan:
    """Raises RuleError if the match is garbled, or needs a part that this handheld lacks."""
    plan, saved, roster = Plan(), SavedMatch(save), Roster(save)
    plan.setup, plan.seed, plan.ticket = read_setup(save), saved.seed(), saved.ticket()
    seats, mission = plan.setup.seats, saved.mission()
    plan.fog, plan.is_for_stars = mission[1] if mission else 0, bool(mission)
    plan.secrets = {seat: saved.fleet(seat) for seat in range(len(seats)) if saved.fleet(seat)}
    players = [roster.get(seat.player) for seat in seats]
    plan.beginners = [seat for seat, player in enumerate(players) if player and player.is_beginner]
    plan.names, plan.left_out = _shown_names(plan.setup, roster), []
    plan.plain_names = [unaccented(name) for name in plan.names]
    plan.sitters = [_sitter(seat, saved.handheld()) for seat in seats]
    names = [plan.setup.rules.variant, "missions" if mission else ""]
    wanted = plan.sitters + [_needed(name) for name in names if name]
    # On one handheld, a computer player's hooks serve even where it has no seat, as with a hint.
    plan.parts = [part for part in PARTS if part in wanted or (part.level and not plan.ticket)]
    return plan


def _shown_names(setup: Setup, roster: Roster) -> list[str]:
    """Today's names in today's language, and whole even where a link has shortened them."""
    seats = []
    for seat in setup.seats:
        player, computer = roster.get(seat.player), computer_at(seat.level)
        name = player.name if player and not player.is_unnamed else seat.name
        if computer and computer.title.startswith(name.rstrip("123456")):
            name = computer.title
        seats.append(Seat(say_name(name, seat.level), seat.level))
    return Setup(setup.rules, seats, LONGEST_NAME + 1).names


def _sitter(seat: Seat, handheld: int) -> Part | None:
    if seat.handheld != handheld:
        return _needed("link")
    part = computer_at(seat.level)
    # All own players have one level. A second seat's name has a number at its end.
    is_other = part and seat.level == OWN_LEVEL and not seat.name.startswith(part.title[:6])
    if seat.level and (is_other or not part):
        raise RuleError(say("this handheld lacks {part}", part=seat.name))
    return _needed("paper") if seat.paper else part


def _needed(name: str) -> Part:
    part = part_named(name)
    if not part:
        raise RuleError(say("this handheld lacks {part}", part=name))
    return part
