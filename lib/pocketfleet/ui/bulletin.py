"""News of players who are out without having been sunk."""

from __future__ import annotations

from pocketfleet.ui.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


def run(app: App, view: View, were_in: list[int]) -> Flow[None]:
    """Say who has just resigned, or who forfeits."""
    gone = [seat for seat in were_in if seat not in view.match.playing]
    liars = [seat for seat in gone if seat in view.match.liars]
    names = " and ".join(view.names[seat] for seat in liars or gone)
    if liars:
        yield Pages("Forfeit", f"{names} gave an answer that no fleet could give.")
    else:
        yield Pages("Resigned", f"{names} is out of the match.")
