"""Which kind of booking a text holds. Its words count, and so does how well it reads as each kind."""

import re
from collections import Counter
from itertools import pairwise
from typing import Any, NamedTuple

from trip_designer.exchange.confirmations.bookings import hire_in, outing_in, stay_in, transfer_in
from trip_designer.exchange.confirmations.document import Document, Found, in_use
from trip_designer.exchange.confirmations.journeys import MODES, journeys_in
from trip_designer.exchange.confirmations.leftovers import leftovers
from trip_designer.exchange.confirmations.names import NAME_IS_A_GUESS
from trip_designer.exchange.confirmations.vocabulary import pattern, section_opened_by, signs_in
from trip_designer.exchange.items import Item

_RIVALS = (("flight",), ("train", "bus", "ferry"), ("stay",), ("car",), ("taxi",), ("outing", "table"))
"""The kinds in one group are read alike, so their words alone choose among them."""
_MENTIONS = {"taxi": ("flight", "stay"), "car": ("flight",)}
"""The other kinds that a booking speaks of as a matter of course."""
_WELL_FORMED = 6
"""What the right labels or two known towns count for, beside a telling word's 3."""
_OPENING = 160
"""In characters. What the subject and the first lines call a booking counts double."""
_FIELDS_THAT_TELL = 300


class Reading(NamedTuple):
    kind: str
    items: list[Item]
    unused: list[str]
    rivals: int = 0
    """How many other kinds the text speaks of plainly, as it does when it holds several bookings."""

    @property
    def faults(self) -> float:
        doubts = {guess for item in self.items for guess in item.guesses}
        return len(doubts) + min(len(self.unused), 6) - 0.8 * (NAME_IS_A_GUESS in doubts)


def best_reading(document: Document, whole: Document | None = None) -> Reading | None:
    """For a part of a text, the words of the `whole` count a little too."""
    own = _scores(document)
    scores = own + Counter({kind: min(score // 3, 5) for kind, score in (_scores(whole) if whole else {}).items()})
    spoken_of = [group for group in _RIVALS if max(own[kind] for kind in group) > _WELL_FORMED]
    best: tuple[float, Reading] | None = None
    for kind in sorted((max(group, key=scores.__getitem__) for group in _RIVALS), key=lambda kind: -scores[kind]):
        at_most = scores[kind] + (kind in MODES) * _WELL_FORMED
        if at_most > (max(best[0], 0) if best else 0) and (items := _items(kind, document)):
            reading = Reading(kind, items, leftovers(items, document, is_a_part=whole is not None))
            score = scores[kind] + _form(reading, document) * (scores[kind] > 0) - 2.5 * min(reading.faults, 4)
            best = (score, reading) if best is None or score > best[0] else best
    if best is None:
        return None
    kind, items, unused, _ = best[1]
    is_in_passing = whole and all(document.is_a_sentence(found.field) for found in in_use(document.dates))
    is_named = scores[kind] >= (3 if whole else 1) and not (is_in_passing and own[kind] < 3)
    strongest = max(score for other, score in scores.items() if other not in _MENTIONS.get(kind, ()))
    is_plain = is_named and scores[kind] >= strongest - (0 if items[0].all_day else _WELL_FORMED)
    if kind in _RIVALS[1] and _words(whole or document)[kind] < 2:
        is_plain = False  # It is a journey, but nothing says by what.
    doubt = None if is_plain else "The text does not say plainly what was booked."
    return Reading(kind, [item.guessing(doubt) for item in items], unused, sum(kind not in g for g in spoken_of))


def _items(kind: str, document: Document) -> list[Item]:
    if kind in MODES:
        return journeys_in(document, MODES[kind])
    if kind in ("table", "outing"):
        return outing_in(document, is_a_table=kind == "table")
    return {"stay": stay_in, "car": hire_in, "taxi": transfer_in}[kind](document)


def _form(reading: Reading, document: Document) -> int:
    """Any two times make a journey of sorts, but a true one has an arrival in another town."""
    if reading.kind not in MODES:
        return 0
    first = reading.items[0]
    towns = {*document.around.towns.of(first)} - {None}
    is_unnumbered = reading.kind == "flight" and not (re.search(r"\d", first.name) and first.origin)
    return (
        (_WELL_FORMED if first.end else 2) * (len(towns) == 2)
        - (first.end is None) * (4 if reading.kind == "flight" else 2)
        - 4 * is_unnumbered
    )


def _words(document: Document) -> Counter[str]:
    weights: dict[tuple[str, str], int] = {}
    passed = 0
    for field in document.fields[:_FIELDS_THAT_TELL]:
        for kind, weight, sign in signs_in(field.whole) if field.role != "advert" else ():
            is_small_print = passed > 3 * _OPENING and document.is_a_sentence(field)
            counted = 2 * weight if passed < _OPENING else min(weight, 1) if is_small_print else weight
            weights[kind, sign] = max(counted, weights.get((kind, sign), 0))
        passed += len(field.whole)
    scores = Counter({"outing": 1})
    for (kind, _), weight in weights.items():
        scores[kind] += weight
    return scores


def _scores(document: Document) -> Counter[str]:
    """What its words count for, with its heading and its labels."""
    scores = _words(document)
    if heading := section_opened_by(document.fields[0].label or document.fields[0].text):
        scores[heading] += _WELL_FORMED
    headline = "\n".join(field.whole for field in document.fields[:3])
    for kind in {section_opened_by(found["what"]) for found in pattern("what_is_booked").finditer(headline)}:
        scores.update({kind: _WELL_FORMED // 2} if kind else {})
    values: list[Found[Any]] = [*document.dates, *document.times]
    roles = {role for found in values for role in (found.role, found.field.heading)}
    roles |= {field.role for field in document.labelled("pick_up", "drop_off")}
    arrivals, departures = ([f.value for f in document.dates if f.role == role] for role in ("arrive", "depart"))
    arrives_first = bool(arrivals and departures) and "pick_up" not in roles and max(arrivals) < min(departures)
    scores["stay"] += _WELL_FORMED * ("check_out" in roles or arrives_first)
    scores["stay"] += any(
        one.field is other.field and one.value < other.value for one, other in pairwise(in_use(document.dates))
    )
    scores["car"] += _WELL_FORMED // 2 * ("pick_up" in roles and bool(roles & {"drop_off", "return"}))
    scores["taxi"] += _WELL_FORMED // 2 * ("pick_up" in roles and bool(document.labelled("to", "drop_off")))
    scores["flight"] -= _WELL_FORMED * any(found.has_role(["pick_up"]) for found in document.times)
    if ({"depart", "arrive"} <= roles or len(document.labelled("from", "to")) > 1) and not arrives_first:
        scores[max(["train", *MODES, "taxi"], key=scores.__getitem__)] += _WELL_FORMED // 2
    return scores
