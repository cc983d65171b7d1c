"""Pretrained models, from a folder or from the Hugging Face hub."""

import logging
import os
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from trip_designer import progress

PATIENCE_SECONDS = 5.0
RETRY_AFTER_SECONDS = 300

_log = logging.getLogger(__name__)


class HubModel:
    """A download runs in the background, so a silent hub holds up one request briefly and the others not at all."""

    def __init__(self, source: str, files: Sequence[str | tuple[str, ...]]) -> None:
        """`source` is a folder or a repository's name. A tuple in `files` lists alternatives, the best first."""
        self._source = source
        self._files = [(file,) if isinstance(file, str) else file for file in files]
        self._download: threading.Thread | None = None
        self._last_sign_of_life = 0.0
        self._lock = threading.Lock()

    def paths(self) -> list[Path] | None:
        """One for each file, waiting for as long as bytes keep coming; None if they cannot be had for now."""
        if paths := self._on_disk():
            return paths
        from huggingface_hub.constants import HF_HUB_OFFLINE

        if HF_HUB_OFFLINE:
            return None
        download = self._started()
        while download.is_alive() and self._silence() < PATIENCE_SECONDS:
            download.join(0.1)
        return self._on_disk()

    def _on_disk(self) -> list[Path] | None:
        found = [next(filter(None, map(self._path, names)), None) for names in self._files]
        return None if None in found else list(filter(None, found))

    def _path(self, name: str) -> Path | None:
        if (folder := Path(self._source).expanduser()).is_dir():
            return folder / name if (folder / name).is_file() else None
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import try_to_load_from_cache

        try:
            cached = try_to_load_from_cache(self._source, name)
        except ValueError:  # Neither a folder nor a repository's name.
            return None
        return Path(cached) if isinstance(cached, str) else None

    def _started(self) -> threading.Thread:
        with self._lock:
            if self._download is None or (not self._download.is_alive() and self._silence() > RETRY_AFTER_SECONDS):
                progress.report(f"Downloading {self._source} (first run only)")
                self._last_sign_of_life = time.monotonic()
                self._download = threading.Thread(target=self._fetch, daemon=True)
                self._download.start()
            return self._download

    def _silence(self) -> float:
        return time.monotonic() - self._last_sign_of_life

    def _fetch(self) -> None:
        from huggingface_hub import file_exists, hf_hub_download
        from huggingface_hub.utils.tqdm import tqdm

        model = self

        class ProgressBar(tqdm):
            def update(self, n: float | None = 1) -> Any:
                model._last_sign_of_life = time.monotonic()
                return super().update(n)

        try:
            for names in self._files:
                name = next(name for name in names if file_exists(self._source, name))
                self._last_sign_of_life = time.monotonic()
                hf_hub_download(self._source, name, tqdm_class=ProgressBar)
        except Exception as error:  # The hub's client raises many kinds, and all mean "not now".
            _log.info("%s was not downloaded: %s", self._source, error)
