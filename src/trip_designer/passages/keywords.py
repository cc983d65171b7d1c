"""Matching by words: TF-IDF over stems, helped by a table of words that mean much the same."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from trip_designer import resources
from trip_designer.text import fold, stem


class KeywordIndex:
    def __init__(self, texts: Sequence[str]) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer

        self._vectorizer = TfidfVectorizer(analyzer=terms, sublinear_tf=True, norm=None)
        # The last document keeps the vocabulary from being empty.
        weights = self._vectorizer.fit_transform([*texts, "travel"])[:-1].tocsc()
        self._weights = weights
        self._lengths = np.sqrt(np.asarray(weights.power(2).sum(axis=1)).ravel())

    def similarities(self, question: str) -> NDArray[np.float64]:
        """Cosines, in which a word that no text has still counts against the match."""
        vocabulary, rarity = self._vectorizer.vocabulary_, self._vectorizer.idf_
        asked = sorted(set(terms(question)))
        known = [vocabulary[term] for term in asked if term in vocabulary]
        length = np.sqrt(np.sum(rarity[known] ** 2) + (len(asked) - len(known)) * rarity.max() ** 2)
        return np.asarray(self._weights[:, known] @ rarity[known] / np.maximum(self._lengths * length, 1e-9))


def terms(text: str) -> list[str]:
    """Each word's stem, and then the topics that those words belong to."""
    stems = _stems(text)
    return stems + [topic for word in stems for topic in _topics().get(word, ())]


def topics_in(text: str) -> list[str]:
    """One for each word that belongs to a topic."""
    return [topic[1:] for word in fold(text).split() for topic in _topics().get(stem(word), ())]


def asks_only_about(topic: str, question: str) -> bool:
    stems = _stems(question)
    return bool(stems) and all(f"#{topic}" in _topics().get(word, ()) for word in stems)


def _stems(text: str) -> list[str]:
    return [stem(word) for word in fold(text).split() if word not in _stop_words()]


@cache
def _stop_words() -> frozenset[str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return frozenset(
        ENGLISH_STOP_WORDS - {"alone", "fire", "bill", "call"} | set(resources.document("advice.yaml")["fillers"])
    )


@cache
def _topics() -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for row in resources.table("safety_topics.csv"):
        for word in set(map(stem, row["words"].split())):
            topics.setdefault(word, []).append(f"#{row['topic']}")
    return topics
