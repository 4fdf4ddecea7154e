"""What an image of `nvm` holds, for the page and the PC's commands, which move whole saves."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.setup import Setup, decode_seats
from pocketfleet.store.journal import DAMAGED, FOREIGN, HEADER, NEWER, SIZE, SOUND
from pocketfleet.store.lineup import DEFAULT_NAME, current_name
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import (
    CAREER,
    LINK,
    LINK_HANDHELD,
    MATCH,
    OWN_HABITS,
    PEOPLE,
    REWRITING,
    Save,
)
from pocketfleet.store.scores import read_scores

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
    - `contents`: all of this in a few words.
    """

    def __init__(self, image: bytes) -> None:
        save = Save(bytearray(image))
        health = save.journal.health
        self.is_blank = len(image) in (image.count(b"\xff"), image.count(b"\0"))
        self.is_newer = health == NEWER
        self.is_save = image.startswith(HEADER[:-1]) and (
            bool(save.values) or health in (DAMAGED, FOREIGN, NEWER)
        )
        if self.is_blank:
            self.fault = "it is blank"
        elif not self.is_save:
            self.fault = "it is not a Pocket Fleet save"
        elif self.is_newer:
            self.fault = "a newer Pocket Fleet saved it"
        elif health != SOUND or REWRITING in save.values:
            self.fault = "part of it is damaged"
        else:
            self.fault = ""

        names = [player.name for player in Roster(save).players]
        played = {name: 0 for name in names}
        scores = read_scores(save).values()
        for score in scores:
            played[score.name] = played.get(score.name, 0) + score.played
        campaigns = [key for key in save.values if CAREER <= key < OWN_HABITS]
        here, seated = _match_names(save)
        self.owner = (here[0] if here else current_name(save)) if save.values else ""
        self.has_match = save.has_match()
        self.has_career = bool(len(scores) or campaigns) or names != [DEFAULT_NAME]
        is_unreadable = bool(self.fault) and not self.is_blank
        self.is_worth_keeping = self.has_match or self.has_career or is_unreadable

        players = [f"{name} ({played[name]} played)" if played[name] else name for name in names]
        parts = [", ".join(players)] if self.has_career else []
        if seated:
            parts.append(" vs ".join(seated) + " to continue")
        if is_unreadable:
            parts.append(self.fault)
        self.contents = "; ".join(parts) or "nothing played yet"


def _match_names(save: Save) -> tuple[list[str], list[str]]:
    """The people at this handheld in the match to continue, and everybody in it."""
    try:
        seats = Setup.decode(save.get(MATCH)).seats if save.has_match() else []
        renamed = decode_seats(save.get(PEOPLE), 2) if seats else []
    except RuleError:
        return [], []
    ours = sum(save.get(LINK)[LINK_HANDHELD : LINK_HANDHELD + 1])
    here = renamed or [seat for seat in seats if seat.handheld == ours and not seat.level]
    return [seat.name for seat in here], [seat.name for seat in seats]
