"""Hosting a linked match, or finding one and joining it."""

from __future__ import annotations

import os

from pocketfleet.link.frames import ID_BYTES, TOKEN_BYTES
from pocketfleet.link.lobby import Finder, Listing, Lobby
from pocketfleet.rules.rulesets import FAMILY, rules_for
from pocketfleet.rules.seating import encode_setup, setup_for
from pocketfleet.rules.setup import MOST_SEATS, PERSON, Seat
from pocketfleet.store.archive import LAST_LINK_SETUP
from pocketfleet.store.lineup import keep_lineup, last_lineup
from pocketfleet.store.starting import begin_match
from pocketfleet.ui.lobby_screens import HERE, HOST, Hosting, Joining, Matches
from pocketfleet.ui.menu import Menu
from pocketfleet.ui.names import edit_seat
from pocketfleet.ui.pages import Pages
from pocketfleet.ui.trouble import wiring_problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[bool]:
    """True if a linked match has been saved, ready to open."""
    port = app.link()
    yield from wiring_problems(app)
    finder = Finder(os.urandom(TOKEN_BYTES), port.wires, app.chance)
    begun = False
    while not begun:
        port.talker = finder
        rules, seats = last_lineup(app.archive, LAST_LINK_SETUP)
        people = [seat for seat in seats if seat.level == PERSON]
        menu = Matches(app, finder, people)
        choice = yield menu
        if choice == HOST:
            begun = yield from _host(app)
        elif choice == HERE:
            yield from _edit_people(app, people)
            if len(people) >= rules.most_players:
                rules = rules_for(FAMILY)
            keep_lineup(app.archive, LAST_LINK_SETUP, rules, people)
        elif choice:
            begun = yield from _join(app, finder, menu.listings[menu.row], people)
        else:
            break
    port.talker = None
    return begun


def _host(app: App) -> Flow[bool]:
    if not (yield from app.visit("new_game", LAST_LINK_SETUP)):
        return False
    rules, seats = last_lineup(app.archive, LAST_LINK_SETUP)
    lobby = app.link().talker = Lobby(
        os.urandom(ID_BYTES), rules, seats, app.link().wires, app.chance
    )
    while (yield Hosting(app, lobby)):
        if lobby.tokens:
            ticket = lobby.match_id + b"\0" + b"".join(lobby.tokens)
            begin_match(
                app.archive,
                encode_setup(setup_for(rules, lobby.all_seats())),
                app.chance.draw(4),
                ticket,
            )
            return True
    return False


def _join(app: App, finder: Finder, listing: Listing, people: list[Seat]) -> Flow[bool]:
    if listing.free < len(people):
        yield Pages("No room", f"Free seats: {listing.free}.\nPlayers here: {len(people)}.")
        return False
    finder.join(listing, people, app.now)
    yield Joining(app, finder)
    if finder.setup:
        ticket = listing.match_id + bytes((finder.handheld,))
        begin_match(app.archive, encode_setup(finder.setup), app.chance.draw(4), ticket)
        return True
    if finder.turned_away:
        yield Pages("Too late", "That match has begun without us.")
    finder.join(listing, [], app.now)
    return False


def _edit_people(app: App, people: list[Seat]) -> Flow[None]:
    while True:
        rows = [(f"Seat {n + 1}", seat.name) for n, seat in enumerate(people)]
        menu = Menu(HERE, rows + [("Add a seat", "")] * (len(people) < MOST_SEATS - 1))
        if not (yield menu):
            return
        yield from edit_seat(app, people, menu.row, fewest=1, computers=False)
