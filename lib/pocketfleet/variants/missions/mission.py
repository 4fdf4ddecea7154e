"""The missions of assets/missions.txt, the stars that they give, and the code for a career.

A career is a number with three bits for each mission: the win, par, and the feat.
"""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.parts import PARTS
from pocketfleet.play.deeds import DEEDS
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import HANDICAPS, make_rules
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.rules.wording import rules_named
from pocketfleet.words import say, say_count

WON, PAR, FEAT = 1, 2, 4
STAR_BITS = 3
CHECK_MISSIONS = "Check missions.txt"
MOST_MISSIONS = 32
_COLUMNS = 11
_WEAPONS = ("sonar", "strike", "torpedo")  # by their bits in a handicap
_STATES = 5  # of a mission: not won, or won with neither, either or both of the other stars
_LETTERS = 26
# A code leaves this remainder by this prime, so that a wrong letter or a swapped pair cannot pass.
_CHECK, _REMAINDER = 32749, 12345


class Mission:
    """One row of the file. Raises RuleError with the cause."""

    def __init__(self, row: list[str]) -> None:
        if len(row) != _COLUMNS:
            raise RuleError(f"it needs {_COLUMNS} columns, not {len(row)}")
        self.name, self.feat_words, briefing = say(row[0]), say(row[8]), "\n".join(row[9:])
        self.briefing = say(briefing).split("\n")
        rules, foes, ours, theirs, fog, par, feat = (
            cell.lower().replace(",", " ").split() for cell in row[1:8]
        )
        self.fog, self.par = _number("fog", fog, 100), _number("par", par, 999)
        self.deed = DEEDS[_place("deed", "".join(feat[:1]), DEEDS)]
        self.least = _number("the feat", feat[1:], 999)
        computers = [part for part in PARTS if part.level]
        chosen = [_place("level", foe, tuple(part.title for part in computers)) for foe in foes]
        self.foes = [Seat(computers[place].title, computers[place].level) for place in chosen]
        plain, held = rules_named(rules), _weapons(ours) | _weapons(theirs) << 3
        is_armed = plain.variant == "weapons"
        if held and not is_armed:
            raise RuleError("its rules lack 'weapons'")
        withheld = held ^ 0o77 if is_armed else 0
        self.rules = make_rules(plain.code | withheld << HANDICAPS, plain.size, plain.lengths)
        self.setup(Seat("A"))  # only to have too many or too few foes refused

    def setup(self, seat: Seat) -> Setup:
        """The match, for this player."""
        return Setup(self.rules, [seat] + self.foes)

    def goals(self, stars: int) -> list[tuple[str, bool]]:
        """Each in words, with whether its star is among these."""
        par = say_count("Win in {count} turn", "Win in {count} turns", self.par)
        goals = ((WON, say("Win")), (PAR, par), (FEAT, self.feat_words))
        return [(words, bool(stars & star)) for star, words in goals]

    def stars(self, turns: int, deeds: dict[str, int]) -> int:
        """The stars that a win earns. A win with hints has no deeds, and earns only WON."""
        if not deeds:
            return WON
        par, feat = turns <= self.par, deeds[self.deed] >= self.least
        return WON | (PAR if par else 0) | (FEAT if feat else 0)


def mission_rows(whole: int | None = None) -> list[list[str]]:
    """The file's rows, or one row and the others' names; none if it cannot be read."""
    try:
        return assets.table("missions", whole)
    except (OSError, UnicodeError):
        return []


def stars_of(career: int, number: int) -> int:
    """One mission's stars: WON, PAR and FEAT, added up."""
    return career >> STAR_BITS * number & (WON | PAR | FEAT)


def stars_in(career: int) -> int:
    """How many stars a career has."""
    return bin(career).count("1")


def rank(career: int) -> str:
    """The highest rank that a career's stars earn."""
    return say([row[1] for row in assets.table("ranks") if stars_in(career) >= int(row[0])][-1])


def code_for(career: int) -> str:
    """A career in letters, to be written down. The code starts short, and grows with the career."""
    number, code = 0, ""
    for mission in range(MOST_MISSIONS - 1, -1, -1):
        number = _STATES * number + (stars_of(career, mission) + 1) // 2
    number = number * _CHECK + _REMAINDER
    while number:
        number, letter = divmod(number, _LETTERS)
        code += chr(ord("A") + letter)
    return code


def career_from(code: str) -> int | None:
    """Undo `code_for`; None if the code is mistyped."""
    number = sum((ord(letter) - ord("A")) * _LETTERS**at for at, letter in enumerate(code))
    number //= _CHECK
    career = 0
    for mission in range(MOST_MISSIONS):
        number, state = divmod(number, _STATES)
        career |= max(0, 2 * state - 1) << STAR_BITS * mission
    return career if code_for(career) == code else None


def _weapons(words: list[str]) -> int:
    """Those named, as bits."""
    return sum({1 << _place("weapon", word, _WEAPONS) for word in words if word != "-"})


def _place(what: str, word: str, names: tuple[str, ...]) -> int:
    for place, name in enumerate(names):
        if word == name.lower():
            return place
    raise RuleError(f"'{word}' is not a {what}; choose from {', '.join(names)}")


def _number(what: str, words: list[str], most: int) -> int:
    digits = " ".join(words).rstrip("% ")
    if not digits or digits.strip("0123456789") or int(digits) > most:
        raise RuleError(f"{what} needs a number from 0 to {most}")
    return int(digits)
