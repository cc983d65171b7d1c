"""A set of places as arrays and TF-IDF vectors, built once and asked many times."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from trip_designer.embeddings import Encoder
from trip_designer.geo import EARTH_RADIUS_KM, Point
from trip_designer.places.place import USUAL_VISIT_MINUTES, CostLevel, Place
from trip_designer.planning.interests import Interest, Word, terms

Scores = NDArray[np.float64]
Mask = NDArray[np.bool_]

COST_LEVELS: tuple[CostLevel, ...] = get_args(CostLevel)
RELATED = 0.7
EMBEDDED_PLACES = 400
"""Only the best known get a vector of their own, and the rest their category's, so a huge city starts quickly."""
UNRELATED, SAME_SUBJECT = 0.1, 0.5
"""The encoder's cosines for texts with nothing in common, and for a description that answers an interest."""
_MEAL_HOURS = {"breakfast": (8, 9), "lunch": (13, 13), "dinner": (19, 21)}
"""A place serves a meal if it is open at some time between these hours."""
_COST_TERMS = {"free": terms("free cheap"), "low": terms("cheap"), "medium": [], "high": terms("expensive")}
_ALL_COST_TERMS = frozenset(term for level in _COST_TERMS.values() for term in level)


class Likeness(NamedTuple):
    similarity: Scores
    matches: Mask


class PlaceMatrix:
    """Every array has one entry a place, in order of id, so that the first of equals is the lowest id."""

    def __init__(self, places: Iterable[Place]) -> None:
        self.places = sorted({place.id: place for place in places}.values(), key=lambda place: place.id)
        self.renown = np.array([place.renown for place in self.places])
        self.minutes = np.array([place.minutes or USUAL_VISIT_MINUTES for place in self.places])
        self.cost = np.array([COST_LEVELS.index(place.cost_level or "free") for place in self.places])
        self.for_children = np.array(["kids" in place.tags for place in self.places])
        self.feeds = np.array([place.kind == "eat" or "meal" in place.tags for place in self.places])
        self._categories, self.category = np.unique([place.category for place in self.places], return_inverse=True)
        self._kinds, self._kind = np.unique([place.kind for place in self.places], return_inverse=True)
        self._lat, self._lon = np.radians([(place.lat, place.lon) for place in self.places]).T
        self._vectors: tuple[NDArray[np.float32], NDArray[np.intp]] | None = None

    def km_from(self, centre: Point) -> Scores:
        lat, lon = np.radians(centre)
        haversine = (
            np.sin((self._lat - lat) / 2) ** 2 + np.cos(lat) * np.cos(self._lat) * np.sin((self._lon - lon) / 2) ** 2
        )
        return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine.clip(0, 1))))

    def of_kind(self, kinds: Iterable[str]) -> Mask:
        return np.isin(self._kinds, list(kinds))[self._kind]

    def named_by(self, dislike: Interest) -> Mask:
        """The places that a dislike rules out: `modern art` needs both words, and spares other galleries."""
        least = [1 if word.categories else RELATED for word in dislike.words]
        return np.asarray(np.all([self._answer(w) >= n for w, n in zip(dislike.words, least, strict=True)], axis=0))

    def likeness(self, interest: Interest, cosines: Scores | None) -> Likeness:
        """How well each place answers an interest, from 0 to 1. Any match beats every place that is only akin."""
        answers = {word: self._answer(word) for word in interest.words}
        if main_words := interest.main_words:
            matches = np.any([answers[word] for word in main_words], axis=0)
        else:
            matches = np.all(list(answers.values()), axis=0)
        tfidf = self._tfidf(term for word in interest.words for term in (word.term, *word.related))
        keywords = 0.8 * np.mean(list(answers.values()), axis=0) + 0.2 * tfidf / (tfidf.max() or 1)
        strength = keywords
        if cosines is not None:
            strength = 0.6 * keywords + 0.4 * ((cosines - UNRELATED) / (SAME_SUBJECT - UNRELATED)).clip(0, 1)
            matches |= cosines >= SAME_SUBJECT
        if musts := [answers[word] for word in interest.musts]:
            matches = np.all(musts, axis=0)
        return Likeness(np.where(matches, 0.5 + 0.5 * strength, 0.25 * strength), matches)

    def cosines(self, encoder: Encoder, interests: Iterable[Interest]) -> Scores | None:
        """One row an interest; `None` without a model."""
        queries = encoder.encode([interest.label for interest in interests])
        if queries is None:
            return None
        self._vectors = self._vectors or self._embed(encoder)
        if self._vectors is None:
            return None
        vectors, rows = self._vectors
        return (queries @ vectors.T).astype(np.float64)[:, rows]

    def _embed(self, encoder: Encoder) -> tuple[NDArray[np.float32], NDArray[np.intp]] | None:
        best_known = np.argsort(-self.renown, kind="stable")[:EMBEDDED_PLACES]
        texts = [*map(str, self._categories), *(_text(self.places[index]) for index in best_known)]
        rows = self.category.copy()
        rows[best_known] = np.arange(len(self._categories), len(texts))
        vectors = encoder.encode(texts)
        return None if vectors is None else (vectors, rows)

    def _answer(self, word: Word) -> Scores:
        """1 for a place of the word's category or described with it, less for one described with a related word."""
        described = np.where(self._tfidf([word.term]) > 0, 1.0, RELATED * (self._tfidf(word.related) > 0))
        if word.only_in:
            described *= self._in_categories(word.only_in) | self._named_with([word.term, *word.related])
        if word.role == "must":
            return np.asarray(described)
        of_its_kind = self.feeds if word.kind == "eat" else self.of_kind([word.kind])
        return np.where(self._in_categories(word.categories) | of_its_kind, 1.0, described)

    def _in_categories(self, categories: Iterable[str]) -> Mask:
        return np.isin(self._categories, list(categories))[self.category]

    def _named_with(self, words: Iterable[str]) -> Mask:
        named = np.zeros(len(self.places), dtype=bool)
        for word in words:
            named[self._by_word_of_name.get(word, [])] = True
        return named

    @cached_property
    def _by_word_of_name(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for index, place in enumerate(self.places):
            for word in terms(place.name):
                places.setdefault(word, []).append(index)
        return places

    def _tfidf(self, words: Iterable[str]) -> Scores:
        vocabulary, matrix = self._index
        columns = sorted({vocabulary[word] for word in words if word in vocabulary})
        return np.asarray(matrix[:, columns].sum(axis=1)).ravel()

    @cached_property
    def _index(self) -> tuple[dict[str, int], Any]:
        from sklearn.feature_extraction.text import TfidfVectorizer

        vectorizer = TfidfVectorizer(analyzer=_keywords, sublinear_tf=True)
        matrix = vectorizer.fit_transform(self.places).tocsc()
        return vectorizer.vocabulary_, matrix


def _text(place: Place) -> str:
    return f"{place.name} ({place.category}). {place.description}"


def _meals_served(place: Place) -> list[str]:
    if (place.kind != "eat" and "meal" not in place.tags) or "snack" in place.tags:
        return []
    spans = [span for day in place.hours.week for span in day or ()] if place.hours else []
    return [
        meal
        for meal, (first, last) in _MEAL_HOURS.items()
        if any(opens <= last * 60 and closes > first * 60 for opens, closes in spans or [(12 * 60, 22 * 60)])
    ]


def _keywords(place: Place) -> list[str]:
    words = terms(" ".join([_text(place), *place.tags, *_meals_served(place)]))
    if place.cost_level:  # A luxury hotel with "cheap Internet" is not cheap.
        words = [word for word in words if word not in _ALL_COST_TERMS] + _COST_TERMS[place.cost_level]
    # The first keeps the vocabulary from being empty, which scikit-learn refuses.
    return ["", *words]
