"""The self-test's step for the cable and the infrared."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.ping import Pinger
from pocketfleet.seats.remote.ports import port_of
from pocketfleet.seats.remote.signal import LinkScreen
from pocketfleet.ui.kit.dialogs import tell_problems

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def test(app: App, findings: list[str]) -> Flow[bool]:
    """Add to the findings, and return whether to go on."""
    links = Links(app)
    yield from tell_problems(app.hardware.problems)
    wanted = yield links
    port_of(app).hang_up()
    findings += links.lines()
    return bool(wanted)


def version() -> str:
    """Of the protocol."""
    return f"Link {frames.VERSION}"


class Links(LinkScreen):
    """A cable is good when our frames come back: by a loop, or through other handhelds."""

    a_does, b_does = "Next", "Leave"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Links")
        port = port_of(app)
        self.pinger = port.talker = Pinger(app.hardware.random_bytes(3), port.wires, app.chance)
        self.echoes_before = [wire.echoes for wire in port.wires]

    def lines(self) -> list[str]:
        port, lines = port_of(self.app), []
        for name, wire, before in zip(
            ("Cable loop", "Infrared echo"), port.wires, self.echoes_before
        ):
            heard = "ok" if wire.echoes > before else "none"
            lines.append(f"{name}: {'not fitted' if wire in port.absent else heard}")
        quality = self.pinger.quality()
        return lines + ["Other handheld: " + ("none" if quality is None else f"{quality}%")]
