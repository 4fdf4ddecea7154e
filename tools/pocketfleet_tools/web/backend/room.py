"""The way in to a room from an invitation."""

from __future__ import annotations

import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.plan import Plan
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def game(app: App, crash: str) -> Flow[None]:
    """The game, with a title that gives way to a room. Its imports wait until there is a layout."""
    from pocketfleet.ui.game import run

    return run(app, crash) if crash else run(app, crash, _arrive)


def _arrive(app: App, crash: str) -> Flow[Plan | None]:
    from pocketfleet.play.planning import read_plan
    from pocketfleet.seats.remote import page as matches
    from pocketfleet.seats.remote.naming import ask_name
    from pocketfleet.store.lineups import Lineup
    from pocketfleet.store.roster import Roster
    from pocketfleet.store.saved_match import SavedMatch
    from pocketfleet.ui.home.title import Title, run_title

    title, result, prompt = run_title(app, crash), None, None
    try:
        while True:  # what it has to tell is shown, and its prompt is held back
            screen = title.send(result)
            prompt = screen if isinstance(screen, Title) else None
            result = prompt or (yield screen)
    except StopIteration:
        pass
    ticket = SavedMatch(app.save).ticket() if app.save.has_match() else None
    errand = page.arrive(ticket.match_id.hex() if ticket else "")
    if errand == "lobby":
        roster = Roster(app.save)
        yield from ask_name(roster, Lineup(roster, is_open=True).seats[0])
        return read_plan(app.save) if (yield from matches.run(app)) else None
    if errand == "resume":
        return read_plan(app.save)
    if prompt:
        yield prompt
    return None
