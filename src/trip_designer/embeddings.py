"""The sentence encoder: texts in, unit vectors out."""

import hashlib
import logging
import os
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from trip_designer import progress
from trip_designer.settings import Settings
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database

Vectors = NDArray[np.float32]

HUB_TIMEOUT_SECONDS = 3
MAX_TOKENS = 256
VECTORS_IN_MEMORY = 20_000
_TOKENIZER = "tokenizer.json"
_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_WORTH_REPORTING = 200

_log = logging.getLogger(__name__)


class Encoder:
    """Loads its model on first use. A model that cannot be had is tried once per process."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self.warning: str | None = None
        self._source = settings.encoder
        self._stored = Cache(database, "vectors")
        self._recent: OrderedDict[str, Vectors] = OrderedDict()
        self._model: _Model | None = None
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Vectors | None:
        """One row per text; or None when there is no model, and then `warning` says why."""
        model = self._loaded()
        if model is None:
            return None
        if not texts:
            return np.empty((0, model.dimensions), np.float32)
        with self._lock:
            vectors = {text: self._recent[text] for text in texts if text in self._recent}
        if missing := set(texts) - vectors.keys():
            vectors |= self._stored_or_computed(model, missing)
        self._remember(vectors)
        return np.stack([vectors[text] for text in texts])

    def _loaded(self) -> "_Model | None":
        with self._lock:
            if self._model is None and self.warning is None:
                self._load()
            return self._model

    def _load(self) -> None:
        if self._source.casefold() == "off":
            self.warning = "The sentence encoder is turned off, so matching uses keywords alone."
            return
        try:
            self._model = _Model(_folder(self._source))
        except Exception as error:  # tokenizers and onnxruntime raise no narrower type
            _log.info("The sentence encoder did not load: %s", error)
            self.warning = (
                f"The sentence encoder ({self._source}) could not be downloaded or loaded, so matching uses keywords "
                "alone. Restart when online, or set TRIP_DESIGNER_ENCODER to a folder that holds the model."
            )

    def _stored_or_computed(self, model: "_Model", texts: set[str]) -> dict[str, Vectors]:
        keys = {text: model.key(text) for text in texts}
        stored = {key: entry.value for key, entry in self._stored.get_many(keys.values()).items()}
        new = {key: text for text, key in keys.items() if key not in stored}
        if len(new) >= _WORTH_REPORTING:
            progress.report(f"Indexing {len(new):,} new texts")
        computed = {key: model.vector(text).tobytes() for key, text in new.items()}
        self._stored.put_many(computed)
        stored |= computed
        return {text: np.frombuffer(stored[key], np.float32) for text, key in keys.items()}

    def _remember(self, vectors: dict[str, Vectors]) -> None:
        with self._lock:
            for text, vector in vectors.items():
                self._recent[text] = vector
                self._recent.move_to_end(text)
            while len(self._recent) > VECTORS_IN_MEMORY:
                self._recent.popitem(last=False)


class _Model:
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        weights = next(folder / name for name in _WEIGHTS if (folder / name).is_file())
        with weights.open("rb") as file:
            self._fingerprint = hashlib.file_digest(file, "sha256").digest()
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._input_names = [node.name for node in self._session.get_inputs()]
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self.dimensions = len(self.vector(""))

    def key(self, text: str) -> str:
        return hashlib.sha256(self._fingerprint + _utf8(text)).hexdigest()

    def vector(self, text: str) -> Vectors:
        """One text at a time: a quantised model scales by its whole batch, so neighbours would shift the result."""
        *body, end = self._tokenizer.encode(_utf8(text).decode()).ids
        ids = np.array([[*body[: MAX_TOKENS - 1], end]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {name: inputs[name] for name in self._input_names})[0]
        mean = states[0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


def _utf8(text: str) -> bytes:
    """JSON can carry half a surrogate pair, which is not valid UTF-8."""
    return text.encode(errors="replace")


def _folder(source: str) -> Path:
    """The folder named, else the hub's local cache, else a download."""
    if (local := Path(source).expanduser()).is_dir():
        return local
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(source, _TOKENIZER), str):
        folder = Path(cached).parent
        if any((folder / name).is_file() for name in _WEIGHTS):
            return folder
    return _download(source)


def _download(repository: str) -> Path:
    from huggingface_hub import hf_hub_download

    progress.report(f"Downloading the sentence encoder {repository} (first run only)")
    hf_hub_download(repository, next(name for name in _WEIGHTS if _on_hub(repository, name)))
    return Path(hf_hub_download(repository, _TOKENIZER)).parent


def _on_hub(repository: str, name: str) -> bool:
    """Also fails fast when the hub is out of reach, where a download would retry for minutes."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import EntryNotFoundError

    try:
        get_hf_file_metadata(hf_hub_url(repository, name), timeout=HUB_TIMEOUT_SECONDS)
    except EntryNotFoundError:
        return False
    return True
