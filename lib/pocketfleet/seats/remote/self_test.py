"""The self-test's step for the cable and the infrared."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.ping import Pinger
from pocketfleet.seats.remote.ports import port_of
from pocketfleet.seats.remote.signal import LinkScreen
from pocketfleet.ui.kit.dialogs import tell_problems
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_WIRES = (
    (phrase("Cable loop: none"), phrase("Cable loop: ok"), phrase("Cable loop: not fitted")),
    (
        phrase("Infrared echo: none"),
        phrase("Infrared echo: ok"),
        phrase("Infrared echo: not fitted"),
    ),
)


def test(app: App, findings: list[str]) -> Flow[bool]:
    """Add to the findings, and return whether to go on."""
    links = Links(app)
    yield from tell_problems(app.hardware.problems)
    wanted = yield links
    port_of(app).hang_up()
    findings += [line.format(percent=links.pinger.quality()) for line in links.findings()]
    return bool(wanted)


def version() -> str:
    """The protocol's version, for the self-test's last page."""
    return f"Link {frames.VERSION}"


class Links(LinkScreen):
    """A cable is good when our frames come back: by a loop, or through other handhelds."""

    b_does = phrase("Leave")

    def __init__(self, app: App) -> None:
        super().__init__(app, say("Links"))
        self.a_does = say("Next")
        port = port_of(app)
        self.pinger = port.talker = Pinger(app.hardware.random_bytes(3), port.wires, app.chance)
        self.echoes_before = [wire.echoes for wire in port.wires]

    def lines(self) -> list[str]:
        return [say(line, percent=self.pinger.quality()) for line in self.findings()]

    def findings(self) -> list[str]:
        """A line on each medium and one on any other handheld, in English as on the console."""
        port = port_of(self.app)
        lines = [
            states[2 if wire in port.absent else wire.echoes > before]
            for states, wire, before in zip(_WIRES, port.wires, self.echoes_before)
        ]
        if self.pinger.quality() is None:
            return lines + [phrase("Other handheld: none")]
        return lines + [phrase("Other handheld: {percent}%")]
