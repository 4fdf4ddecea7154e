"""An ESP32's `nvm`, which fetches all 8 KB from flash for every read, however short."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CopiedNvm:
    """Reads it once. Where it was never written it has zeros, which the copy has as blank."""

    def __init__(self, nvm: Any) -> None:  # noqa: ANN401
        self._nvm = nvm
        self._copy: Any = nvm[:]
        if not any(self._copy):
            self._copy = bytearray(b"\xff" * len(nvm))

    def __len__(self) -> int:
        return len(self._copy)

    def __getitem__(self, index: int | slice) -> Any:  # noqa: ANN401
        return self._copy[index]

    def __setitem__(self, index: slice, data: bytes) -> None:
        self._copy[index] = data
        self._nvm[:] = self._copy  # the firmware stores it whole in any case
