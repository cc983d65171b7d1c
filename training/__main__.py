"""Trains both taggers, calibrates them and writes their weights to data/reader/weights."""

import argparse
from pathlib import Path

import numpy as np
import torch

from training.calibration import calibrate
from training.examples import Examples
from training.fitting import fit
from training.networks import EncoderNetwork, Network, SmallNetwork
from training.sentences import FOLDER, labels, messages
from trip_designer.hub import HubModel
from trip_designer.reader.taggers import ENCODER_FILES, Array, EncoderTagger, SmallTagger, Tagger
from trip_designer.settings import load_settings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=300_000, help="examples for the small tagger")
    parser.add_argument("--encoder", type=int, default=180_000, help="examples for the encoder")
    parser.add_argument("--resume", action="store_true", help="go on from the present weights; no act or slot is new")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", type=Path, default=FOLDER / "weights")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    base = HubModel(load_settings().reader_encoder, ENCODER_FILES).paths()
    if base is None:
        raise SystemExit("The encoder could not be downloaded. Set TRIP_DESIGNER_READER_ENCODER to a folder with it.")

    sentences = messages()
    supply = Examples([sentence for sentence in sentences if not sentence.is_held_out], options.seed)
    small, encoder = SmallNetwork(labels(sentences)), EncoderNetwork(labels(sentences), *base)
    small_file, encoder_file = options.weights / "small.npz", options.weights / "encoder.npz"
    for network, file, count in ((encoder, encoder_file, options.encoder), (small, small_file, options.small)):
        if count:
            if options.resume:
                network.resume(stored_weights(file, network))
            examples = [example for example in (supply.next().labelled() for _ in range(count)) if example[0].bounds]
            fit(network, examples, options.seed, pace=0.5 if options.resume else 1)
            save(network, file)

    # The stored weights are rounded, so it is they that are calibrated.
    held_out = [sentence for sentence in sentences if sentence.is_held_out]
    add_calibration(small_file, calibrate([SmallTagger(small_file)], held_out))
    add_calibration(encoder_file, calibrate([EncoderTagger(encoder_file, *base), SmallTagger(small_file)], held_out))


def stored_weights(file: Path, network: Network) -> dict[str, Array]:
    stored = Tagger(file)
    if network.labels != {"acts": stored.acts, "slots": stored.slots, "situations": stored.situations}:
        raise SystemExit("The sentences have other acts, slots or situations than the weights. Train without --resume.")
    return stored.weights


def save(network: Network, file: Path) -> None:
    arrays = {name: np.array(values) for name, values in network.labels.items()}
    for name, tensor, largest in network.learned():
        weights = tensor.detach().numpy()
        scale = np.abs(weights).max(-1, keepdims=True) / largest + 1e-12
        arrays |= {name: np.rint(weights / scale).astype(np.int8), f"{name}:scale": scale}
    np.savez_compressed(file, calibration=np.zeros(0), **arrays)


def add_calibration(file: Path, calibration: Array) -> None:
    with np.load(file) as stored:
        arrays = dict(stored) | {"calibration": calibration}
    np.savez_compressed(file, **arrays)


if __name__ == "__main__":
    main()
