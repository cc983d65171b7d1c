"""The places that a message names, and what it wants of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from trip_designer.discovery.vocabulary import NEGATION, any_of, areas
from trip_designer.places.gazetteer import well_known
from trip_designer.places.location import Location
from trip_designer.places.names import key

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_LONGEST_NAME = 4
_ALSO_WORDS = frozenset({"us", "la", "nice", "split", "bled", "states", "reunion", "highlands", "jersey", "chad"})
_CLAUSE_END = re.compile(
    r"[.;!?\n]|(?<!anywhere )(?<!anything )\bbut\b|\b(?:just|prefer|maybe|more|somewhere|please)\b"
    r"|(?:,| and) (?=(?:i|we|with|want|love|like)\b)|,(?= ?(?-i:[a-z]))(?![^,.]*(?:,| n?or ))",
    re.IGNORECASE,
)
_BEFORE_ORIGIN = (
    r"(?<!\baway )(?<!apart )from|(?:flight|drive|hours?) of"
    r"|(?:live|living|based|am|i'm|we're|are|starting) in|out of|near|clos(?:e|er) to|home is"
)
ORIGIN = re.compile(rf"\b(?:{_BEFORE_ORIGIN}) (?=(?P<place>[^\W\d][^\d;!?\n]*))", re.IGNORECASE)
_ENDS_BEFORE_ORIGIN = any_of(rf"(?:{_BEFORE_ORIGIN})(?: the)?$")
_ENDS_BEFORE_EXAMPLE = any_of(r"(?<!d )(?<!i )(?<!we )(?:like|similar to)$")


@dataclass(frozen=True)
class Mention:
    names: tuple[str, ...]
    place: Location | None
    """`None` for a part of the world."""
    unwanted: bool
    is_example: bool
    """`somewhere like Bali`."""

    @property
    def is_wanted(self) -> bool:
        return not (self.unwanted or self.is_example)

    @property
    def is_area(self) -> bool:
        return self.place is None or self.place.kind == "country"


def is_negated(text: str, position: int) -> bool:
    """Whether a word such as `not` comes earlier in the same clause."""
    start = max((end.end() for end in _CLAUSE_END.finditer(text) if end.end() <= position), default=0)
    return any(negation.end() <= position for negation in NEGATION.finditer(text, start))


def mentions(text: str) -> Iterator[Mention]:
    """Our destinations, countries and parts of the world, other than where the traveller starts from."""
    words = list(_WORD.finditer(text))
    start = 0
    while start < len(words):
        for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
            if mention := _mention(text, words[start].start(), words[end - 1].end()):
                if not _ENDS_BEFORE_ORIGIN.search(text[: words[start].start()].rstrip()):
                    yield mention
                start = end - 1
                break
        start += 1


def _mention(text: str, start: int, end: int) -> Mention | None:
    name, before = text[start:end], text[:start].rstrip()
    if name.lower().startswith(("and ", "the ")) or name.lower().endswith(" and"):
        return None
    if key(name) in _ALSO_WORDS and key(text) != key(name) and not (before and name[0].isupper()):
        return None
    place = well_known(name)
    if names := (place.name,) if place else areas().get(key(name)):
        return Mention(names, place, is_negated(text, start), bool(_ENDS_BEFORE_EXAMPLE.search(before)))
    return None
