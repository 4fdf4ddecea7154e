"""The protocol page's examples, byte for byte. Those of version 1 may never change."""

import re
from pathlib import Path

from pocketfleet.link import frames
from pocketfleet.link.seals import commitments
from pocketfleet.link.wire import encode
from pocketfleet.rules import events
from pocketfleet.rules.wording import rules_named
from pocketfleet.variants.weapons.reach import SONAR
from support.link_script import MATCH_ID, Script

PAGE = (Path(__file__).parents[2] / "docs" / "link-protocol.md").read_text(encoding="utf-8")
QUICK_SPOTS = bytes.fromhex("0000 1000 2000 3000")
RUSSIAN_SPOTS = bytes.fromhex("0000 2000 2400 4000 4300 4602 8000 8200 8400 8600")


def version_1():
    script = Script(0x20, QUICK_SPOTS)
    script.call(b"\x00\x01")
    return script.sent


def version_2():
    rules = rules_named(["russian", "weapons"])
    script = Script(rules.code, RUSSIAN_SPOTS, ("Mom", "Zoë"))
    script.call(bytes((SONAR, 0x11)))
    return script.sent


def test_the_frames_are_those_of_the_documented_examples():
    rows = re.findall(r"^(?:host |guest) [A-Z]+ +([0-9a-f ]+)$", PAGE, re.MULTILINE)
    assert [bytes.fromhex(row) for row in rows] == version_1() + version_2()


def test_ten_ships_are_packed_as_documented():
    reveal = commitments(MATCH_ID, 0, bytes(16) + RUSSIAN_SPOTS)[events.REVEAL]
    assert f"`{reveal[17:].hex(' ')}`" in PAGE


def test_the_line_code_is_the_documented_table():
    rows = re.findall(r"^ ?\d+: ((?:[0-9a-f]{2} ?)+)$", PAGE, re.MULTILINE)
    symbols = b"".join(encode(bytes((symbol << 2,)))[1:2] for symbol in range(64))
    marks = encode(b"")[1:] + b"".join(encode(b"", hops)[:1] for hops in range(5))
    assert bytes.fromhex(" ".join(rows)) == symbols + marks
    assert encode(version_1()[1]).hex(" ") in PAGE


def test_the_rematch_id_is_the_documented_one():
    assert f"`{frames.rematch_id(MATCH_ID).hex(' ')}`" in PAGE
