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
from trip_designer.hub import HubModel
from trip_designer.settings import Settings
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database

Vectors = NDArray[np.float32]

MAX_TOKENS = 256
VECTORS_IN_MEMORY = 20_000
_TOKENIZER = "tokenizer.json"
_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_WORTH_REPORTING = 200
_MISSING = (
    "The sentence encoder ({}) could not be downloaded or loaded, so for now matching uses keywords alone. "
    "Go online, or set TRIP_DESIGNER_ENCODER to a folder that holds the model."
)

_log = logging.getLogger(__name__)


class Encoder:
    """Loads its model on first use. Until the model can be had, there are no vectors."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self.warning: str | None = None
        self._source = settings.encoder
        self._files = HubModel(settings.encoder, (_WEIGHTS, _TOKENIZER))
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
        if self._source.casefold() == "off":
            self.warning = "The sentence encoder is turned off, so matching uses keywords alone."
        elif self._model is None:
            paths = self._files.paths()
            with self._lock:
                self._model = self._model or (_opened(*paths) if paths else None)
            self.warning = None if self._model else _MISSING.format(self._source)
        return self._model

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
    def __init__(self, weights: Path, tokenizer_file: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        with weights.open("rb") as file:
            self._fingerprint = hashlib.file_digest(file, "sha256").digest()
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._input_names = [node.name for node in self._session.get_inputs()]
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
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


def _opened(weights: Path, tokenizer_file: Path) -> _Model | None:
    try:
        return _Model(weights, tokenizer_file)
    except Exception as error:  # tokenizers and onnxruntime raise no narrower type
        _log.info("The sentence encoder did not load: %s", error)
        return None


def _utf8(text: str) -> bytes:
    """JSON can carry half a surrogate pair, which is not valid UTF-8."""
    return text.encode(errors="replace")
