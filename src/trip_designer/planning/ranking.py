"""Which places suit a traveller best, and why."""

from collections import deque
from collections.abc import Iterator, Sequence
from threading import Lock

import numpy as np
from pydantic import BaseModel

from trip_designer.embeddings import Encoder
from trip_designer.geo import Point
from trip_designer.places.place import OWN_FILE, Place
from trip_designer.planning.gatekeeper import Tier
from trip_designer.planning.interests import Interest, read_dislikes, read_taste
from trip_designer.planning.place_matrix import COST_LEVELS, Likeness, Mask, PlaceMatrix, Scores
from trip_designer.planning.suitability import has_children, objection, rules_anything_out
from trip_designer.text import listed
from trip_designer.trip.brief import Brief

WEIGHTS = {"preference": 0.4, "distance": 0.3, "budget": 0.2, "time": 0.1}
RENOWN_SHARE = 0.3
CHILDREN_SHARE = 0.2
REACH_KM = 100
BUDGET_SCORE_BY_TIERS_ABOVE = np.array([1.0, 0.3, 0.0])
DAY_MINUTES = 6 * 60
REPEAT_FACTOR = 0.8
REMEMBERED_SETS = 16
NO_BRIEF = Brief()


class RankedPlace(BaseModel):
    place: Place
    score: float
    scores: dict[str, float]
    """`preference`, `distance`, `budget` and `time`, which are weighted, and the factor `diversity`."""
    reason: str
    answers: list[str]
    """The interests that it matches."""
    matches: bool
    """It answers one of the interests, or none was given."""


class Ranking(BaseModel):
    places: list[RankedPlace]
    warnings: list[str]


class Ranker:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._recent: deque[tuple[tuple[Place, ...], PlaceMatrix]] = deque(maxlen=REMEMBERED_SETS)
        self._lock = Lock()

    def rank(
        self,
        places: Sequence[Place],
        *,
        centre: Point,
        interests: str | None,
        tier: Tier | None,
        limit: int,
        brief: Brief = NO_BRIEF,
        kinds: Sequence[str] | None = None,
        only_matches: bool = False,
        within_km: float | None = None,
    ) -> Ranking:
        """Leaves out what the brief rules out. Without `kinds`, the interests say whether to see, eat or sleep.

        `within_km` keeps to a spot's neighbours if it has any, and so leaves out a place at the very centre.
        """
        if not places:
            return Ranking(places=[], warnings=[])
        matrix = self._matrix(tuple(places))
        taste = read_taste(interests or "")
        cosines = matrix.cosines(self._encoder, taste.likes) if taste.likes else None
        likes = {
            interest.label: matrix.likeness(interest, None if cosines is None else cosines[row])
            for row, interest in enumerate(taste.likes)
        }
        parts = _score_parts(matrix, list(likes.values()), centre, tier, brief)
        totals = np.sum([WEIGHTS[name] * part for name, part in parts.items()], axis=0)
        dislikes = [*taste.dislikes, *(each for text in brief.avoid for each in read_dislikes(text))]
        allowed = _allowed(matrix, kinds or taste.kinds, dislikes, brief)
        if only_matches and likes:
            allowed &= np.any([like.matches for like in likes.values()], axis=0)
        if within_km:
            km = matrix.km_from(centre)
            allowed = _narrowed(allowed & (km > 0), km <= within_km)
        totals[~allowed] = -np.inf

        ranked = []
        for index, diversity in _choose(totals, matrix, [like.matches for like in likes.values()], limit):
            answered = [label for label, like in likes.items() if like.matches[index]]
            scores = {name: round(float(part[index]), 4) for name, part in parts.items()}
            ranked.append(
                RankedPlace(
                    place=matrix.places[index],
                    score=round(float(totals[index]) * diversity, 4),
                    scores=scores | {"diversity": diversity},
                    reason=_reason(matrix.places[index], answered, scores),
                    answers=answered,
                    matches=bool(answered) or not likes,
                )
            )
        fallback = self._encoder.warning if likes and cosines is None else None
        return Ranking(places=ranked, warnings=[fallback] if fallback else [])

    def _matrix(self, places: tuple[Place, ...]) -> PlaceMatrix:
        # Comparing tuples is quick where they hold the same objects, as the catalog's do; hashing them is not.
        with self._lock:
            for known, matrix in self._recent:
                if len(known) == len(places) and known == places:
                    return matrix
        matrix = PlaceMatrix(places)
        with self._lock:
            self._recent.appendleft((places, matrix))
        return matrix


def _score_parts(
    matrix: PlaceMatrix, likes: list[Likeness], centre: Point, tier: Tier | None, brief: Brief
) -> dict[str, Scores]:
    preference = matrix.renown
    if likes:
        similarity = np.max([like.similarity for like in likes], axis=0)
        preference = (1 - RENOWN_SHARE) * similarity + RENOWN_SHARE * matrix.renown
    if has_children(brief):
        preference = (1 - CHILDREN_SHARE) * preference + CHILDREN_SHARE * matrix.for_children
    tiers_above = (matrix.cost - COST_LEVELS.index(tier or "high")).clip(min=0)
    return {
        "preference": preference,
        "distance": (1 - matrix.km_from(centre) / REACH_KM).clip(min=0),
        "budget": BUDGET_SCORE_BY_TIERS_ABOVE[tiers_above],
        "time": np.where(matrix.minutes <= DAY_MINUTES, 1.0, 0.5),
    }


def _allowed(matrix: PlaceMatrix, kinds: Sequence[str], dislikes: Sequence[Interest], brief: Brief) -> Mask:
    allowed = matrix.of_kind(kinds)
    if "eat" in kinds and "see" not in kinds:
        allowed |= matrix.feeds
    allowed &= np.array([not place.is_shut for place in matrix.places])
    if rules_anything_out(brief):
        allowed &= np.array([not objection(place, brief, to_eat="see" not in kinds) for place in matrix.places])
    for dislike in dislikes:
        allowed &= ~matrix.named_by(dislike)
    return allowed


def _narrowed(allowed: Mask, wanted: Mask) -> Mask:
    return allowed & wanted if (allowed & wanted).any() else allowed


def _choose(totals: Scores, matrix: PlaceMatrix, wanted: list[Mask], limit: int) -> Iterator[tuple[int, float]]:
    """Each next best place, with its diversity factor. The last slots go to interests that nothing has answered."""
    left = np.isfinite(totals)
    unanswered = [matches for matches in wanted if (matches & left).any()]
    categories: list[int] = []
    for slots in range(min(limit, int(left.sum())), 0, -1):
        factors = np.ones(len(totals))
        if len(categories) > 1 and categories[-1] == categories[-2]:
            factors[matrix.category == categories[-1]] = REPEAT_FACTOR
        eligible = left & np.any(unanswered, axis=0) if len(unanswered) >= slots else left
        index = int(np.where(eligible, totals * factors, -np.inf).argmax())
        yield index, float(factors[index])
        left[index] = False
        categories.append(matrix.category[index])
        unanswered = [matches for matches in unanswered if not matches[index]]


def _reason(place: Place, answered: list[str], scores: dict[str, float]) -> str:
    reasons = [f"matches your interest in {listed(answered)}"] if answered else []
    if place.source.startswith(OWN_FILE):
        reasons.append("on your own list")
    elif place.renown >= 0.8:
        reasons.append("one of the best-known places here")
    elif place.renown >= 0.6:
        reasons.append("well known")
    if place.cost_level == "free":
        reasons.append("free to visit")
    if not reasons and scores["distance"] >= 0.95:
        reasons.append("close to the centre")
    return ", ".join(reasons[:2]) or "among the best of the other places in reach"
