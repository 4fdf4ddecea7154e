"""Who plays on this handheld: adding, choosing, renaming and removing them."""

from __future__ import annotations

from pocketfleet.store.lineup import DEFAULT_NAME, hand_to
from pocketfleet.store.roster import MOST_PLAYERS, Player, Roster
from pocketfleet.ui.dialogs import Pages, Question
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.seats import enrol
from pocketfleet.ui.speller import Speller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[None]:
    """Until B."""
    yield from Players(Roster(app.save)).run()


class Players(Menu):
    """A new player takes over the handheld."""

    def __init__(self, roster: Roster) -> None:
        super().__init__("Players")
        self.roster = roster

    def table(self) -> list[Row]:
        players = self.roster.players
        rows = [Row("New player", self._add)] if len(players) < MOST_PLAYERS else []
        if [player.name for player in players] == [DEFAULT_NAME]:  # who keeps what has been won
            rows.insert(0, Row("Enter your name", OnePlayer(self.roster, players[0]).rename))
        return rows + [Row(player.name, self._edit, player) for player in players]

    def _add(self) -> Flow[None]:
        name = yield from enrol(self.roster, None)
        if name:
            hand_to(self.roster.save, name)

    def _edit(self, player: Player) -> Flow[None]:
        yield from OnePlayer(self.roster, player).run()


class OnePlayer(Menu):
    """What can be done with a player."""

    def __init__(self, roster: Roster, player: Player) -> None:
        super().__init__(player.name)
        self.roster, self.player = roster, player

    def table(self) -> list[Row]:
        rows = [
            Row("Rename", self.rename),
            Row("Beginner: hints", self._flip, value="on" if self.player.beginner else "off"),
        ]
        return rows + ([Row("Remove", self._remove)] if len(self.roster.players) > 1 else [])

    def rename(self) -> Flow[None]:
        """Ask for the new name."""
        # The ready-made name is there to be replaced, so nobody has to rub it out first.
        old = self.player.name
        name = yield Speller("Name: ", "" if old == DEFAULT_NAME else old)
        if name and name != old and (self.roster.named(name) or name in self.roster.guests()):
            yield Pages("Name taken", f"Somebody called {name} plays here already.")
        elif name:
            self.roster.rename(self.player, name)
            self.title = name

    def _flip(self) -> None:
        self.player.beginner = not self.player.beginner
        self.roster.keep()

    def _remove(self) -> Flow[bool | None]:
        text = "Their records, medals and campaign go too"
        text += ", and so does the saved match." if self.roster.in_saved_match(self.player) else "."
        if not (yield Question(f"Remove {self.player.name}?", text, "Remove")):
            return None
        self.roster.remove(self.player)
        return True
