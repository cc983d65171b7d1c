"""The layers of `reader/taggers.py` in trainable form, under the same names."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from trip_designer.reader.taggers import BUCKETS, HEADS, LAYERS, WORD_VECTORS, Array, WordPieces, spellings
from trip_designer.reader.utterance import FLAGS, Utterance


class Network(nn.Module):
    tokens_in_a_group: int

    def __init__(self, labels: dict[str, list[str]], inputs: int, outputs: int) -> None:
        super().__init__()
        self.labels = labels
        self.flags = nn.Linear(FLAGS, inputs)
        self.situation = nn.Embedding(len(labels["situations"]), inputs)
        self.head = nn.Linear(outputs, len(labels["acts"]) + len(labels["slots"]) + 2)
        for weights in (*self.flags.parameters(), self.situation.weight):
            nn.init.zeros_(weights)

    def forward(self, batch: list[Utterance]) -> list[Tensor]:
        """The scores of acts, of slots and of the two kinds of opening, with a row for each word of the batch."""
        flags = torch.from_numpy(np.concatenate([utterance.flags for utterance in batch]))
        situations = [self.labels["situations"].index(each.situation) for each in batch for _ in each.bounds]
        states = self.states(
            [each.words for each in batch], self.flags(flags) + self.situation(torch.tensor(situations))
        )
        return self.head(states).float().split([len(self.labels["acts"]), len(self.labels["slots"]), 2], 1)

    def states(self, batch: list[list[str]], context: Tensor) -> Tensor:
        raise NotImplementedError

    def length(self, utterance: Utterance) -> int:
        """In the tokens that the network reads."""
        return len(utterance.bounds)

    def rates(self) -> list[tuple[list[nn.Parameter], float]]:
        """The highest learning rate of each group of weights."""
        raise NotImplementedError

    def resume(self, stored: dict[str, Array]) -> None:
        self.load_state_dict({name: torch.from_numpy(weights) for name, weights in stored.items()}, strict=False)

    def learned(self) -> Iterator[tuple[str, Tensor, int]]:
        """What there is to store: names, weights, and the largest whole number that they are rounded to."""
        return ((name, weights, 127) for name, weights in self.named_parameters() if not name.startswith("tuned."))


class EncoderNetwork(Network):
    tokens_in_a_group = 150

    def __init__(self, labels: dict[str, list[str]], base: Path, tokenizer_file: Path) -> None:
        self._base = load_file(base)
        self._word_vectors = self._base[WORD_VECTORS]
        super().__init__(labels, self._word_vectors.shape[1], self._word_vectors.shape[1])
        self._pieces = WordPieces(tokenizer_file)
        names = [n for n in self._base if n.endswith(("weight", "bias")) and n != WORD_VECTORS and "pooler" not in n]
        self._weights = {name: nn.Parameter(self._base[name].clone()) for name in names}
        self.tuned = nn.ParameterList(self._weights.values())

    def states(self, batch: list[list[str]], context: Tensor) -> Tensor:
        """The messages' pieces stand end to end, and only attention tells them apart."""
        split = [self._pieces.of(words) for words in batch]
        lengths = [len(pieces) for pieces, _ in split]
        offsets = accumulate(lengths, initial=0)
        firsts = torch.tensor(
            [offset + at for offset, (_, starts) in zip(offsets, split, strict=False) for at in starts]
        )
        x = self._word_vectors[[piece for pieces, _ in split for piece in pieces]]
        x = x + self._weights["embeddings.position_embeddings.weight"][[at for n in lengths for at in range(n)]]
        x = x + self._weights["embeddings.token_type_embeddings.weight"][0]
        x = self._normalised("embeddings", x.index_add(0, firsts, context.float()))
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            attended = self._attention(f"{layer}.attention.self", x.bfloat16(), lengths)
            attended = self._linear(f"{layer}.attention.output.dense", attended)
            x = self._normalised(f"{layer}.attention.output", x + attended)
            wide = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
            x = self._normalised(f"{layer}.output", x + self._linear(f"{layer}.output.dense", wide))
        return functional.dropout(x[firsts], 0.1, self.training)

    def length(self, utterance: Utterance) -> int:
        return len(self._pieces.of(utterance.words)[0])

    def rates(self) -> list[tuple[list[nn.Parameter], float]]:
        own = [weights for name, weights in self.named_parameters() if not name.startswith("tuned.")]
        return [(list(self.tuned), 2.5e-4), (own, 3e-3)]

    def resume(self, stored: dict[str, Array]) -> None:
        super().resume(stored)
        for name, weights in self._weights.items():
            weights.data += torch.from_numpy(stored[name])

    def learned(self) -> Iterator[tuple[str, Tensor, int]]:
        """Of the encoder only the difference, which is small enough for fifteen levels."""
        yield from super().learned()
        yield from ((name, weights - self._base[name], 7) for name, weights in self._weights.items())

    def _attention(self, name: str, x: Tensor, lengths: list[int]) -> Tensor:
        parts = torch.stack([self._linear(f"{name}.{part}", x) for part in ("query", "key", "value")])
        attended = []
        for length, group in _groups(parts, lengths, dim=1):
            query, key, value = group.reshape(3, -1, length, HEADS, x.shape[1] // HEADS).transpose(2, 3)
            attention = (query @ key.transpose(2, 3) * query.shape[-1] ** -0.5).softmax(-1)
            attended.append((attention @ value).transpose(1, 2).reshape(-1, x.shape[1]))
        return torch.cat(attended)

    def _linear(self, name: str, x: Tensor) -> Tensor:
        return functional.linear(x, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _normalised(self, name: str, x: Tensor) -> Tensor:
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, x.shape[-1:], scale, shift, 1e-12)


class SmallNetwork(Network):
    tokens_in_a_group = 300

    def __init__(self, labels: dict[str, list[str]]) -> None:
        super().__init__(labels, 80, 320)
        self.spellings = nn.EmbeddingBag(BUCKETS, 80)
        nn.init.zeros_(self.spellings.weight)  # A spelling that training never met then says nothing.
        self.lstm = nn.LSTM(80, 160, num_layers=2, batch_first=True, bidirectional=True, dropout=0.15)

    def states(self, batch: list[list[str]], context: Tensor) -> Tensor:
        hashes = [spellings(word) for words in batch for word in words]
        offsets = torch.tensor([0, *accumulate(map(len, hashes[:-1]))])
        x = self.spellings(torch.tensor([each for word in hashes for each in word]), offsets)
        # Hiding whole words teaches it to read an unknown one from its neighbours.
        x = functional.dropout(functional.dropout1d(x, 0.05, self.training), 0.1, self.training) + context
        groups = _groups(x, [len(words) for words in batch], dim=0)
        states = [self.lstm(group.unflatten(0, (-1, length)))[0].flatten(0, 1) for length, group in groups]
        return functional.dropout(torch.cat(states), 0.15, self.training)

    def rates(self) -> list[tuple[list[nn.Parameter], float]]:
        others = [weights for weights in self.parameters() if weights is not self.spellings.weight]
        return [([self.spellings.weight], 4e-2), (others, 6e-3)]


def _groups(rows: Tensor, lengths: list[int], dim: int) -> Iterator[tuple[int, Tensor]]:
    """The rows of each run of messages that have one length."""
    runs = [(length, len(list(run))) for length, run in groupby(lengths)]
    return zip((length for length, _ in runs), rows.split([length * count for length, count in runs], dim), strict=True)
