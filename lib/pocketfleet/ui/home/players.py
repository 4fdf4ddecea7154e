"""Who plays on this handheld: adding, choosing, renaming and removing them."""

from __future__ import annotations

from pocketfleet.store import household
from pocketfleet.store.roster import MOST_PLAYERS, Player, Roster
from pocketfleet.store.seating import hand_to, has_seat_in_match
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.speller import Speller
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow


class Players(Menu):
    """The list of players. One who is added takes over the handheld."""

    def __init__(self, roster: Roster) -> None:
        super().__init__(say("Players"))
        self.roster = roster

    def table(self) -> list[Row]:
        players = self.roster.players
        rows = [Row(say("New player"), self._add)] if len(players) < MOST_PLAYERS else []
        if len(players) == 1 and players[0].is_unnamed:  # renamed, it keeps what it has won
            rows.insert(0, Row(say("Enter your name"), OnePlayer(self.roster, players[0]).rename))
        return rows + [Row(say_name(player.name), self._edit, player) for player in players]

    def _add(self) -> Flow[None]:
        name = yield Speller(say("Name:"))
        if name and self.roster.named(name):
            yield _name_taken(name)
        elif name:
            player = household.add_player(self.roster, name)
            assert player  # the row is offered only while there is room
            hand_to(self.roster, player)
            household.retire_unnamed(self.roster)

    def _edit(self, player: Player) -> Flow[None]:
        yield from OnePlayer(self.roster, player).run()


class OnePlayer(Menu):
    """What can be done with a player."""

    def __init__(self, roster: Roster, player: Player) -> None:
        super().__init__(say_name(player.name))
        self.roster, self.player = roster, player

    def table(self) -> list[Row]:
        rows = [Row(say("Rename"), self.rename)]
        hints = say("on") if self.player.is_beginner else say("off")
        rows.append(Row(say("Beginner: hints"), self._flip, value=hints))
        rows += [Row(say("Restart career"), self._restart)] if self.player.career else []
        return rows + ([Row(say("Remove"), self._remove)] if len(self.roster.players) > 1 else [])

    def rename(self) -> Flow[None]:
        """Ask for the new name."""
        # The ready-made name is there to be replaced, so nobody has to rub it out first.
        old = self.player.name
        name = yield Speller(say("Name:"), "" if self.player.is_unnamed else old)
        if name != old and (self.roster.named(name) or name in household.guests(self.roster)):
            yield _name_taken(name)
        elif name:
            self.title = self.player.name = name
            self.player.is_unnamed = False
            self.roster.keep()

    def _flip(self) -> None:
        self.player.is_beginner = not self.player.is_beginner
        self.roster.keep()

    def _restart(self) -> Flow[None]:
        name = say_name(self.player.name)
        text = say("{name} loses every star. Medals and records stay.", name=name)
        if (yield Question(say("Restart career?"), text, say("Restart"))):
            self.player.career = 0
            self.roster.keep()
            yield Pages(say("Done"), say("The campaign starts afresh."))

    def _remove(self) -> Flow[bool | None]:
        text = say("Their records, medals and stars go too.")
        if has_seat_in_match(self.roster, self.player):
            text = say("Their records, medals and stars go too, and so does the saved match.")
        title = say("Remove {name}?", name=say_name(self.player.name))
        if not (yield Question(title, text, say("Remove"))):
            return None
        household.remove_player(self.roster, self.player)
        return True


def _name_taken(name: str) -> Pages:
    return Pages(say("Name taken"), say("Somebody called {name} plays here already.", name=name))
