"""Tellers for menus, pages of text and the other screens that have no grid."""

from __future__ import annotations

from pocketfleet.gfx.targets import DOWN, A, B
from pocketfleet.rules.grid import square_name
from pocketfleet.words import say
from pocketfleet_tools.web.backend.by_ear.listening import tells
from pocketfleet_tools.web.backend.by_ear.wording import key, place_among, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet_tools.web.backend.by_ear.script import Script

    Keys = tuple[str, str]


@tells("Canvas.clear")
def clear(script: Script) -> None:
    script.clear()


@tells("draw_keys")
def keys(script: Script, a_does: str, b_does: str, *_: int) -> None:
    script.keys = sentences((key(A, a_does), key(B, b_does)))


def sideways(script: Script, does: str) -> None:
    """What Left and Right do."""
    script.other_keys = say("Left and Right: {action}", action=does)


def choice(script: Script, options: Sequence[str], chosen: int) -> None:
    """One of several."""
    script.chosen = f"{options[chosen]}, {place_among(chosen, len(options))}"
    script.background = say("The choices are: {list}", list="; ".join(options))


@tells("draw_menu", "draw_side_menu")
def menu(
    script: Script, title: str, rows: list[tuple[str, str]], chosen: int, _: Keys, note: str = ""
) -> None:
    script.title = title
    choice(script, [f"{label}: {value}" if value else label for label, value in rows], chosen)
    script.chosen = sentences((script.chosen, note))


@tells("paginate")
def paragraphs(script: Script, text: str) -> None:
    script.paragraphs = text.split("\n")


@tells("draw_text_page")
def text_page(script: Script, title: str, lines: list[str], *_: str) -> None:
    """A line that ends a paragraph ends a sentence."""
    ends = [line for line in lines for each in script.paragraphs if each.endswith(line)]
    script.title = title
    script.text = " ".join(_medal(sentences([line]) if line in ends else line) for line in lines)


def _medal(line: str) -> str:
    """The list of them has a full star for each that is won, and an empty one for the rest."""
    if line.startswith("* "):
        return say("Won: {medal}", medal=line[2:])
    return say("Yet to win: {medal}", medal=line[2:]) if line.startswith("# ") else line


@tells("draw_waiting")
def waiting(script: Script, title: str, lines: list[str], _: Keys) -> None:
    """Some lines are items and some are parts of a sentence. A short pause suits both."""
    script.title = title
    script.text = " ".join(line if line[-1] in ",.:!" else line + "," for line in lines if line)
    script.text = script.text.rstrip(",")


@tells("draw_findings")
def findings(script: Script, title: str, lines: list[str], _: Keys) -> None:
    script.title, script.text, script.chosen = title, lines[0], sentences(lines[1:])


@tells("light_all")
def all_lit(script: Script) -> None:
    script.title = say("Pixels")


@tells("draw_answers")
def answers(script: Script, no: str, yes: str, agreed: bool) -> None:
    choice(script, (no, yes), agreed)


@tells("draw_prompt")
def title_prompt(script: Script, a_does: str) -> None:
    script.title = "Pocket Fleet"
    keys(script, a_does, "")


@tells("draw_holder")
def holder(script: Script, name: str) -> None:
    script.text = say("Playing as {name}", name=name)
    sideways(script, say("another player"))


@tells("draw_keyboard")
def keyboard(
    script: Script, label: str, typed: str, labels: list[str], chosen: int, _: Keys
) -> None:
    script.title, script.text = label, typed.replace("_", "")
    script.chosen = labels[chosen].replace("@", say("Alphabet"))
    script.other_keys = say("Type the letters, and press Enter")


@tells("draw_rule_card")
def rule_card(script: Script, name: str, text: str, _: Keys) -> None:
    script.title, script.text = name, sentences(text.split("\n", 2))
    sideways(script, say("other rules"))


@tells("draw_cover")
def cover(script: Script, above: str, name: str, below: str, _: Keys) -> None:
    script.title = f"{above} {name}, {below}"


@tells("DiceTray.draw_dice")
def dice(_: object, script: Script, throws: list[tuple[str, int, bool]], caption: str) -> None:
    script.title = caption
    script.background = ", ".join(f"{name}: {face}" for name, face, _ in throws)


@tells("draw_remark")
def remark(script: Script, _level: int, words: str, _y: int) -> None:
    script.text = words


@tells("draw_choice")
def paper_choice(
    script: Script, title: str, square: int, options: list[tuple[int, str]], b_does: str
) -> None:
    script.title, script.text = title, square_name(square)
    script.keys = sentences(key(button, does) for button, does in options + [(B, b_does)])


@tells("draw_search")
def search(script: Script, _rows: int, _chosen: int, notice: list[str], looking: str) -> None:
    script.text = " ".join(notice) or looking.rstrip(".")


@tells("draw_our_win")
def our_win(script: Script, name: str, cheer: str, news: str) -> None:
    script.title, script.text = f"{name} {cheer}", news


@tells("draw_their_win")
def their_win(script: Script, name: str, words: str, *_: object) -> None:
    script.title = f"{name} {words}"


@tells("draw_medal")
def medal(script: Script, heading: str, name: str, title: str, how: str) -> None:
    script.title, script.text = f"{heading} {name}", sentences((title, how))


@tells("SmallGrids.draw_caption")
def replay(_: object, script: Script, a_does: str, caption: str) -> None:
    script.title = caption
    keys(script, a_does, "")


@tells("draw_result")
def result(
    script: Script,
    winner: tuple[str, str],
    headline: str,
    owner: tuple[str, str],
    lines: list[tuple[str, str]],
    _has_review: bool,
) -> None:
    whose, *rest = [words for _, words in lines]
    script.title = sentences((winner[1], headline))
    script.text = sentences((f"{owner[1]} {whose}", ", ".join(rest)))
    sideways(script, say("another fleet"))


@tells("draw_result_keys")
def result_keys(script: Script, usual: Keys, notice: str) -> None:
    script.chosen = notice
    keys(script, "" if notice else usual[0], usual[1])


@tells("draw_review_key")
def review_key(script: Script, word: str, _has_notice: bool) -> None:
    script.other_keys = sentences((key(DOWN, word), script.other_keys))


@tells("draw_progress")
def progress(script: Script, title: str, text: str, percent: int, _b_does: str) -> None:
    script.title, script.text, script.background = title, text, f"{percent}%"


@tells("draw_slip")
def slip(script: Script, lines: tuple[str, str, str], labels: tuple[str, str], _: Keys) -> None:
    script.title, script.sea.cursor = lines[0], None
    script.text = sentences(f"{labels[row]}: {lines[1 + row]}" for row in (0, 1))


@tells("draw_buttons")
def button_test(script: Script, title: str, buttons: list[tuple[str, bool]], footer: str) -> None:
    script.title, script.background = title, footer
    script.text = ", ".join(name for name, is_pressed in buttons if not is_pressed)
