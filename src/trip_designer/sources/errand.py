"""One visit to outside services: cache first, within a time budget, with failures kept as warnings."""

import json
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from trip_designer.sources.http import SourceError
from trip_designer.store.cache import Cache

FRESH_SECONDS = 30 * 24 * 3600
BUDGET_SECONDS = 5.0
PATIENT_BUDGET_SECONDS = 120.0


class Errand:
    """Starts no request once its calls have used up the budget; a later errand carries on from the cache."""

    def __init__(self, *, live: bool, refresh: bool = False) -> None:
        self.warnings: list[str] = []
        self._live = live
        self._fresh_since = time.time() + (1 if refresh else -FRESH_SECONDS)
        self._seconds_left = PATIENT_BUDGET_SECONDS if refresh else BUDGET_SECONDS

    def gather(
        self, cache: Cache, keys: Iterable[str], fetch: Callable[[list[str]], Mapping[str, Any]], batch: int = 50
    ) -> dict[str, Any]:
        """The JSON value of each key that has one. That a key has none is cached too."""
        wanted = list(dict.fromkeys(keys))
        entries = cache.get_many(wanted)
        values = {key: json.loads(zlib.decompress(entry.value)) for key, entry in entries.items()}
        due = [key for key in wanted if key not in entries or entries[key].stored < self._fresh_since]
        for first in range(0, len(due) if self._live else 0, batch):
            try:
                fetched = self._timed(fetch, due[first : first + batch])
            except SourceError as error:
                self._warn(f"{error} Only what was saved earlier or is bundled could be used.")
                break
            cache.put_many({key: zlib.compress(json.dumps(value).encode()) for key, value in fetched.items()})
            values |= fetched
        return {key: values[key] for key in wanted if values.get(key) is not None}

    def _timed(self, fetch: Callable[[list[str]], Mapping[str, Any]], keys: list[str]) -> dict[str, Any]:
        if self._seconds_left <= 0:
            raise SourceError("The travel guide is slow to download; the rest will be fetched next time.")
        started = time.monotonic()
        try:
            return dict.fromkeys(keys) | dict(fetch(keys))
        finally:
            self._seconds_left -= time.monotonic() - started

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)
