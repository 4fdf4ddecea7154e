"""What an image of `nvm` holds, for the page and the PC's commands, which move whole saves."""

from __future__ import annotations

from pocketfleet.store.journal import MAGIC, SIZE
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import MENDED, NEWER
from pocketfleet.store.scores import Scores
from pocketfleet.store.seating import people_in_match

IMAGE_BYTES = SIZE


class Summary:
    """The answers about one image, which is only read.

    - `is_blank`: nothing was ever written to it.
    - `is_save`: some release of the game wrote it, though it may be newer or damaged.
    - `is_newer`: a later release wrote it.
    - `fault`: why it must not take another save's place, or nothing if it may.
    - `owner`: who would carry on with it, or nothing if that cannot be read.
    - `has_match`: there is a match to continue.
    - `has_career`: it has a named player, a record or a campaign.
    - `is_worth_keeping`: there is something to lose, or may be.
    - `players`: with a career, each name and how many matches it has played.
    - `in_match`: the names in the match to continue.
    - `contents`: all of this in a few words.
    """

    def __init__(self, image: bytes) -> None:
        save = open_save(bytearray(image))
        self.is_blank = len(image) in (image.count(b"\xff"), image.count(b"\0"))
        self.is_newer = save.health == NEWER
        self.is_save = not save.is_empty() or (image.startswith(MAGIC) and save.is_locked())
        if self.is_blank:
            self.fault = "it is blank"
        elif not self.is_save:
            self.fault = "it is not a Pocket Fleet save"
        elif self.is_newer:
            self.fault = "a newer Pocket Fleet saved it"
        elif save.health > MENDED:
            self.fault = "part of it is damaged"
        else:
            self.fault = ""

        roster = Roster(save)
        here, others = people_in_match(roster)
        holder = here[0] if here else Lineup(roster).seats[0]
        self.owner = "" if save.is_empty() else holder.name
        self.has_match = save.has_match()
        self.has_career = bool(Scores(roster).numbered) or any(
            each.played or each.career or not each.is_unnamed for each in roster.players
        )
        is_unreadable = bool(self.fault) and not self.is_blank
        self.is_worth_keeping = self.has_match or self.has_career or is_unreadable

        self.players = [(p.name, p.played) for p in roster.players] if self.has_career else []
        self.in_match = [seat.name for seat in here + others] if here else []
        players = [f"{name} ({played} played)" if played else name for name, played in self.players]
        parts = [", ".join(players)] if players else []
        if here:
            parts.append(" vs ".join(self.in_match) + " to continue")
        if is_unreadable:
            parts.append(self.fault)
        self.contents = "; ".join(parts) or "nothing played yet"
