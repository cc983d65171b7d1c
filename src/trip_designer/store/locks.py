"""Lets the threads of one process take turns, by key."""

import threading
from collections.abc import Hashable
from weakref import WeakValueDictionary


class KeyedLocks:
    """A key's lock lasts only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()
        self._guard = threading.Lock()

    def of(self, key: Hashable) -> threading.Semaphore:
        with self._guard:
            return self._locks.setdefault(key, threading.Semaphore())
