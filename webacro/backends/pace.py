"""Even spacing of the requests to one host, across all of a user's clients and processes."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from contextlib import suppress

from filelock import FileLock

from webacro.backends.stamps import user_folder

LONGEST_WAIT = 120.0


class Pace:
    """Services limit an address or a key, not a process, so the next free moment is in a file."""

    def __init__(self, host: str, interval: float) -> None:
        self.interval = interval
        self._file = user_folder() / "pace" / hashlib.sha256(host.encode()).hexdigest()[:32]
        self._free_at = 0.0
        self._queue = asyncio.Lock()

    async def take_turn(self) -> None:
        """Return at a moment when one request may be sent."""

        def take(now: float, free_at: float) -> float:
            return now + self.interval if free_at <= now else free_at

        if not self.interval:
            return
        async with self._queue:
            while (wait := self._update(take)) > 0:
                await asyncio.sleep(wait)

    def hold(self, seconds: float) -> None:
        """Let no request go for this long."""
        if self.interval:
            self._update(lambda now, free_at: max(free_at, now + seconds))

    def _update(self, change: Callable[[float, float], float]) -> float:
        """Change the next free moment, and return how far off it was."""

        def apply(free_at: float) -> float:
            now = time.time()
            free_at = min(free_at, now + LONGEST_WAIT)  # The clock may have been set back.
            self._free_at = change(now, free_at)
            return free_at - now

        own = self._free_at
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._file.with_suffix(".lock")):
                shared = 0.0
                with suppress(FileNotFoundError, ValueError):
                    shared = float(self._file.read_text())
                wait = apply(max(own, shared))
                self._file.write_text(repr(self._free_at))
                return wait
        except OSError:  # With no home folder, this client still keeps its own pace.
            return apply(own)
