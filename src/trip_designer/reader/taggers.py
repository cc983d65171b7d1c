"""The two networks that tag a message. `training/networks.py` holds the same layers in trainable form."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from trip_designer.reader.utterance import Utterance
from trip_designer.text import printable

Array = NDArray[np.float32]

ENCODER_FILES = ("model.safetensors", "tokenizer.json")
LAYERS, HEADS = 12, 12
MOST_PIECES = 4
"""Of one word. Its first piece carries its tags, so the tail of a long code adds only time."""
USUAL_PIECES = 160
"""Of a message. A longer one gets fewer pieces a word, which bounds its time."""
BUCKETS = 2**15
WORD_VECTORS = "embeddings.word_embeddings.weight"


@dataclass(frozen=True)
class Chances:
    """A row for each word."""

    acts: Array
    slots: Array
    opens_request: Array
    opens_span: Array


class Tagger:
    def __init__(self, file: Path) -> None:
        """The file holds small whole numbers and a scale for each row, which is a quarter of the size or less."""
        with np.load(file) as stored:
            self.acts, self.slots, self.situations = (stored[key].tolist() for key in ("acts", "slots", "situations"))
            self.calibration: Array = stored["calibration"]
            names = [key.removesuffix(":scale") for key in stored if key.endswith(":scale")]
            self.weights: dict[str, Array] = {name: stored[name] * stored[f"{name}:scale"] for name in names}

    def tag(self, utterance: Utterance) -> Chances:
        situation = self.weights["situation.weight"][self.situations.index(utterance.situation)]
        states = self._states(utterance.words, self._linear("flags", utterance.flags) + situation)
        acts, slots, opens = np.split(self._linear("head", states), np.cumsum([len(self.acts), len(self.slots)]), 1)
        return Chances(_softmax(acts), _softmax(slots), *_sigmoid(opens).T)

    def _states(self, words: list[str], context: Array) -> Array:
        raise NotImplementedError

    def _linear(self, name: str, x: Array) -> Array:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]


class EncoderTagger(Tagger):
    """A pretrained BERT encoder, plus the difference that training made to it."""

    def __init__(self, file: Path, base: Path, tokenizer_file: Path) -> None:
        from safetensors import safe_open

        super().__init__(file)
        self._pieces = WordPieces(tokenizer_file)
        for name in self.weights:
            if name.startswith(("encoder.", "embeddings.")):
                with safe_open(base, "numpy") as stored:  # Closing it gives its pages back.
                    self.weights[name] += stored.get_tensor(name)
            if name.startswith("encoder.") and self.weights[name].ndim == 2:
                self.weights[name] = _in_blocks(self.weights[name])
        self._word_vectors = safe_open(base, "numpy").get_slice(WORD_VECTORS)  # type: ignore[no-untyped-call]

    def _states(self, words: list[str], context: Array) -> Array:
        pieces, firsts = self._pieces.of(words)
        x = np.concatenate([self._word_vectors[piece : piece + 1] for piece in pieces])
        x += self.weights["embeddings.position_embeddings.weight"][: len(x)]
        x += self.weights["embeddings.token_type_embeddings.weight"][0]
        x[firsts] += context
        x = self._normalised("embeddings", x)
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            attended = self._dense(f"{layer}.attention.output.dense", self._attention(f"{layer}.attention.self", x))
            x = self._normalised(f"{layer}.attention.output", x + attended)
            wide = _gelu(self._dense(f"{layer}.intermediate.dense", x))
            x = self._normalised(f"{layer}.output", x + self._dense(f"{layer}.output.dense", wide))
        return np.asarray(x[firsts])

    def _dense(self, name: str, x: Array) -> Array:
        product = (x @ self.weights[f"{name}.weight"]).swapaxes(0, 1).reshape(len(x), -1)
        return np.asarray(product + self.weights[f"{name}.bias"])

    def _attention(self, name: str, x: Array) -> Array:
        query, key, value = (
            self._dense(f"{name}.{part}", x).reshape(len(x), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = _softmax(query @ key.swapaxes(1, 2) * query.shape[-1] ** -0.5)
        return np.asarray((attention @ value).swapaxes(0, 1).reshape(x.shape))

    def _normalised(self, name: str, x: Array) -> Array:
        x = x - x.mean(1, keepdims=True)
        x /= np.sqrt(np.square(x).mean(1, keepdims=True) + 1e-12)
        return np.asarray(x * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"])


class SmallTagger(Tagger):
    """Two LSTM layers over hashed spellings. It needs no download, and serves the encoder as a second opinion."""

    def _states(self, words: list[str], context: Array) -> Array:
        x = np.stack([self.weights["spellings.weight"][spellings(word)].mean(0) for word in words]) + context
        for layer in ("l0", "l1"):
            x = np.hstack([self._lstm(layer, x), self._lstm(f"{layer}_reverse", x[::-1])[::-1]])
        return np.asarray(x)

    def _lstm(self, layer: str, x: Array) -> Array:
        weights = self.weights
        inputs = x @ weights[f"lstm.weight_ih_{layer}"].T
        inputs += weights[f"lstm.bias_ih_{layer}"] + weights[f"lstm.bias_hh_{layer}"]
        recurrent = weights[f"lstm.weight_hh_{layer}"]
        state = cell = np.zeros(recurrent.shape[1], np.float32)
        states = []
        for row in inputs:
            gates = (row + recurrent @ state).reshape(4, -1)
            let_in, kept, _, let_out = _sigmoid(gates)
            cell = kept * cell + let_in * np.tanh(gates[2])
            state = let_out * np.tanh(cell)
            states.append(state)
        return np.asarray(states)


class WordPieces:
    def __init__(self, file: Path) -> None:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(file))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self._start, self._unknown, self._end = self._tokenizer.encode("[UNK]").ids

    def of(self, words: list[str]) -> tuple[list[int], list[int]]:
        """The pieces' ids, and the position of each word's first."""
        pieces, firsts = [self._start], []
        most = min(max(USUAL_PIECES // len(words), 1), MOST_PIECES)
        for word in words:
            firsts.append(len(pieces))
            pieces += self._tokenizer.encode(printable(word)).ids[1:-1][:most] or [self._unknown]
        return [*pieces, self._end], firsts


@lru_cache(maxsize=20_000)
def spellings(word: str) -> list[int]:
    """The hashes of a word and of its runs of three letters, so that a slip leaves most of them as they were."""
    marked = f"<{re.sub(r'[0-9]', '0', word[:20])}>"
    parts = [marked, marked, marked[:5], *(marked[at : at + 3] for at in range(len(marked) - 2))]
    return [zlib.crc32(part.encode(errors="replace")) % BUCKETS for part in parts]


def _in_blocks(weights: Array) -> Array:
    """BLAS multiplies small matrices without copying them first, which for a short message is three times as fast."""
    columns = 64 * 384 // weights.shape[1]
    return np.ascontiguousarray(weights.reshape(-1, columns, weights.shape[1]).swapaxes(1, 2))


def _softmax(x: Array) -> Array:
    powers = np.exp(x - x.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True))


def _sigmoid(x: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * x))


def _gelu(x: Array) -> Array:
    """The usual approximation, within a thousandth."""
    return np.asarray(0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))))
