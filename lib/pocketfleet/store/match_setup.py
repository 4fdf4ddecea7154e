"""The saved match's rules and seats. They are apart from its other values, which need no codec."""

from __future__ import annotations

from pocketfleet.rules.codec import decode_setup
from pocketfleet.store.keys import MATCH, WHO
from pocketfleet.store.who import identify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Setup
    from pocketfleet.store.save import Save


def read_setup(save: Save) -> Setup:
    """The rules, and who is in each seat. Raises RuleError."""
    setup = decode_setup(save.get(MATCH))
    identify(setup.seats, save.get(WHO))
    return setup
