"""The manual's table of link messages, held to the screens' own words in both directions."""

import ast
import re
from pathlib import Path

from board_sim.game_files import package_folder

PAGE = (Path(__file__).parents[2] / "docs" / "linking.md").read_text(encoding="utf-8")
TABLE = PAGE[PAGE.index("## Messages") : PAGE.index("A win by forfeit")]
MESSAGES = re.findall("`(.+?)`", TABLE)
LINK_ONLY = [
    f"seats/remote/{name}"
    for name in (
        "page",
        "gathering",
        "hosting",
        "joining",
        "people_here",
        "attend",
        "leaving",
        "pause",
        "judging",
        "parting",
    )
]
SHARED = [
    "parts",
    "seats/remote/linked",
    "seats/remote/signal",
    "ui/match/aim",
    "ui/match/pause",
    "ui/match/interruptions",
    "ui/kit/dialogs",
    "ui/home/main_menu",
    "ui/result/reveal",
]


def nodes(modules):
    for module in modules:
        yield from ast.walk(ast.parse((package_folder() / f"{module}.py").read_bytes()))


def texts(found):
    constants = [node.value for node in found if isinstance(node, ast.Constant)]
    return {re.sub(r"^{\w+}", "", value).strip() for value in constants if isinstance(value, str)}


def headlines():
    """The titles of the link's pages, questions and waits."""
    for node in nodes(LINK_ONLY):
        match node:
            case ast.Call(func=ast.Name("Pages" | "Question"), args=[title, *_]):
                yield title
            case ast.Call(func=ast.Attribute(attr="__init__"), args=[_, title]):
                yield title
            case ast.Assign(targets=[target]) if re.search("title|headline", ast.unparse(target)):
                yield node.value.elts[0] if isinstance(node.value, ast.Tuple) else node.value


def test_every_message_and_button_in_the_manual_is_on_a_screen():
    quoted = MESSAGES + re.findall(r"\*\*([A-Z].+?)\*\*", PAGE)
    words = texts(nodes(LINK_ONLY + SHARED))
    assert len(MESSAGES) > 20
    assert [each for each in quoted if not any(text.startswith(each) for text in words)] == []


def test_every_headline_of_a_link_screen_is_in_the_manual():
    said = [each.args[0] if ast.unparse(each).startswith("say(") else each for each in headlines()]
    assert texts(said) - set(MESSAGES) == {"", "Hosting", "Joining", "Drop {name}?"}


def test_every_message_in_the_manual_is_read_off_a_screen_by_some_test():
    folders = (Path(__file__).parent, Path(__file__).parents[1] / "release")
    paths = [path for each in folders for path in each.glob("test_*_link*.py")]
    tests = "".join(path.read_text(encoding="utf-8") for path in paths if path != Path(__file__))
    assert [message for message in MESSAGES if f'"{message}' not in tests] == []
