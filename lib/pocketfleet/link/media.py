"""What frames travel by. Each medium brings its own pace."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BITS_A_BYTE = 10  # with a start bit and a stop bit


class Medium:
    """On a shared one, such as the air, everybody hears everybody, and only one may talk."""

    is_far = False  # if so, a reply is long in coming, and the pace follows the round trip
    rota: Callable[..., bool] | None = None  # how a host asks its guests, if not one at a time

    def __init__(
        self,
        name: str,
        baud: int,
        is_shared: bool,
        reply_ms: int = 110,  # of silence; a guest may be in the middle of drawing a screen
        retry_ms: int = 450,  # before a guest repeats what a person has done
        heartbeat_ms: int = 1000,
    ) -> None:
        self.name, self.bytes_a_second, self.is_shared = name, baud // _BITS_A_BYTE, is_shared
        self.baud, self.reply_ms, self.retry_ms = baud, reply_ms, retry_ms
        self.heartbeat_ms = heartbeat_ms
        self.lost_ms = heartbeat_ms * 7 // 2  # three heartbeats missed


CABLE = Medium("cable", 115200, is_shared=False)
INFRARED = Medium("IR", 2400, is_shared=True)
