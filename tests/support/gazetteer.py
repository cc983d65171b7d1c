"""The gazetteer's index takes seconds to build, so the checkout keeps one between runs."""

from pathlib import Path

from trip_designer.places.index import shared_index

_KEPT_IN = Path(__file__).parents[2] / ".gazetteer_cache"


def open_kept_index():
    shared_index(_KEPT_IN)


def lend_index(home):
    """For another process that will use this home."""
    open_kept_index()
    home.mkdir(parents=True, exist_ok=True)
    for index in _KEPT_IN.glob("gazetteer-*.db"):
        if not (home / index.name).exists():
            (home / index.name).symlink_to(index)
