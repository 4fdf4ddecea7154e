"""Each release comes to the soak, as host and as guest, in every version that it speaks."""

import random

import pytest

from pocketfleet_tools.bench.link import parties, released, soak
from pocketfleet_tools.releases import COMMITS

PARTIES = {str(seed): parties.draw(random.Random(str(seed)), True) for seed in range(200)}


@pytest.mark.parametrize("handheld", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize(("release", "version"), [("0.1", 1), ("0.2", 1), ("0.2", 2)])
def test_a_release_lasts_an_evening_with_todays_game(release, version, handheld):
    seed = next(
        seed
        for seed, party in PARTIES.items()
        if (party.released, party.rules.version) == ({handheld: release}, version)
    )
    outcome = soak.play_evening("cable", seed, 1, {each: released.unpack(each) for each in COMMITS})
    assert outcome.failure is None and outcome.counts[f"with release {release}"] == 1
