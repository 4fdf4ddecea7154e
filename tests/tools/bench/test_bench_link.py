"""A short soak, and proof that the soak notices each kind of failure."""

import argparse

import pytest

from pocketfleet.link import frames
from pocketfleet.link.guest import Guest
from pocketfleet.rules import events
from pocketfleet.seats.remote.linked import LinkedSession
from pocketfleet_tools.bench.link import command, pace, soak
from support.link import finish, new_room


def bench(options):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(f"--jobs 1 --timed-calls 0 {options}".split()))


def test_a_short_soak(capsys):
    assert bench("--matches 6 --seed 1") == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "matches 6 6 6" in printed
    for row in ("in version 2", "released guests", "weapons used", "power cuts"):
        assert row in printed and f"{row} 0 0" not in printed
    assert "relay restarts 0 0" in printed and "relay restarts 0 0 0" not in printed


def test_the_same_seed_gives_the_same_evening():
    assert soak.play_evening("ir", "7", 1) == soak.play_evening("ir", "7", 1)


@pytest.mark.parametrize(("medium", "people"), [("ir", (1, 1)), ("cable", (1, 1, 1, 1))])
def test_the_soak_spoils_as_many_frames_as_it_says(medium, people):
    room = new_room(medium, people=people)
    room.spoil(soak.LOSS)
    finish(room).run(300_000)
    uarts = [device.uarts[medium == "ir"] for device in room.devices]
    hops = len(people) if medium == "cable" else 1
    intact = 1 - sum(uart.spoiled for uart in uarts) / sum(uart.frames for uart in uarts)
    assert intact**hops == pytest.approx(0.7, abs=0.06)


def never_answer(monkeypatch):
    owed = Guest.owed
    monkeypatch.setattr(Guest, "owed", lambda self: [e for e in owed(self) if len(e) > 2])


def never_save_a_reveal(monkeypatch):
    save = LinkedSession.keep
    monkeypatch.setattr(
        LinkedSession,
        "keep",
        lambda self, e: self.log.extend(e) if e[0] == events.REVEAL else save(self, e),
    )


def always_miss(monkeypatch):
    monkeypatch.setattr(LinkedSession, "answer", lambda self, seat: events.MISS)


def trip_over_a_bad_checksum(monkeypatch):
    parse = frames.parse
    monkeypatch.setattr(frames, "parse", lambda *both: parse(*both) * (parse(*both)[0] >= 0))


@pytest.mark.parametrize(
    ("sabotage", "kind"),
    [
        (never_answer, soak.STUCK),
        (never_save_a_reveal, soak.DIFFERENT),
        (always_miss, soak.ACCUSED),
        (trip_over_a_bad_checksum, soak.CRASHED),
    ],
)
def test_a_broken_protocol_fails_the_bench(sabotage, kind, monkeypatch, capsys):
    sabotage(monkeypatch)
    monkeypatch.setattr(command, "COMMITS", {})  # the sabotage does not reach a release's code
    monkeypatch.setattr(pace, "ready_room", lambda *_: None)
    monkeypatch.setattr(pace, "far_calls", lambda *_: ([0], 0))
    monkeypatch.setattr(pace, "silent_share", lambda _: 1.0)
    assert bench("--matches 1 --seed 1") == 1
    assert f": {kind}: " in capsys.readouterr().out


def test_whole_handhelds_get_a_quick_answer_by_infrared():
    times = pace.answer_times(2, "ir", 4, seed=1)
    assert len(times) == 4 and 140 < pace.percentile(times, 50) < 400
