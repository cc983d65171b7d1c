"""One thread that keeps a worker's leases alive, and ends when there are none."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from trip_designer.store.faults import StorageError


class Heartbeat:
    def __init__(self, renew: Callable[[list[str]], None], seconds: float) -> None:
        self._renew = renew
        self._seconds = seconds
        self._held: set[str] = set()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def add(self, key: str) -> None:
        with self._lock:
            self._held.add(key)
            if self._thread is None or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
                self._thread.start()

    def drop(self, key: str) -> bool:
        """Whether it was still held."""
        with self._lock:
            was_held = key in self._held
            self._held.discard(key)
            return was_held

    def _beat(self) -> None:
        while True:
            time.sleep(self._seconds)
            with self._lock:
                if not (keys := sorted(self._held)):
                    self._thread = None
                    return
            with suppress(StorageError):  # A lease outlasts several beats.
                self._renew(keys)
