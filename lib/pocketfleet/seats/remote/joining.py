"""Asking for a seat in a match that has been heard of."""

from __future__ import annotations

from pocketfleet.seats.remote.beginning import save_linked
from pocketfleet.seats.remote.naming import ask_name
from pocketfleet.seats.remote.rule_names import rules_page
from pocketfleet.seats.remote.signal import LinkScreen
from pocketfleet.store.roster import Roster
from pocketfleet.store.ticket import Ticket
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.finder import Finder, Listing
    from pocketfleet.rules.setup import Seat
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def join(app: App, finder: Finder, listing: Listing, people: list[Seat]) -> Flow[bool | None]:
    """True once the match has begun with these people in it."""
    if not listing.problem:
        yield from ask_name(Roster(app.save), people[0])
        for later in finder.listings:  # its beacons have gone on meanwhile
            listing = later if later.match_id == listing.match_id else listing
    if not listing.problem:
        finder.join(listing, people, app.now)
        yield Joining(app, finder)
        listing = finder.chosen or listing
        if finder.setup:
            save_linked(app, finder.setup, Ticket(listing.match_id, finder.handheld), people)
            return True
    turned_away, host = finder.turned_away, say_name(listing.host)
    finder.join(listing, [], app.now)
    if listing.problem or turned_away:
        app.alert("news")
    if listing.problem:
        text = say(
            "This handheld cannot play {host}'s match: {problem}. "
            "Update it, or ask for other rules.",
            host=host,
            problem=say(listing.problem),
        )
        yield Pages(say("New rules"), text)
    elif turned_away and finder.is_unwanted:
        yield Pages(say("Turned away"), say("{host} has not kept a seat for us.", host=host))
    elif turned_away:
        yield Pages(say("Too late"), say("That match has begun without us."))
    return None


class Joining(LinkScreen):
    """Closes when the match begins, with us or without."""

    def __init__(self, app: App, finder: Finder) -> None:
        super().__init__(app, say("Joining"))
        self.finder = finder

    def lines(self) -> list[str]:
        finder, listing = self.finder, self.finder.chosen
        assert listing
        host = say_name(listing.host)
        if finder.silent(self.app.now):
            return [say("Can't hear {host}.", host=host), say("The lobby may be closed.")]
        rules = rules_page(self.app.canvas, listing.rules, 2, self.beat) if listing.rules else []
        if finder.seated():
            return rules + [say("You're in!"), say("{host} will start it.", host=host)]
        if listing.free < len(finder.people):
            return rules + say("No room for us,\nas {host} can see.", host=host).split("\n")
        return rules + [say("Asking for a seat")]

    def check(self) -> None:
        finder = self.finder
        if finder.setup or finder.turned_away or (finder.chosen and finder.chosen.problem):
            self.close()
