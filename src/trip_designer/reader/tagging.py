"""Text in, requests and a confidence out, with whichever taggers can be had."""

import logging
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trip_designer.hub import HubModel
from trip_designer.reader.decoding import confidence, parse
from trip_designer.reader.request import Request
from trip_designer.reader.spans import requests_in
from trip_designer.reader.taggers import ENCODER_FILES, EncoderTagger, SmallTagger, Tagger
from trip_designer.reader.utterance import WORD, Utterance
from trip_designer.resources import DATA
from trip_designer.settings import Settings
from trip_designer.trip.trip import Trip

MOST_WORDS = 120
_WEIGHTS = DATA / "reader" / "weights"
_QUESTION_PREFIXES = ("ask_", "get_", "retrieve_", "recommend_")
_LIKELY_A_QUESTION = 0.5
_loading = threading.Lock()
_log = logging.getLogger(__name__)


class Tagged(NamedTuple):
    requests: list[Request]
    confidence: float


class Tagging:
    def __init__(self, settings: Settings) -> None:
        is_off = "off" in (settings.encoder.casefold(), settings.reader_encoder.casefold())
        self._base = None if is_off else HubModel(settings.reader_encoder, ENCODER_FILES)
        self._encoder: Tagger | None = None

    @property
    def taggers(self) -> list[Tagger]:
        """The best first. Until the encoder can be had, there is only the small one."""
        if self._encoder is None and self._base and (paths := self._base.paths()):
            with _loading:
                self._encoder = _encoder_tagger(*paths)
        return [self._encoder, _small_tagger()] if self._encoder else [_small_tagger()]

    def tag(self, text: str, trip: Trip | None = None, situation: str = "") -> Tagged | None:
        """None for a text with no words, or too many."""
        if len(text) > 20 * MOST_WORDS:
            return None
        utterance = Utterance.of(text, _contents(trip) if trip else None, situation)
        if not 0 < len(utterance.bounds) <= MOST_WORDS:
            return None
        taggers = self.taggers
        parsed, support = parse(utterance, taggers)
        tagged = Tagged(requests_in(utterance, parsed), confidence(support, taggers[0]))
        if len(taggers) > 1 and all(request.act == "remark" for request in tagged.requests):
            return _as_a_question(utterance, taggers[1]) or tagged
        return tagged

    def chance_of_claim(self, sentence: str) -> float:
        """That an assistant's sentence, or its start if it is very long, says that a change was just saved."""
        start = " ".join(WORD.findall(sentence[:1000])[: MOST_WORDS // 2])
        if not start:
            return 0
        tagger = self.taggers[0]
        return float(tagger.tag(Utterance.of(start, (), "assistant")).acts[:, tagger.acts.index("claim")].mean())


def _as_a_question(utterance: Utterance, tagger: Tagger) -> Tagged | None:
    """A second opinion on a remark. Answering what was not asked costs less than ignoring what was."""
    parsed, support = parse(utterance, [tagger])
    tagged = Tagged(requests_in(utterance, parsed), confidence(support, tagger))
    only_asks = all(request.act.startswith(_QUESTION_PREFIXES) for request in tagged.requests)
    return tagged if only_asks and tagged.confidence >= _LIKELY_A_QUESTION else None


@cache
def _small_tagger() -> Tagger:
    return SmallTagger(_WEIGHTS / "small.npz")


@cache
def _encoder_tagger(base: Path, tokenizer_file: Path) -> Tagger | None:
    try:
        return EncoderTagger(_WEIGHTS / "encoder.npz", base, tokenizer_file)
    except Exception as error:  # A damaged or foreign model: safetensors and tokenizers raise no narrower type.
        _log.warning("The reader's encoder in %s did not load: %s", base.parent, error)
        return None


def _contents(trip: Trip) -> Iterator[tuple[str, str]]:
    for kind, name in {(segment.kind, segment.name) for segment in trip.segments}:
        yield kind, f"hotel {name}" if kind == "hotel" else name
    yield from (("expense", expense.name) for expense in trip.expenses)
    yield from (("town", stop.town) for stop in trip.route)
    yield from (("item", item.text) for item in trip.lists)
    yield from (("person", name) for name in trip.brief.names)
