"""Matching by meaning: the encoder's vectors in an in-memory Chroma collection."""

import hashlib
import threading
import uuid
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from trip_designer.embeddings import Encoder

if TYPE_CHECKING:
    from chromadb import Collection

NEAREST = 60

# Chroma's in-memory clients share one store, and starting it is not thread-safe.
_chroma = threading.Lock()


class MeaningIndex:
    """Texts are keyed by their content, so an edited one is simply new."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._indexed: set[str] = set()

    def nearest(self, question: str, among: Sequence[str]) -> dict[str, float] | None:
        """The cosines of the closest of those texts, and of no others; None without an encoder."""
        if (asked := self._encoder.encode([question])) is None:
            return None
        texts = {hashlib.sha256(text.encode(errors="replace")).hexdigest(): text for text in among}
        self._add({key: text for key, text in texts.items() if key not in self._indexed})
        with _chroma:
            found = self._collection.query(asked, ids=list(texts), n_results=NEAREST, include=["distances"])
        [keys], [distances] = found["ids"], found["distances"] or []
        return {texts[key]: 1 - distance for key, distance in zip(keys, distances, strict=True)}

    def _add(self, texts: dict[str, str]) -> None:
        if not texts or (vectors := self._encoder.encode(list(texts.values()))) is None:
            return
        keys, batch = list(texts), 1000
        with _chroma:
            for first in range(0, len(keys), batch):
                self._collection.upsert(keys[first : first + batch], vectors[first : first + batch])
            self._indexed.update(keys)

    @cached_property
    def _collection(self) -> "Collection":
        from chromadb import EphemeralClient
        from chromadb.config import Settings

        client = EphemeralClient(Settings(anonymized_telemetry=False))
        return client.create_collection(
            f"passages-{uuid.uuid4().hex}", embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )
