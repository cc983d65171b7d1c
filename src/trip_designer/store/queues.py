"""Lets the threads of one process take turns, by key."""

import threading
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Queues:
    """A key's queue lasts only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()

    def of(self, key: Hashable) -> threading.Semaphore:
        with self._lock:
            return self._queues.setdefault(key, threading.Semaphore())
