"""What each tagged value adds to a traveller's wishes."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, TypeVar

from trip_designer.discovery.state import KINDS, MOODS, Budget, Origin, Topic, Wishes
from trip_designer.embeddings import Encoder
from trip_designer.phrases.amounts import Amount, read_amount
from trip_designer.phrases.days import read_date, read_date_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.months import month_span, spans_in
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_party
from trip_designer.places.countries import countries
from trip_designer.places.destinations import destinations
from trip_designer.places.gazetteer import Gazetteer, well_known
from trip_designer.reader import frames
from trip_designer.reader.request import Request, Slot
from trip_designer.reader.words import meaning
from trip_designer.text import fold

Value = TypeVar("Value")

_LONGEST_VALUE = 10
"""Words."""
_MOST_DAYS, _MOST_TRAVELERS, _LEAST_BARE_BUDGET = 366, 100, 20
_KM_AN_HOUR_BY_LAND, _KM_AN_HOUR_BY_AIR = 60, 700
_CLOSE_IN_MEANING = 0.5
_COLD_KINDS = ("ski", "aurora")
_TABLES_OF_TOPIC = {"when": ("season", "feast"), "budget": ("style",), "area": ("reach",), "length": ("length",)}
_TABLES_OF_TOPIC |= dict.fromkeys(("kind", "extras", "climate", "avoid"), ("holiday",))


class WishValues:
    """Each slot is read by the method of its name."""

    def __init__(self, wishes: Wishes, gazetteer: Gazetteer, encoder: Encoder, today: date) -> None:
        self._before = self._wishes = wishes
        self._gazetteer, self._encoder, self._today = gazetteer, encoder, today
        self._replaces_kinds = False

    def read(self, slots: list[Slot]) -> Wishes:
        request = Request("wish", slots)
        for said in request.all("origin")[:1]:  # First, since seasons and currency signs depend on it.
            self._origin(said)
        self._when(" to ".join(filter(None, [" or ".join(request.all("day")), request.joined("endday")])))
        self._party(request.all("party"), frames.brief(Request("wish", [s for s in slots if s.name == "age"])))
        readers = {"interest": self._interest, "avoid": self._avoid, "example": self._example, "dest": self._area}
        readers |= {"len": self._length, "nights": self._length, "reach": self._reach, "pace": self._interest}
        readers |= dict.fromkeys(("budget", "cost", "style"), self._budget)
        self._replaces_kinds = request.has("instead")
        for slot in slots:
            if reader := readers.get(slot.name):
                reader(slot.text)
        return self._wishes

    def _set(self, **fields: Any) -> None:
        self._wishes = self._wishes.but(**fields)

    def _origin(self, said: str) -> None:
        for home in self._gazetteer.destinations(said)[:1]:
            origin = Origin(label=home.label, country=home.country, currency=home.currency, point=home.point)
            self._set(origin=origin, closer_than_km=None)

    def _when(self, said: str) -> None:
        months = self._months(said)
        if months and not re.search(r"(?<!\d)\d\d?(?!\d)", said):
            self._set(months=months, start_date=None)
        elif (span := _read(partial(read_date_range, today=self._today), said)) and span.first >= self._today:
            self._set(start_date=span.first, months=(span.first.month,))
            self._length(str(span.days) if span.days > 1 else "")
        elif (day := _read(partial(read_date, today=self._today), said)) and day >= self._today:
            self._set(start_date=day, months=(day.month,))
        elif months:
            self._set(months=months, start_date=None)

    def _months(self, said: str) -> tuple[int, ...]:
        """Seasons are the traveller's own, so summer is in January for someone from Sydney."""
        origin = self._wishes.origin
        shift = 6 if origin and origin.point.lat < -15 else 0
        firsts = [int(first) + shift for first, _ in terms("season", said)]
        feasts = [int(month) for months, _ in terms("feast", said) for month in months.split()]
        soon = [(self._today.month + int(ahead) - 1) % 12 + 1 for ahead, _ in terms("soon", said)]
        named = [month for _, span in spans_in(said) for month in span]
        return _joined(named or [*(m for first in firsts for m in month_span(first, first + 2)), *feasts] or soon)

    def _length(self, said: str) -> None:
        days = int(meaning("length", said) or 0) or _in_part(read_day_count, said)
        if days and days <= _MOST_DAYS:
            self._set(days=days)

    def _party(self, phrases: list[str], brief: dict[str, Any]) -> None:
        counts = (frames.heads(said) for said in (" and ".join(phrases), *reversed(phrases)) if said)
        if (travelers := next(filter(None, counts), 0)) and travelers <= _MOST_TRAVELERS:
            self._set(travelers=travelers)
        if ages := tuple(brief["child_ages"]):
            self._set(child_ages=ages)
        for kind in ("family", "romance"):
            if kind in dict(terms("holiday", " ".join(phrases))) or (ages and kind == "family"):
                self._like(kind)

    def _budget(self, said: str) -> None:
        if style := meaning("style", said):
            self._set(style=style, cheaper_than_usd=None, too_dear=())
        amount = _in_part(partial(_amount, home=self._wishes.currency), said)
        if amount and amount.value >= (1 if amount.currency else _LEAST_BARE_BUDGET):
            currency = amount.currency or (self._wishes.budget.currency if self._wishes.budget else None)
            budget = Budget(
                amount=amount.value, currency=currency, per_person=amount.per_person, per_day=amount.per_night
            )
            self._set(budget=budget, cheaper_than_usd=None, too_dear=())

    def _area(self, said: str) -> None:
        town = well_known(said)
        if not (names := area_named(said) or ((town.country,) if town else ())):
            return self._reach(said)
        if self._wishes.areas == self._before.areas:  # A new part of the world replaces the old, and its distances.
            self._set(areas=(), closer_than_km=None)
            self._set(
                **{f: None for f in ("within_km", "border") if getattr(self._wishes, f) == getattr(self._before, f)}
            )
        self._set(areas=_joined(self._wishes.areas, names), excluded=_joined(self._wishes.excluded, without=names))
        return None

    def _reach(self, said: str) -> None:
        if minutes := _in_part(read_minutes, said, having="h"):
            speed = _KM_AN_HOUR_BY_LAND if meaning("mode", said) in ("car", "train", "bus") else _KM_AN_HOUR_BY_AIR
            self._set(within_km=max(minutes * speed // 60, 1))
        elif reach := meaning("reach", said):
            self._set(**{"within_km": int(reach)} if reach.isdigit() else {"border": reach})

    def _interest(self, said: str) -> None:
        if style := meaning("style", said):
            self._set(style=style)
        if self._wishes.travelers is None and meaning("party", said) == "2":
            self._set(travelers=2)
        for kind, words in terms("holiday", said) or ([] if style else self._nearest_kind(said)):
            self._like(kind, words)

    def _like(self, kind: str, words: str | None = None) -> None:
        if kind in ("warm", "cool"):
            ruled_out = _COLD_KINDS if kind == "warm" else ()
            return self._set(climate=kind, kinds=_joined(self._wishes.kinds, without=ruled_out))
        if self._replaces_kinds and kind not in MOODS:
            self._replaces_kinds = False
            kept = tuple(old for old in self._wishes.kinds if old in ("family", "romance"))
            self._set(kinds=kept, cheaper_than_usd=None, too_dear=())
        wishes = self._wishes
        return self._set(
            kinds=_joined(wishes.kinds, [kind]),
            disliked_kinds=_joined(wishes.disliked_kinds, without=[kind]),
            climate=None if kind in _COLD_KINDS else wishes.climate,
            said_as=wishes.said_as | ({kind: words} if words else {}),
        )

    def _avoid(self, said: str) -> None:
        place, kinds = well_known(said), terms("holiday", said)
        if names := area_named(said) or ((place.name,) if place else ()):
            self._set(excluded=_joined(self._wishes.excluded, names), areas=_joined(self._wishes.areas, without=names))
        elif not kinds and (months := self._months(said)):
            self._set(months=_joined(self._wishes.months or range(1, 13), without=months))
        elif not kinds:
            self._reach(f"no {said}")
            self._budget(f"not {said}")
        for kind, words in [] if names else kinds:
            wishes = self._wishes
            if kind in ("warm", "cool"):
                self._like("cool" if kind == "warm" else "warm")
            else:  # Leaving the children at home rules out no place.
                disliked = _joined(wishes.disliked_kinds, [kind], without=["family"])
                kept = _joined(wishes.kinds, without=[kind])
                self._set(kinds=kept, disliked_kinds=disliked, said_as=wishes.said_as | {kind: words})

    def _example(self, said: str) -> None:
        """Somewhere like Bali has what Bali is best known for, and is not Bali."""
        for example in (ours for ours in destinations() if ours.location == well_known(said)):
            self._avoid(said)
            for kind in example.kinds[:3]:
                self._like(kind)

    def _nearest_kind(self, said: str) -> list[tuple[str, str]]:
        if (vectors := self._encoder.encode([said, *KINDS.values()])) is None:
            return []
        closeness = vectors[1:] @ vectors[0]
        return [(list(KINDS)[int(closeness.argmax())], said)] if closeness.max() >= _CLOSE_IN_MEANING else []


def terms(table: str, text: str) -> list[tuple[str, str]]:
    """The meanings in a text, each with its words. Two words come before one, so "hot springs" is not "hot"."""
    words, found = fold(text).split(), []
    while words:
        length = 2 if meaning(table, " ".join(words[:2]), whole=True) else 1
        if name := meaning(table, said := " ".join(words[:length]), whole=True):
            found.append((name, said))
        del words[:length]
    return found


def area_named(said: str) -> tuple[str, ...]:
    """The continents, parts of the world and countries that a name stands for."""
    name = fold(said).removeprefix("the ")
    if parts := meaning("area", name, whole=True):
        return tuple(parts.split(";"))
    if (place := well_known(said) or well_known(name)) and place.name == place.country:
        return (place.name,)
    areas = {ours.area for ours in destinations()} | {country.continent for country in countries().values()}
    return tuple(area for area in areas if fold(area) == name)


def is_bare(text: str, topic: Topic, today: date) -> bool:
    """Whether a message is a value that answers the question on `topic`, and nothing else."""
    readers: dict[str, list[Callable[[str], object]]] = {
        "when": [partial(read_date_range, today=today), partial(read_date, today=today)],
        "length": [read_day_count],
        "party": [read_party],
        "budget": [partial(_amount, home="USD")],
        "origin": [well_known],
        "area": [area_named],
        "avoid": [area_named, well_known],
    }
    if any(_read(read, text) for read in readers.get(topic, ())):
        return True
    tables = _TABLES_OF_TOPIC.get(topic, ())
    if any(meaning(table, text, whole=True) for table in tables):
        return True
    known = {word for table in tables for _, words in terms(table, text) for word in words.split()}
    known |= {word for word in fold(text).split() if topic == "when" and spans_in(word)}
    return bool(known) and all(word in known or meaning("cue", word) == "filler" for word in fold(text).split())


def _amount(said: str, home: str) -> Amount:
    """A budget by the day is read as a price by the night is."""
    return read_amount(re.sub(r"\bday\b", "night", said.replace("daily", "nightly")), home)


def _read(read: Callable[[str], Value], said: str) -> Value | None:
    with suppress(PhraseError):
        return read(said)
    return None


def _in_part(read: Callable[[str], Value], said: str, having: str = "") -> Value | None:
    """The reading of the longest run of words that has one. Of a range, such as 7-10 days, it is the upper end."""
    words = re.sub(r"\d[\d,.]*(?: ?[-–] ?| to | or )(?=\W?\d)", "", said).split()[:_LONGEST_VALUE]
    runs = (words[at : at + size] for size in range(len(words), 0, -1) for at in range(len(words) - size, -1, -1))
    return next(filter(None, (_read(read, " ".join(run)) for run in runs if having in "".join(run))), None)


def _joined(earlier: Iterable[Value], added: Iterable[Value] = (), without: Iterable[Value] = ()) -> tuple[Value, ...]:
    removed = set(without)
    return tuple(each for each in dict.fromkeys([*earlier, *added]) if each not in removed)
