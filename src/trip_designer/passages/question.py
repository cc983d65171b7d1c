"""What a traveller's question names: a place, a passport, a visa."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from trip_designer.geo import Point
from trip_designer.phrases.months import MONTH
from trip_designer.places.countries import Country
from trip_designer.places.gazetteer import Gazetteer, well_known
from trip_designer.places.location import Location
from trip_designer.places.nationalities import country_of_passport
from trip_designer.resources import any_of
from trip_designer.text import fold

_LONGEST_NAME = 4
_MOST_WORDS = 200
_BEFORE_A_PLACE = {"in", "into", "to", "at", "for", "around", "near", "about", "visit", "visiting", "enter", "entering"}
_NEVER_A_PLACE = re.compile(f"{MONTH}|{any_of('questions.never_a_place')}")
_ALSO_WORDS = re.compile(any_of("questions.also_words"))
"""Well-known places, which count only with a capital, after `in`, or as in `is nice safe`."""
_VISA = re.compile(rf"\b(?:{any_of('questions.visa')})\b")
_PAYING = re.compile(r"\b(?:accepts?|pay (?:by|with)) visa\b")
_HOLDER = re.compile(any_of("questions.passport_holder"))
_BEFORE_A_NATIONALITY = re.compile(
    r"(?:^| )(?:im|am|are|were|(?:wife|husband|partner|he|she) is|shes|hes|as|do|does)"
    r"(?: an?| both| all)?$"
)
_BEFORE_A_HOMELAND = re.compile(r"(?:^| )(?:from|(?:citizen|national)s? of)(?: the)?$")


class _Phrase(NamedTuple):
    said: str
    before: str
    """All the words before it, folded."""
    after: str
    """The next word, folded."""


def asks_about_visas(question: str) -> bool:
    return bool(_VISA.search(fold(question))) and not _PAYING.search(fold(question))


def passport_in(question: str) -> Country | None:
    """`my Irish passport`, `do Indians need…`, `I'm from Brazil`; the clearest of them."""
    found = [(rank, country) for phrase in _phrases(question) for rank, country in _as_passport(phrase)]
    return min(found, key=lambda ranked: ranked[0])[1] if found else None


def place_asked_about(question: str, hint: str | None, near: Point | None, gazetteer: Gazetteer) -> str | None:
    """The name of the place that a question is about. A caller's `hint` stands unless the question shows it wrong."""
    phrases = list(_phrases(question))
    if hint and not _is_misread(hint, phrases):
        return hint
    named = [(phrase, place) for phrase in phrases if (place := _as_place(phrase, near, gazetteer))]
    # "I live in London; is Cairo safe?"
    named = [(phrase, place) for phrase, place in named if not re.search(r"\b(?:live|living|based) in$", phrase.before)]
    return named[0][1].label if named else None


def _is_misread(hint: str, phrases: list[_Phrase]) -> bool:
    uses = [phrase for phrase in phrases if fold(phrase.said) == fold(hint)]
    return bool(_NEVER_A_PLACE.fullmatch(fold(hint))) or (bool(uses) and not any(map(_may_be_a_place, uses)))


def _may_be_a_place(phrase: _Phrase) -> bool:
    name, previous = fold(phrase.said), phrase.before.removesuffix(" the").rpartition(" ")[2]
    if _NEVER_A_PLACE.fullmatch(name) or any(_as_passport(phrase)):
        return False
    has_capital = phrase.said[0].isupper() and bool(phrase.before)
    stands_alone = previous in ("is", "") and phrase.after in ("safe", "dangerous", "weather", "")
    if _ALSO_WORDS.fullmatch(name):
        if phrase.before.endswith(" the"):
            return has_capital or previous in _BEFORE_A_PLACE
        return has_capital or stands_alone or previous == "in"
    return has_capital or stands_alone or previous in _BEFORE_A_PLACE or well_known(name) is not None


def _as_place(phrase: _Phrase, near: Point | None, gazetteer: Gazetteer) -> Location | None:
    """A lesser town must be written as a name is, where a place would stand, and be in little doubt."""
    if phrase.said.startswith("the ") or not _may_be_a_place(phrase):
        return None
    if known := well_known(phrase.said):
        return known
    previous = phrase.before.rpartition(" ")[2]
    if not (phrase.said[0].isupper() and previous in (*_BEFORE_A_PLACE, "is")):
        return None
    place = gazetteer.locate(phrase.said, near)
    return place if place and place.kind != "airport" and fold(place.name) == fold(phrase.said) else None


def _as_passport(phrase: _Phrase) -> Iterator[tuple[int, Country]]:
    """With how clearly it is one: 0 is clearest."""
    name = re.sub("^brit(?:on)?s?$", "british", fold(phrase.said))
    if len(name) <= 2 and name not in ("uk", "us", "nz"):  # "My passport" is not Malaysia's.
        return
    country = country_of_passport(name) or (country_of_passport(name[:-1]) if name.endswith("s") else None)
    if country is None:
        return
    if _HOLDER.fullmatch(phrase.after):
        yield 0, country
    elif not well_known(name) and (name.endswith("ans") or _BEFORE_A_NATIONALITY.search(phrase.before)):
        yield 1, country
    elif _BEFORE_A_HOMELAND.search(phrase.before):
        yield 2, country


def _phrases(question: str) -> Iterator[_Phrase]:
    """Every run of up to four words, from the left, the longest first."""
    words = re.findall(r"[^\W_]+(?:['’.][^\W_]+)*", question)[:_MOST_WORDS]
    folded = [fold(word).replace(" ", "") for word in words]
    for first in range(len(words)):
        for end in range(min(first + _LONGEST_NAME, len(words)), first, -1):
            said = re.sub(r"['’]s$|\.", "", " ".join(words[first:end]))
            yield _Phrase(said, " ".join(folded[:first]), "".join(folded[end : end + 1]))
