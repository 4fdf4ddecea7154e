"""One medium, cable or infrared: frames to bytes and back, and when it is our turn to send.

An infrared receiver mutes itself on long bursts, and the LED is lit for each zero bit. So only
bytes with no three zeros in a row, start bit included, go on the air, and each carries six bits.
A frame is a start mark, its symbols and an end mark. The start mark also says how many more
times the frame may be passed on round a cable ring.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.media import Medium

LONGEST_FRAME = 80
MOST_HOPS = 4  # from a sender to the last of five others
_UART_QUEUE = 32  # a write of more than this blocks
_MID_FRAME_MS = 15  # three bytes' time on infrared: a sender that pauses longer has stopped
_MOST_DEFERRAL_MS = 600  # past this the air is taken to be noisy, not busy

_END = 64
_START = 65  # plus the hops left
_NOT_CODE = 0xFF


def _line_code() -> tuple[bytes, bytearray]:
    """The byte for each symbol, counting down from 0xFE, and the symbol for each byte."""
    allowed = []
    for byte in range(0xFE, 0, -1):  # 0xFF is what a stray pulse of light reads as
        dark = byte << 1 ^ 0x1FF
        if not dark & dark >> 1 & dark >> 2:
            allowed.append(byte)
    code = bytes(allowed[: _START + MOST_HOPS + 1])
    symbols = bytearray(bytes((_NOT_CODE,)) * 256)
    for symbol, byte in enumerate(code):
        symbols[byte] = symbol
    return code, symbols


_CODE, _SYMBOLS = _line_code()


def encode(frame: bytes, hops: int = 0) -> bytes:
    """A frame as it goes on the line."""
    line = bytearray((_CODE[_START + hops],))
    bits = held = 0
    for byte in frame:
        bits, held = (bits & 63) << 8 | byte, held + 8
        while held >= 6:
            held -= 6
            line.append(_CODE[bits >> held & 63])
    if held:
        line.append(_CODE[bits << 6 - held & 63])
    line.append(_CODE[_END])
    return bytes(line)


class Wire:
    """Bytes and milliseconds in, bytes out. It is for a frame's reader to check it."""

    def __init__(self, medium: Medium) -> None:
        self.medium = medium
        self.heard_at = -_MOST_DEFERRAL_MS  # when any byte last came
        self.sent_until = 0  # when the last byte handed to the UART will have left
        self.echoes = 0  # how many of our own frames have come back whole
        self.echoed_at = -60_000  # and when the last one did
        self._frame = bytearray(LONGEST_FRAME)
        self._length = -1  # between frames
        self._bits = self._held = self._hops = 0
        self._queue = b""
        self._queued_at = -1  # while the queued frame waits for a free air
        self._last_sent = b""

    def receive(self, data: bytes, now: int) -> list[bytes]:
        """The frames that these bytes complete, but for our own. A cable passes them on too."""
        self.heard_at = now
        frames = []
        for byte in data:
            symbol = _SYMBOLS[byte]
            if symbol < _END and 0 <= self._length < LONGEST_FRAME:
                self._bits, self._held = (self._bits & 63) << 6 | symbol, self._held + 6
                if self._held >= 8:
                    self._held -= 8
                    self._frame[self._length] = self._bits >> self._held & 0xFF
                    self._length += 1
            elif _START <= symbol < _NOT_CODE:
                self._length, self._held, self._hops = 0, 0, symbol - _START
            elif byte != 0xFF:
                frame = bytes(self._frame[: self._length]) if self._length > 0 else b""
                self._length = -1
                if symbol == _END and frame and frame == self._last_sent:
                    self.echoes, self.echoed_at = self.echoes + 1, now
                elif symbol == _END and frame:
                    frames.append(frame)
                    if self._hops and not self.medium.is_shared:
                        self._enqueue(encode(frame, self._hops - 1))
        return frames

    def send(self, frame: bytes, now: int) -> None:
        """Queue a frame. On infrared it replaces one that has not yet found the air free."""
        self._last_sent = frame
        if self.medium.is_shared and (self._queued_at >= 0 or not self._queue):
            self._queue, self._queued_at = encode(frame), now
        else:
            self._enqueue(encode(frame, 0 if self.medium.is_shared else MOST_HOPS))

    def quiet_ms(self, now: int) -> int:
        """How long nobody has been sending, we included; negative while we are."""
        if self._queue:
            return -1
        return now - max(self.sent_until, self.heard_at if self.medium.is_shared else 0)

    def outgoing(self, now: int) -> bytes:
        """The bytes to hand to the UART now: never more than it can take without blocking."""
        if not self._queue:
            return b""
        if self._queued_at >= 0:
            somebody_talking = self._length >= 0 and now - self.heard_at < _MID_FRAME_MS
            if somebody_talking and now - self._queued_at < _MOST_DEFERRAL_MS:
                return b""
            self._queued_at = -1
        start = max(now, self.sent_until)
        room = max(0, _UART_QUEUE - 1 - (start - now) * self.medium.bytes_a_second // 1000)
        data, self._queue = self._queue[:room], self._queue[room:]
        self.sent_until = start - len(data) * 1000 // -self.medium.bytes_a_second  # rounded up
        return data

    def discard(self) -> None:
        """Drop what is queued."""
        self._queue = b""

    def _enqueue(self, line: bytes) -> None:
        if len(self._queue) < 2 * LONGEST_FRAME:
            self._queue += line
