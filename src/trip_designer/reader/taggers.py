"""The two networks that tag a message. `training/networks.py` holds the same layers in trainable form."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from trip_designer.reader.utterance import Utterance
from trip_designer.text import printable

Array = NDArray[np.float32]
Number = TypeVar("Number", bound=np.generic)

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


class _Scaled(NamedTuple):
    """Weights as whole numbers and a scale for each row, which take less room."""

    numbers: NDArray[np.int8 | np.int16]
    scale: Array

    def rows(self, which: slice | list[int] = slice(None)) -> Array:
        return np.asarray(self.numbers[which] * self.scale[which])


class Tagger:
    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self.acts, self.slots, self.situations = (stored[key].tolist() for key in ("acts", "slots", "situations"))
            self.calibration: Array = stored["calibration"]
            self.weights: dict[str, Array] = {}
            for name in (key.removesuffix(":scale") for key in stored if key.endswith(":scale")):
                self._keep(name, _Scaled(stored[name], stored[f"{name}:scale"]))

    def tag(self, utterance: Utterance) -> Chances:
        situation = self.weights["situation.weight"][self.situations.index(utterance.situation)]
        states = self._states(utterance.words, self._linear("flags", utterance.flags) + situation)
        acts, slots, opens = np.split(self._linear("head", states), np.cumsum([len(self.acts), len(self.slots)]), 1)
        return Chances(_softmax(acts), _softmax(slots), *_sigmoid(opens).T)

    def _keep(self, name: str, stored: _Scaled) -> None:
        self.weights[name] = stored.rows()

    def _states(self, words: list[str], context: Array) -> Array:
        raise NotImplementedError

    def _linear(self, name: str, x: Array) -> Array:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]


class EncoderTagger(Tagger):
    """A pretrained BERT encoder, plus the difference that training made to it."""

    def __init__(self, file: Path, base: Path, tokenizer_file: Path) -> None:
        from safetensors import safe_open

        self._open_base = partial(safe_open, base, "numpy")
        self._matrices: dict[str, _Scaled] = {}
        super().__init__(file)
        self._pieces = WordPieces(tokenizer_file)
        self._word_vectors = self._open_base().get_slice(WORD_VECTORS)  # type: ignore[no-untyped-call]

    def _keep(self, name: str, stored: _Scaled) -> None:
        weights = stored.rows()
        if name.startswith(("encoder.", "embeddings.")):
            with self._open_base() as base:  # Closing it gives its pages back.
                weights += base.get_tensor(name)
        if name.startswith("encoder.") and weights.ndim == 2:
            # In 16 bits they take 43 MB less, and what is saved in reading them pays for widening them.
            scale = np.abs(weights).max(1) / np.iinfo(np.int16).max + 1e-20
            self._matrices[name] = _Scaled(_in_blocks(np.rint(weights / scale[:, None]).astype(np.int16)), scale)
        else:
            self.weights[name] = weights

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
        blocks, scale = self._matrices[f"{name}.weight"]
        return np.asarray(_product(x, blocks.astype(np.float32)) * scale + self.weights[f"{name}.bias"])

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

    def __init__(self, file: Path) -> None:
        super().__init__(file)
        self._layers = [_Lstm(self.weights, layer) for layer in ("l0", "l1")]

    def _keep(self, name: str, stored: _Scaled) -> None:
        if name == "spellings.weight":  # Most of the weights, of which a message needs a few rows.
            self._spellings = stored
        else:
            super()._keep(name, stored)

    def _states(self, words: list[str], context: Array) -> Array:
        hashes = [spellings(word) for word in words]
        counts = np.array([len(each) for each in hashes])
        sums = np.add.reduceat(self._spellings.rows(list(chain(*hashes))), counts.cumsum() - counts)
        x: Array = np.divide(sums, counts[:, None], dtype=np.float32) + context
        for layer in self._layers:
            x = layer.states(x)
        return x


class _Lstm:
    """One layer, whose two directions advance together: each NumPy call costs more than its arithmetic."""

    def __init__(self, weights: dict[str, Array], layer: str) -> None:
        """Takes its own out of `weights`."""
        entering, recurrent, *biases = (
            np.stack([weights.pop(f"lstm.{part}_{layer}{direction}") for direction in ("", "_reverse")])
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        # Three of the four gates are sigmoids, and sigmoid(x) = (1 + tanh(x / 2)) / 2. So one tanh serves them all.
        halved = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), recurrent.shape[2])
        self._entering = _in_blocks(np.concatenate(entering * halved[:, None]))
        self._recurrent = np.ascontiguousarray(recurrent.swapaxes(1, 2) * halved)
        self._bias = (sum(biases) * halved).ravel()

    def states(self, x: Array) -> Array:
        inputs = (_product(x, self._entering) + self._bias).reshape(len(x), 2, 1, -1)
        inputs[:, 1] = inputs[::-1, 1]
        state = cell = np.zeros((2, 1, self._recurrent.shape[1]), np.float32)
        states = []
        for row in inputs:
            gates = np.tanh(row + state @ self._recurrent).reshape(2, 1, 4, -1).transpose(2, 0, 1, 3)
            let_in, kept, _, let_out = 0.5 + 0.5 * gates
            cell = kept * cell + let_in * gates[2]
            states.append(state := let_out * np.tanh(cell))
        forwards, backwards = np.concatenate(states, 1)
        return np.hstack([forwards, backwards[::-1]])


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


def _in_blocks(weights: NDArray[Number]) -> NDArray[Number]:
    """BLAS multiplies small matrices without copying them first, which for a short message is three times as fast."""
    columns = min(64 * 384 // weights.shape[1], 64)
    return np.ascontiguousarray(weights.reshape(-1, columns, weights.shape[1]).swapaxes(1, 2))


def _product(x: Array, blocks: Array) -> Array:
    return np.asarray((x @ blocks).swapaxes(0, 1).reshape(len(x), -1))


def _softmax(x: Array) -> Array:
    powers = np.exp(x - x.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True))


def _sigmoid(x: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * x))


def _gelu(x: Array) -> Array:
    """The usual approximation, within a thousandth."""
    return np.asarray(0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))))
