"""Giving the computer seats their players, and taking those away to make room."""

from __future__ import annotations

from pocketfleet.seats.computer_seat import ComputerSeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ai.computer import Computer
    from pocketfleet.play.session import Session
    from pocketfleet.rules.chance import Chance


def seat_computers(session: Session, chance: Chance | None = None) -> None:
    """Make one player of each kind. It knows only the match, so seats can share it."""
    players: dict[int, Computer] = {}
    for seat, occupant in enumerate(session.occupants):
        part = session.plan.sitters[seat]
        if part and part.has("player") and isinstance(occupant, ComputerSeat):
            if part.level not in players:
                kind: type[Computer] = part.load("player").PLAYER
                own_chance = chance or session.chance(seat)
                player = kind(session.setup.rules, own_chance, session.studies.get(part.level))
                for tactics in session.plan.hooks("tactics"):
                    player = tactics.adapt(player, session.plan)
                players[part.level] = player
            occupant.player = players[part.level]
    session.think_again()


def unseat_computers(session: Session) -> None:
    """Give back their memory."""
    for occupant in session.occupants:
        if isinstance(occupant, ComputerSeat):
            occupant.player = None
    session.think_again()
