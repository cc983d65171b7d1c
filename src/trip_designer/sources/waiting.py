"""How long one reply may wait for outside services, all of them together."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

REPLY_SECONDS = 5.0


@dataclass
class Allowance:
    """Only time spent waiting for a service counts, so a slow model or solve takes nothing from it."""

    seconds: float

    @contextmanager
    def spending(self) -> Iterator[None]:
        started = time.monotonic()
        try:
            yield
        finally:
            self.seconds -= time.monotonic() - started


_shared: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def current_allowance() -> Allowance:
    """That of the reply being made, else a new one."""
    return _shared.get() or Allowance(REPLY_SECONDS)


@contextmanager
def one_allowance(allowance: Allowance | None = None) -> Iterator[None]:
    """Every request inside draws on the one given or, by default, on the current one."""
    token = _shared.set(allowance or current_allowance())
    try:
        yield
    finally:
        _shared.reset(token)
