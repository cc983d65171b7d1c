"""Replaces a file only once its successor is whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(target: Path, mode: int = 0o666) -> Iterator[Path]:
    """Gives an empty file beside `target`, which takes its place unless the block raises, as on a full disk."""
    with TemporaryDirectory(dir=target.parent, prefix=".partial-") as folder:  # SQLite leaves files beside its own.
        draft = Path(folder) / "draft"
        draft.touch(mode)
        with draft.open("rb+") as file:
            yield draft
            os.fsync(file.fileno())
        draft.replace(target)
