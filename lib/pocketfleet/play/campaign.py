"""The missions of assets/missions.txt, the stars that they give, and the code for a career.

A career is a number with three bits for each mission: the win, par, and the feat.
"""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.play.deeds import DEEDS
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import WITHHELD, Rules
from pocketfleet.rules.setup import LEVELS, Seat, Setup
from pocketfleet.rules.weapons import WEAPON_NAMES
from pocketfleet.rules.wording import rules_named
from pocketfleet.store.save import CAREER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.roster import Player
    from pocketfleet.store.save import Save

WON, PAR, FEAT = 1, 2, 4
MOST_MISSIONS = 32
_CHECK, _REMAINDER = 32749, 12345  # a prime, so that no one wrong letter, or swapped two, can pass


class Mission:
    """One row of the file. Raises RuleError, with the mission's name and the cause."""

    def __init__(self, row: list[str]) -> None:
        try:
            self.name, rules, foes, ours, theirs, fog, par, feat, self.feat_words = row[:-2]
            self.briefing, self.fog, self.par = row[-2:], int(fog), int(par)
            self.deed, least = feat.split()
            self.least = int(least)
            self.foes = [Seat(foe, LEVELS.index(foe)) for foe in foes.split()]
            plain = rules_named(rules.split())
            withheld = _lacking(ours) | _lacking(theirs) << 3 if plain.weapons else 0
            self.rules = Rules(plain.code | withheld << WITHHELD, plain.size, plain.lengths)
            if self.deed not in DEEDS or not 0 <= self.fog <= 100:
                raise RuleError("an unknown feat, or fog outside 0 to 100")
            self.setup("A")
        except ValueError as error:
            raise RuleError(f"{row[0]}: {error}") from None

    def setup(self, name: str) -> Setup:
        """The match, for this player."""
        return Setup(self.rules, [Seat(name)] + self.foes)

    def stars(self, turns: int, deeds: dict[str, int]) -> int:
        """Those that a win earns. A win with hints has no deeds, and earns only its own."""
        if not deeds:
            return WON
        par, feat = turns <= self.par, deeds[self.deed] >= self.least
        return WON | (PAR if par else 0) | (FEAT if feat else 0)


def mission_rows() -> list[list[str]]:
    """The file's rows, for `Mission`."""
    return assets.table("missions")[:MOST_MISSIONS]


def career_of(save: Save, player: Player | None) -> int:
    """What a player has earned."""
    return int.from_bytes(save.get(CAREER + player.slot), "little") if player else 0


def career_value(player: Player, career: int) -> dict[int, bytes]:
    """What to save."""
    data = career.to_bytes(3 * MOST_MISSIONS // 8, "little")
    return {CAREER + player.slot: data.rstrip(b"\0")}


def stars_in(career: int) -> int:
    """How many there are."""
    return bin(career).count("1")


def rank(career: int) -> str:
    """The highest that so many stars earn."""
    return [row[1] for row in assets.table("ranks") if stars_in(career) >= int(row[0])][-1]


def code_for(career: int) -> str:
    """A mission is in one of five states, so the code is short, and grows with the career."""
    number, code = 0, ""
    for mission in range(MOST_MISSIONS - 1, -1, -1):
        number = 5 * number + ((career >> 3 * mission & 7) + 1) // 2
    number = number * _CHECK + _REMAINDER
    while number:
        number, letter = divmod(number, 26)
        code += chr(ord("A") + letter)
    return code


def career_from(code: str) -> int | None:
    """Undo `code_for`; None if the code is mistyped."""
    number = sum((ord(letter) - ord("A")) * 26**at for at, letter in enumerate(code)) // _CHECK
    career = 0
    for mission in range(MOST_MISSIONS):
        number, state = divmod(number, 5)
        career |= max(0, 2 * state - 1) << 3 * mission
    return career if code_for(career) == code else None


def _lacking(words: str) -> int:
    """The weapons that are not among those named."""
    named = [name for name in words.split() if name != "-"]
    held = [weapon for weapon, name in WEAPON_NAMES.items() if name in named]
    if len(held) != len(named):
        raise RuleError("an unknown weapon in " + words)
    return 7 - sum(held)
