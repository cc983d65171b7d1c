"""From each word's chances to the likeliest requests, and how likely it is that they are right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from trip_designer.reader.taggers import Array, Chances, Tagger
from trip_designer.reader.utterance import Utterance

ASIDES = ("remark", "smalltalk")
NO_SLOT = "O"
EXACT_SLOTS = frozenset(
    "day endday segday time endtime segtime dur delta nights len cost dcost budget dbudget conf age".split()
)
"""Values that a word more or less would change. The edges of a name or a cue matter little."""
DESCRIPTIVE_SLOTS = ("name", "loc", "note", "person")
_SECOND_SHARE = 0.3
_MARKS = ("-", "–", ",", ".")
_NEVER = 1e-6
_SURELY_A_REMARK = 0.7


@dataclass(frozen=True)
class Stretch:
    """Some words, and the act or the slot that they are."""

    label: str
    words: range


@dataclass(frozen=True)
class Parse:
    clauses: list[Stretch]
    spans: list[Stretch]

    def spans_in(self, clause: Stretch) -> list[Stretch]:
        return [span for span in self.spans if span.words.start in clause.words]


def parse(utterance: Utterance, taggers: Sequence[Tagger]) -> tuple[Parse, Array]:
    """The taggers' joint reading, and the log-odds with which each tagger supports its weakest part."""
    opinions = [tagger.tag(utterance) for tagger in taggers]
    acts, slots = taggers[0].acts, taggers[0].slots
    joint = _blended(opinions[0], opinions[-1])
    clauses = _clauses(joint, acts)
    is_aside = np.isin(acts, ASIDES)
    if (
        utterance.situation != "assistant"
        and all(clause.label == "remark" for clause in clauses)
        and joint.acts[:, is_aside].sum(1).mean() < _SURELY_A_REMARK
    ):
        # The runner-up has little support, so it can at most be proposed.
        clauses = _clauses(replace(joint, acts=joint.acts * ~is_aside), acts)
    spans = [span for clause in clauses if clause.label not in ASIDES for span in _spans(joint, slots, clause)]
    parsed = Parse([part for clause in clauses for part in _parted(clause, spans)], spans)
    marks = {at for at, word in enumerate(utterance.words) if word in _MARKS}
    support = np.clip([min(_supports(parsed, chances, acts, slots, marks)) for chances in opinions], 0.002, 0.998)
    return parsed, np.log(support / (1 - support))


def confidence(support: Array, tagger: Tagger) -> float:
    """The share of such readings that were right, among messages that were kept out of training."""
    *weights, bias = tagger.calibration
    return float(1 / (1 + np.exp(-(support @ weights + bias))))


def _blended(main: Chances, second: Chances) -> Chances:
    """Where the main tagger is torn, the second one decides."""
    pairs = zip(vars(main).values(), vars(second).values(), strict=True)
    return Chances(*((1 - _SECOND_SHARE) * ours + _SECOND_SHARE * theirs for ours, theirs in pairs))


def _clauses(chances: Chances, acts: list[str]) -> list[Stretch]:
    # A cut counts three times, because all the words of a clause repeat one opinion of its act.
    cut, go_on = 3 * _log(chances.opens_request), 3 * _log(1 - chances.opens_request)
    return _best_stretches(acts, _log(chances.acts), cut[:, None], go_on, range(len(cut)))


def _spans(chances: Chances, slots: list[str], clause: Stretch) -> list[Stretch]:
    opens, go_on = _log(chances.opens_span), _log(1 - chances.opens_span)
    entering = np.where(np.array(slots) == NO_SLOT, go_on[:, None], opens[:, None])
    stretches = _best_stretches(slots, _log(chances.slots), entering, go_on, clause.words)
    return [stretch for stretch in stretches if stretch.label != NO_SLOT]


def _parted(clause: Stretch, spans: list[Stretch]) -> list[Stretch]:
    """ "Lunch Day 2, dinner Day 3" is two requests: where the same run of slots comes again, another begins."""
    own = [span for span in spans if span.words.start in clause.words]
    labels = [span.label for span in own]
    repeated = {label for label in labels if labels.count(label) > 1}
    if not (repeated & {"name", "seg", "mode"} and repeated & EXACT_SLOTS) or clause.label == "swap":
        return [clause]
    leading = next(label for label in labels if label in repeated)
    cuts = [span.words.start for before, span in pairwise(own) if span.label == leading != before.label]
    if labels[0] != leading:  # What stands before the first run belongs to it.
        cuts = cuts[1:]
    return [Stretch(clause.label, range(*ends)) for ends in pairwise([clause.words.start, *cuts, clause.words.stop])]


def _best_stretches(labels: list[str], scores: Array, entering: Array, staying: Array, words: range) -> list[Stretch]:
    """The likeliest cut of the words into stretches of one label each, by Viterbi's algorithm."""
    best, history = scores[words.start] + entering[words.start], []
    for word in words[1:]:
        anew, same = best.max() + entering[word], best + staying[word]
        history.append((word, int(best.argmax()), anew > same))
        best = np.maximum(anew, same) + scores[word]
    stretches, label, stop = [], int(best.argmax()), words.stop
    for word, earlier, was_cut in reversed(history):
        if was_cut[label]:
            stretches.append(Stretch(labels[label], range(word, stop)))
            label, stop = earlier, word
    return [Stretch(labels[label], range(words.start, stop)), *reversed(stretches)]


def _log(chances: Array) -> Array:
    return np.asarray(np.log(chances + _NEVER))


def _supports(parsed: Parse, chances: Chances, acts: list[str], slots: list[str], marks: set[int]) -> Iterator[float]:
    """A tagger's chance for each decision in the reading. Tagging the punctuation `marks` between values is none."""
    is_exact = np.array([slot in EXACT_SLOTS for slot in slots])
    is_aside = np.array([act in ASIDES for act in acts])
    for clause in parsed.clauses:
        if clause.label in ASIDES:
            yield chances.acts[clause.words][:, is_aside].sum(1).mean()
            continue
        spans = parsed.spans_in(clause)
        tagged = [word for span in spans for word in span.words]
        yield chances.acts[tagged or clause.words][:, np.isin(acts, _acts_alike(clause, spans))].sum(1).mean()
        is_wording = np.isin(slots, [NO_SLOT, *_matters_of_taste(clause, spans)])
        for span in spans:
            is_own = np.array(slots) == span.label
            own = chances.slots[span.words][:, is_wording if is_wording[is_own][0] else is_own].sum(1)
            yield own.min() if span.label in EXACT_SLOTS else own.max()
        for word in set(clause.words) - set(tagged) - marks:
            is_an_edge = word - 1 in tagged or word + 1 in tagged
            yield chances.slots[word, ~is_exact if is_an_edge else is_wording].sum()
        for before, after in pairwise(spans):
            yield 1 - chances.opens_request[before.words.stop : after.words.start + 1].max()
    for before, after in pairwise(parsed.clauses):
        if before.label == after.label and after.label not in ASIDES:
            yield chances.opens_request[max(after.words.start - 1, 1) : after.words.start + 2].sum()


def _acts_alike(clause: Stretch, spans: list[Stretch]) -> tuple[str, ...]:
    """Dates alone cannot start a trip, so "we leave on 7 January" changes the open one under either act."""
    has_only_dates = bool(spans) and all(span.label in ("day", "endday") for span in spans)
    return ("update_trip", "create_trip") if clause.label == "update_trip" and has_only_dates else (clause.label,)


def _matters_of_taste(clause: Stretch, spans: list[Stretch]) -> tuple[str, ...]:
    """Slots that could be given, left out or exchanged in this clause with no harm to the result."""
    labels = {span.label for span in spans}
    if clause.label == "add_activity" and "name" in labels:
        return (*DESCRIPTIVE_SLOTS, "seg")
    if clause.label == "remove_segment" and labels <= {"all", "segday"}:  # "Clear" may or may not count as "all".
        return ("all",)
    return ("whole",) if "delta" in labels else ()
