"""How often a reading is right, given its support, on messages that were kept out of training."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from training.sentences import Sentence
from trip_designer.reader.decoding import ASIDES, DESCRIPTIVE_SLOTS, EXACT_SLOTS, Parse, Stretch, parse
from trip_designer.reader.taggers import Array, Tagger


def calibrate(taggers: Sequence[Tagger], held_out: list[Sentence]) -> Array:
    """The weights and the bias of a logistic curve. It prints what each level of confidence would let through."""
    supports, right = [], []
    for utterance, wanted in (sentence.labelled() for sentence in held_out):
        parsed, support = parse(utterance, taggers)
        supports.append(support)
        right.append(gist(parsed) == gist(wanted))
    curve = LogisticRegression().fit(supports, right)
    confidence, is_right = curve.predict_proba(supports)[:, 1], np.array(right)
    print(f"{is_right.mean():.1%} of {len(right)} held-out messages are tagged as they were labelled")
    for level in (0.5, 0.7, 0.8, 0.9):
        passed = is_right[confidence >= level]
        print(f"  confidence {level} or more: {len(passed)} messages, {len(passed) - passed.sum()} of them wrong")
    return np.array([*curve.coef_[0], *curve.intercept_], np.float32)


def gist(parsed: Parse) -> list[tuple[str, set[tuple[str, range | None]]]]:
    """What two readings must share to lead to the same change. The wording of a new activity's name may differ."""

    def values(clause: Stretch) -> set[tuple[str, range | None]]:
        same = dict.fromkeys(DESCRIPTIVE_SLOTS if clause.label == "add_activity" else (), "name")
        spans = parsed.spans_in(clause)
        return {(same.get(s.label, s.label), s.words if s.label in EXACT_SLOTS else None) for s in spans}

    return [(clause.label, values(clause)) for clause in parsed.clauses if clause.label not in ASIDES]
