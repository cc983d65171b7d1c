"""Finds the passages that answer a question, among those for one place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from trip_designer.embeddings import Encoder
from trip_designer.passages.keywords import KeywordIndex, asks_only_about, topics_in
from trip_designer.passages.meaning import MeaningIndex
from trip_designer.passages.passage import Passage, sentences
from trip_designer.phrases.months import months_in

# Set on the `tune` questions of benchmarks/retrieval.py.
KEYWORD_WEIGHT = 0.5
MONTH_MATCH = 0.2
RELEVANT = 0.34
RELEVANT_BY_KEYWORDS = 0.09
OFF_TOPIC = 1.5
SHARE_OF_BEST = 0.68
LOCAL_BOOST = 1.35
OFFICIAL_BOOST = 1.05
IN_SEASON_BOOST = 1.2

_keyword_index = lru_cache(maxsize=64)(KeywordIndex)


@dataclass(frozen=True)
class CandidatePassage:
    passage: Passage
    local: bool
    """About the destination itself rather than its whole country."""


class PassageSearch:
    def __init__(self, encoder: Encoder) -> None:
        self._meaning = MeaningIndex(encoder)

    def relevant(self, question: str, candidates: Sequence[CandidatePassage], month: int | None) -> list[Passage]:
        """Best first. A month in the question rules out other seasons; the trip's month only favours its own."""
        if not candidates:
            return []
        asked, topics = months_in(question), set(topics_in(question))
        matches, floor = self._matches(question, candidates)
        scores: dict[Passage, float] = {}
        for candidate, match in zip(candidates, matches, strict=True):
            season = months_in(candidate.passage.heading)
            fit = match + MONTH_MATCH * bool(asked & season)
            # The encoder finds a likeness in any shared word, such as `hotel`, so another subject needs a closer one.
            is_on_topic = not topics or not topics.isdisjoint(_topics_of(candidate.passage))
            if fit >= floor * (1 if is_on_topic else OFF_TOPIC) and not (asked and season and asked.isdisjoint(season)):
                scores[candidate.passage] = fit * boost(candidate, in_season=not asked and month in season)
        if not asked and asks_only_about("weather", question):
            scores = _of_the_month(scores, month)
        ranked = sorted(scores, key=lambda passage: -scores[passage])
        return [passage for passage in ranked if scores[passage] >= SHARE_OF_BEST * scores[ranked[0]]]

    def _matches(self, question: str, candidates: Sequence[CandidatePassage]) -> tuple[list[float], float]:
        """How well each candidate fits, and the least fit that counts as relevant."""
        views = [_views(candidate.passage) for candidate in candidates]
        by_words = _keyword_index(tuple(whole for whole, *_ in views)).similarities(question)
        nearest = self._meaning.nearest(question, [view for own in views for view in own])
        if nearest is None:
            return list(by_words), RELEVANT_BY_KEYWORDS
        by_meaning = [max(nearest.get(view, 0) for view in own) for own in views]
        return list(KEYWORD_WEIGHT * by_words + by_meaning), RELEVANT


def _of_the_month(scores: dict[Passage, float], month: int | None) -> dict[Passage, float]:
    """Without the other seasons, if there is a passage on this one."""
    seasons = {passage: months_in(passage.heading) for passage in scores}
    if not any(month in season for season in seasons.values()):
        return scores
    return {passage: score for passage, score in scores.items() if month in seasons[passage] or not seasons[passage]}


@lru_cache(maxsize=4096)
def _views(passage: Passage) -> list[str]:
    """The whole passage, then each sentence: one line can answer a question that the paragraph's gist would miss."""
    parts = (part for part in sentences(passage.text) if len(part.split()) > 4)
    return [f"{passage.heading}. {passage.text}", *parts]


@lru_cache(maxsize=4096)
def _topics_of(passage: Passage) -> list[str]:
    return topics_in(f"{passage.heading} {passage.text}")


def boost(candidate: CandidatePassage, *, in_season: bool) -> float:
    return (
        (LOCAL_BOOST if candidate.local else 1)
        * (OFFICIAL_BOOST if candidate.passage.kind == "official" else 1)
        * (IN_SEASON_BOOST if in_season else 1)
    )
