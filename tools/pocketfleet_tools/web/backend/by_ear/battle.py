"""Tellers for the boards of a battle, and for the shots."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW
from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.grid import square_name, squares_in, with_neighbours
from pocketfleet.words import say
from pocketfleet_tools.web.backend.by_ear import pages
from pocketfleet_tools.web.backend.by_ear.listening import tells
from pocketfleet_tools.web.backend.by_ear.sea import Sea
from pocketfleet_tools.web.backend.by_ear.standing import call_words
from pocketfleet_tools.web.backend.by_ear.wording import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.layout.board import Board
    from pocketfleet.layout.family import Sheet
    from pocketfleet.rules.commentary import Call
    from pocketfleet.rules.waters import Waters
    from pocketfleet_tools.web.backend.by_ear.pages import Keys
    from pocketfleet_tools.web.backend.by_ear.script import Script


@tells("Duel.draw_grid")
def duel(board: Board, script: Script, caller: int | None = None) -> None:
    view = script.view = board.view
    if not script.sea.fleet:
        wrecks = view.chart(1 - (view.seat if caller is None else caller)).sunk
        script.sea.facts.insert(0, (wrecks, say("sunk")))


@tells("ArmedBoard.draw_marks")
def soundings(_: Board, script: Script, waters: Waters) -> None:
    for square, _area, found in waters.counts:
        script.sea.note(1 << square, say("sonar {number}", number=found))


@tells("Sheet.draw_grid")
def family_sheet(board: Sheet, script: Script, caller: int | None = None) -> None:
    """Whoever called a square has not answered for it, so it may still be worth a call."""
    view, sea, only = board.view, Sea(board.grid.size), board.narrowed_to()
    script.view, script.sea, answered, struck = view, sea, 0, 0
    seats = range(len(view.names)) if only is None or caller is not None else [only]
    for seat in seats:
        waters = view.match.waters[seat]
        answered, struck = answered | waters.answered, struck | waters.hits
        sea.note(waters.hits, say("hit {name}", name=view.names[seat]))
    sea.note(answered ^ struck, say("miss"))
    for seat in seats:
        waters = view.match.waters[seat]
        if seat != view.seat and seat in view.match.playing:
            unknown = waters.called & ~waters.answered
            sea.note(unknown, say("{name} has not answered here", name=view.names[seat]))
    if len(seats) == 1:
        script.text = say("only {initial}", initial=view.names[seats[0]])
    sea.note(view.hints[0], say("likely"))
    sea.note(view.hints[1], say("fairly likely"))


@tells("Board.draw_footer")
def aiming(board: Board, script: Script, keys: Keys, _dots: int, warning: str) -> None:
    view, match = board.view, board.view.match
    script.title = say("{name} aims", name=view.names[match.caller])
    if match.awaits_answers():
        script.title = say("In the air")
    elif view.my_turn() and view.own_fleet:
        script.title = say("Shoot again!") if match.again else say("Your turn")
    left = match.calls_due - len(view.marked)
    if view.my_turn() and match.calls_due > 1:
        marked = [f"{square_name(square)}: {say('marked')}" for square in view.marked[-1:]]
        due = say("{left} to mark", left=left) if left else say("Volley ready")
        script.text = sentences(marked + [due])
    script.chosen = warning
    pages.keys(script, *keys)


@tells("Board.draw_reminder")
def reminder(_: Board, script: Script, words: str) -> None:
    script.text = words


@tells("draw_weapon_panel")
def weapon(
    script: Script, board: Board, title: str, square: int, lines: Sequence[str], _keys: Keys
) -> None:
    """The marks here are for where it would strike, or listen."""
    reach, _words = script.sea.facts.pop()
    squares = sorted(squares_in(reach), key=lambda each: abs(each - square))  # as a torpedo runs
    if title == ship_title("sonar"):  # it counts the answered squares too, which have no mark
        squares = list(squares_in(with_neighbours(1 << square) & board.view.match.rules.grid))
    script.title, script.text = title, " ".join(lines)
    if squares:
        script.chosen = say("Covers {squares}", squares=", ".join(map(square_name, squares)))


@tells("draw_caller")
def caller(script: Script, _: Board, _square: int, name: str, words: str, _a_does: str) -> None:
    script.title = words or name


@tells("draw_target")
def flight(script: Script, _: Board, _level: int, large: str, small: str) -> None:
    script.text, script.sea.cursor = f"{large} {small}", None


@tells("draw_carrier")
def weapon_in_flight(script: Script, _: Board, weapon: int, *_how_far: int) -> None:
    from pocketfleet.variants.weapons.reach import WEAPON_NAMES

    script.chosen = ship_title(WEAPON_NAMES[weapon])


@tells("draw_tally")
def ripple(script: Script, _: Board, hits: int, words: str) -> None:
    """The square under the cursor says it all, and the next is on its way."""
    script.title, script.background = "", f"{hits} {words}"


@tells("draw_verdict")
def impact(script: Script, board: Board, word: str, details: str, _is_bad: bool, flag: str) -> None:
    view, calls = board.view, board.view.landed or []
    if calls[1:]:  # the last of a volley has no moment of its own
        script.title = f"{square_name(calls[-1].square)}: {calls[-1].outcome()}. {script.title}"
    elif calls and calls[0].news() and view.match.rules.most_players > 2:
        details = ", ".join(say("hit {name}", name=view.names[seat]) for seat in calls[0].struck)
    script.text = f"{word} {details}" if word.isdigit() else sentences((word, details, flag))
    script.sea.cursor = None


@tells("draw_aside")
def aside(script: Script, _level: int, remark: str, alarm: str, details: str, _bad: bool) -> None:
    script.title, script.text = sentences((alarm, details if alarm else "")), remark


@tells("draw_cry")
def cry(script: Script, _: Board, above: str, large: str, below: str, a_does: str) -> None:
    script.title, script.text = f"{above} {large}", below
    pages.keys(script, a_does, "")


@tells("draw_calls")
def history(script: Script, board: Board, title: str, calls: list[Call], _: Keys) -> None:
    script.title = title.rstrip(" " + UP_ARROW + DOWN_ARROW)
    script.text = sentences(call_words(call, board.view) for call in calls)
    script.other_keys = say("Up and Down: other calls")
