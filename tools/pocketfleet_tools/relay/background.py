"""Runs a coroutine on a thread of its own, for programs that have no event loop."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Coroutine
from contextlib import suppress


class Background:
    """It starts at once. Any thread may hand work to `loop`."""

    def __init__(self, work: Coroutine[None, None, None]) -> None:
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self.loop = self._runner.get_loop()
        self._task = self.loop.create_task(work)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Cancel the coroutine, and wait while it tidies up."""
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join()

    def _run(self) -> None:
        with self._runner, suppress(asyncio.CancelledError):
            self.loop.run_until_complete(self._task)
