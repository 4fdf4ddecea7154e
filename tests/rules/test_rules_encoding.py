"""Rules and seats as bytes, in both versions."""

import random
from collections import Counter

import pytest

from pocketfleet.parts import part_named
from pocketfleet.rules.codec import decode_rules, decode_setup, encode_setup
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import in_latin
from pocketfleet.rules.rulesets import HANDICAPS, make_rules
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet_tools.opponents import ADMIRAL
from support.every_rules import EVERY_RULES, random_custom_rules

RULES = [
    *EVERY_RULES,
    *random_custom_rules(40),
    make_rules(part_named("weapons").switch | 0b101_010 << HANDICAPS),
]
PLAIN = [Seat("Ann"), Seat("Admiral", ADMIRAL, 5)]
LINEUPS = [
    PLAIN,
    [Seat("Zo\xeb"), Seat("Alexandra", handheld=1)],
    [PLAIN[0], Seat("B", paper=True)],
]


def fields(setup):
    return vars(setup.rules), [vars(seat) for seat in setup.seats]


@pytest.mark.parametrize("seats", LINEUPS, ids=["plain", "full names", "paper"])
def test_a_setup_comes_back_whole_and_in_version_1_if_it_can(seats):
    for rules in RULES:
        data = encode_setup(Setup(rules, seats))
        assert fields(decode_setup(data)) == fields(Setup(rules, seats))
        assert (data[0] == rules.code) == (seats is PLAIN and rules.code < 0x50)


def test_garbage_is_refused_or_is_a_setup_that_can_be_sent_on():
    rng, outcomes = random.Random("garbage"), Counter()
    for _ in range(6000):
        data = bytearray(encode_setup(Setup(rng.choice(RULES), rng.choice(LINEUPS))))
        at = rng.randrange(len(data))
        changes = [b"", b"\0", rng.randbytes(1), bytes((data[at] ^ 1 << rng.randrange(8),))]
        data[at : at + rng.choice([1, 1, 1, 99])] = rng.choice(changes)
        try:
            setup = decode_setup(bytes(data))
        except RuleError:
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        for seat in setup.seats:
            seat.name = in_latin(seat.name)  # as names are sent
        assert fields(decode_setup(encode_setup(setup))) == fields(setup)
        if data[0] > 0x80:
            assert setup.rules.size == data[4]
            assert setup.rules.lengths == data[5 : 5 + data[0] - 0x80]
    assert min(outcomes["refused"], outcomes["read"]) > 500


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("83 f20100 09 040302", "custom 9x9 4-3-2 no-touch shoot-again"),
        ("82 200000 08 0503", "custom 8x8 5-3"),
    ],
    ids=["a new row", "an old row with other ships"],
)
def test_a_later_releases_rule_set_is_played_as_a_custom_one(data, words):
    rules, rest = decode_rules(bytes.fromhex(data) + b"seats")
    assert (" ".join(rules.words), rest) == (words, b"seats")


def test_a_later_releases_house_rule_is_refused_by_name():
    with pytest.raises(RuleError, match="unknown house rule"):
        decode_rules(bytes.fromhex("81 700080 09 04"))
