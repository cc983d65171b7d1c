"""The training loop."""

import time
from collections import defaultdict
from itertools import chain
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from training.networks import Network
from trip_designer.reader.decoding import Parse
from trip_designer.reader.utterance import Utterance

Example = tuple[Utterance, Parse]
GROUPS_IN_A_BATCH = 4


def fit(network: Network, examples: list[Example], seed: int, pace: float = 1) -> None:
    """`pace` scales the learning rates."""
    batches = _batches(examples, network, Random(seed))
    groups, rates = zip(*network.rates(), strict=True)
    optimiser = torch.optim.AdamW([{"params": group} for group in groups], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [pace * rate for rate in rates],
        len(batches),
        pct_start=0.06,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    network.train()
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        with torch.autocast("cpu", torch.bfloat16):
            scores = network([utterance for utterance, _ in batch])
        loss = _loss(scores, [parse for _, parse in batch], network.labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0:
            print(
                f"step {step}/{len(batches)}: loss {sum(losses[-100:]) / 100:.3f}, {time.monotonic() - started:.0f} s"
            )


def _batches(examples: list[Example], network: Network, random: Random) -> list[list[Example]]:
    """A few groups of messages, each group of one length: no time goes on padding, yet a batch has all kinds."""
    by_length = defaultdict(list)
    for example in examples:
        by_length[network.length(example[0])].append(example)
    groups = []
    for length, alike in by_length.items():
        size = max(network.tokens_in_a_group // length, 1)
        groups += [alike[at : at + size] for at in range(0, len(alike), size)]
    random.shuffle(groups)
    return [list(chain(*groups[at : at + GROUPS_IN_A_BATCH])) for at in range(0, len(groups), GROUPS_IN_A_BATCH)]


def _loss(scores: list[Tensor], parses: list[Parse], labels: dict[str, list[str]]) -> Tensor:
    """A clause's act weighs by the root of its length, so that "no" is learned as well as a long sentence."""
    acts, slots, opens, weights = [], [], [], []
    for parse in parses:
        slot_of = {word: span.label for span in parse.spans for word in span.words}
        span_starts = {span.words.start for span in parse.spans}
        for clause in parse.clauses:
            acts += [labels["acts"].index(clause.label)] * len(clause.words)
            slots += [labels["slots"].index(slot_of[word]) if word in slot_of else 0 for word in clause.words]
            weights += [len(clause.words) ** -0.5] * len(clause.words)
            opens += [(word == clause.words.start, word in span_starts) for word in clause.words]
    act_losses = functional.cross_entropy(scores[0], torch.tensor(acts), label_smoothing=0.005, reduction="none")
    return (
        act_losses @ torch.tensor(weights) / sum(weights)
        + 2 * functional.cross_entropy(scores[1], torch.tensor(slots), label_smoothing=0.005)
        + 4 * functional.binary_cross_entropy_with_logits(scores[2], torch.tensor(opens, dtype=torch.float32))
    )
