"""A lookup in outside services: cache first, within the reply's allowance, with failures kept as warnings."""

import json
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from trip_designer.sources.http import SourceError
from trip_designer.sources.waiting import Allowance, current_allowance, one_allowance
from trip_designer.store.cache import Cache

FRESH_SECONDS = 30 * 24 * 3600
REFRESH_SECONDS = 120.0
"""Someone who asks for a guide to be fetched again is prepared to wait for it."""
_SAVED_ONLY = "Only what was saved earlier or is bundled could be used."


class CachedLookup:
    """One that is cut short loses nothing: a later one carries on from the cache."""

    def __init__(
        self, *, live: bool, refresh: bool = False, fresh_seconds: float | None = None, missing: str = _SAVED_ONLY
    ) -> None:
        """`missing` ends each warning, and tells the traveller what the failure leaves out."""
        self.warnings: list[str] = []
        self._live, self._missing = live, missing
        self._fresh_since = time.time() + (1 if refresh else -(fresh_seconds or FRESH_SECONDS))
        self._allowance = Allowance(REFRESH_SECONDS) if refresh else current_allowance()

    def gather(
        self, cache: Cache, keys: Iterable[str], fetch: Callable[[list[str]], Mapping[str, Any]], batch: int = 50
    ) -> dict[str, Any]:
        """The JSON value of each key that has one. That a key has none is cached too."""
        wanted = list(dict.fromkeys(keys))
        entries = cache.get_many(wanted)
        values = {key: json.loads(zlib.decompress(entry.value)) for key, entry in entries.items()}
        due = [key for key in wanted if key not in entries or entries[key].stored < self._fresh_since]
        for first in range(0, len(due) if self._live else 0, batch):
            asked = due[first : first + batch]
            try:
                with one_allowance(self._allowance):
                    fetched = dict.fromkeys(asked) | dict(fetch(asked))
            except SourceError as error:
                if (warning := f"{error} {self._missing}") not in self.warnings:
                    self.warnings.append(warning)
                break
            cache.put_many({key: zlib.compress(json.dumps(value).encode()) for key, value in fetched.items()})
            values |= fetched
        return {key: values[key] for key in wanted if values.get(key) is not None}
