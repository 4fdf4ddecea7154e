"""Saving several changes in one record, so that a power cut leaves all of them or none."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save


class Together:
    """Whatever is saved inside its `with` block is written at the end of the outermost one."""

    def __init__(self, save: Save) -> None:
        self._save, self._is_outermost = save, save.held is None

    def __enter__(self) -> None:
        if self._is_outermost:
            self._save.held = {}

    def __exit__(self, failure: object, *_: object) -> None:
        if self._is_outermost:
            values, self._save.held = self._save.held or {}, None
            if not failure:
                self._save.put(values)
