"""Reading what can be read of a damaged journal.

Worn flash flips single bits, so each bit near the damage is tried the other way. If just one of
them makes the records pass their checks, nothing is lost. Past worse damage, reading starts again
at the next long record that passes.
"""

from __future__ import annotations

from pocketfleet.store.journal import BLANK, HEADER, SIZE, VALUES, VERSION
from pocketfleet.store.old_records import OldScan
from pocketfleet.store.scanning import Scan, version_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.store.memory import Memory
    from pocketfleet.store.scanning import Record

GAP = -1  # the kind of record that stands for those that could not be read
_PROOF = 8  # bytes of records that must pass after a bit is flipped; short ones have weak checks


class Salvage:
    """Works on a copy. `scan.version` is the format that the records turned out to be in."""

    def __init__(self, memory: Memory) -> None:
        self._image = bytearray(memory[:SIZE])
        self._mend_header()
        version = version_of(self._image)
        # With the header gone, only today's checks are strong enough to find a record by.
        self.scan = self._scan_at(len(HEADER), 0, version or VERSION)

    def records(self) -> Iterator[Record]:
        """As `Scan.records`, with a GAP for each stretch that is lost."""
        scan = self.scan
        while True:
            yield from scan.records()
            if scan.version > VERSION or scan.at_end():
                return
            if not self._mend_record():
                yield GAP, b""
                if not self._skip():
                    return

    def _mend_header(self) -> None:
        header = bytes(self._image[: len(HEADER)])
        for version in range(VERSION, 0, -1):
            known = HEADER[:-1] + bytes((version,))
            wrong = int.from_bytes(header, "little") ^ int.from_bytes(known, "little")
            several_bits = wrong & wrong - 1
            if not several_bits and self._passes(self._scan_at(len(HEADER), 0, version)):
                self._image[: len(HEADER)] = known
                return

    def _mend_record(self) -> bool:
        """Flip the one bit that lets reading go on, if there is just one."""
        image, scan = self._image, self.scan
        if image[scan.at] == BLANK:  # the journal ends here, and the damage is in its blank space
            return self._mend_blank()
        cures = []
        for at in range(scan.at, min(scan.size, max(scan.at + 2, scan.split(scan.at)[2]))):
            for bit in range(8):
                image[at] ^= 1 << bit
                trial = self._scan_at(scan.at, scan.chain, scan.version)
                if self._passes(trial) or (image[scan.at] == BLANK and trial.at_end()):
                    cures.append((at, bit))
                image[at] ^= 1 << bit
        if len(cures) == 1:
            image[cures[0][0]] ^= 1 << cures[0][1]
        return len(cures) == 1

    def _mend_blank(self) -> bool:
        rest = self._image[self.scan.at :]
        if len(rest) - rest.count(bytes((BLANK,))) > 1:
            return False
        self.scan.at = self.scan.size
        return True

    def _skip(self) -> bool:
        """Move on to the next long record that passes, and say whether there is one."""
        scan = self.scan
        for at in range(scan.at + 1, len(bytes(self._image).rstrip(bytes((BLANK,))))):
            # In the older formats, a long record's check is the chain for the next.
            chain = int.from_bytes(self._image[at - 2 : at], "little")
            kind, payload, end = scan.split(at)
            scan.chain = chain
            if kind >= VALUES and end and scan.encode(kind, payload)[0] == self._image[at:end]:
                scan.at = at
                return True
        return False

    def _scan_at(self, at: int, chain: int, version: int) -> Scan:
        scan = (OldScan if version < VERSION else Scan)(self._image, version)
        scan.at, scan.chain = at, chain
        return scan

    def _passes(self, trial: Scan) -> bool:
        """Whether some records pass: enough to be believed, or all that there are."""
        start = trial.at
        for _ in trial.records():
            if trial.at >= start + _PROOF:
                return True
        return trial.has_passed and trial.at_end()
