"""The places that a ticket names, paired into the ends of journeys."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from trip_designer.exchange.confirmations.document import ASIDE, Document, Found, in_use
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.confirmations.vocabulary import pattern
from trip_designer.geo import distance_km
from trip_designer.text import fold
from trip_designer.trip.segment import Area

_WORD = r"(?:[^\W\da-zß-ÿ]|[a-z]{1,2}['’][A-Z])[\w'’./-]*"
_PARTICLE = rf"(?:{pattern('particle').pattern}|(?!by|or|vs)[a-z]{{2}})"
_ASIDE = r",? ?\([^()]{1,40}\)"
_NAME = re.compile(
    rf"(?<![\w'’-]){_WORD}(?:(?:{_ASIDE},|,| {_PARTICLE})? {_WORD}){{0,9}}(?:{_ASIDE}){{0,2}}|\([A-Z]{{3}}\)"
)
_ARROW = re.compile("→|->| > | to (?=[A-Z])")
_SIDE = re.compile(r"(?i)\b(?:(?P<from>from|leav\w+|depart\w*|dep|lv)|to|arr?|arriv\w+(?: at| in)?|land\w* (?:at|in))$")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_STARTS, _ENDS = {"from", "depart", "pick_up"}, {"to", "arrive", "drop_off"}
_PLACES = _STARTS | _ENDS | {"stop"}
_NAMES_NO_PLACE = ASIDE | {"other", "reference", "order", "company", "address", "total", "price", "part_price"}
_MOST_LINES_FROM_A_TIME = 12
_MOST_TIMES = 300
_NAMESAKE_KM = 1_000


@dataclass(frozen=True)
class Terminus:
    text: str
    area: Area | None
    side: str | None
    """`from` or `to`, where a label or a preposition says."""
    is_labelled: bool

    @property
    def code(self) -> str | None:
        found = re.search(r"\(([A-Z]{3})\)|^([A-Z]{3})$", self.text)
        return (found[1] or found[2]) if found else None

    @property
    def short_name(self) -> str:
        if self.area and self.code == self.text.strip("()"):
            return f"{self.area.name.partition(',')[0]} ({self.code})"
        return re.split(r",| ?\(", self.text)[0] or self.text

    def in_town(self, town: "Terminus") -> "Terminus":
        """`Bus Interchange` says little without the town that the leg's heading names."""
        is_located = self.area and (not town.area or distance_km(self.area.point, town.area.point) < _NAMESAKE_KM)
        if is_located or set(fold(self.text).split()) & set(fold(town.text).split()):
            return self
        return replace(self, text=f"{town.text}, {self.text}", area=town.area)


@dataclass(frozen=True)
class Route:
    origin: Found[Terminus]
    destination: Found[Terminus]

    @property
    def line(self) -> int | None:
        """If both ends are on one."""
        return self.origin.field.line if self.origin.field.line == self.destination.field.line else None

    @property
    def goes_nowhere(self) -> bool:
        """As from `Hobart` to `Hobart Airport`, which only a flight cannot do."""
        one, other = (set(fold(end.value.text).split()) - {"airport"} for end in (self.origin, self.destination))
        return one == other

    @property
    def oddness(self) -> float:
        """In lines: how much farther from a journey's times a likelier route may stand and still be preferred."""
        ends = (self.origin, self.destination)
        unknown = sum(not (end.value.area or end.value.is_labelled) for end in ends)
        backwards = (self.origin.value.side == "to") + (self.destination.value.side == "from")
        in_passing = self.origin.field.role == "service"
        sure = sum(
            end.value.is_labelled or end.value.side == side for end, side in zip(ends, ("from", "to"), strict=True)
        )
        is_cryptic = any(end.value.code == end.value.text and not end.value.area for end in ends)
        return 3 * unknown + 5 * is_cryptic + 4 * backwards + 2 * in_passing - sure


def routes_in(document: Document, *, by_air: bool) -> list[Route]:
    """Two places in one field or line are a route; so are neighbours among the places that stand alone."""
    locate = document.around.towns.of_airport if by_air else document.around.towns.of_station
    near = {
        found.field.line + step for found in document.times[:_MOST_TIMES] for step in range(-_MOST_LINES_FROM_A_TIME, 9)
    }
    places = [
        place
        for field in document.fields
        if (field.line in near or field.role in _PLACES | {"route"}) and field.role not in _NAMES_NO_PLACE
        for place in _places(field, document, locate, by_air=by_air)
    ]
    places = [replace(found, value=_fullest(found, places[max(0, at - 3) : at + 3])) for at, found in enumerate(places)]
    routes = list(_level_with_times(places, document))
    for together in (lambda found: id(found.field), lambda found: found.field.line, lambda _: 0):
        alone = []
        for _, run in groupby(places, key=together):
            pairs = list(_pairs(group := list(run)))
            routes += pairs
            alone += [] if pairs else group
        places = alone
    routes = [route for route in routes if not (by_air and route.goes_nowhere)]
    return sorted(dict.fromkeys(routes), key=lambda route: route.origin.at)


def _level_with_times(places: list[Found[Terminus]], document: Document) -> Iterator[Route]:
    """In a timeline each place stands on the line of its time, whatever comes between the two."""
    lines = {found.field.line for found in in_use(document.times)}
    rows = [list(row) for line, row in groupby(places, key=lambda found: found.field.line) if line in lines]
    for (first, *more), (second, *others) in pairwise(rows):
        if not (more or others or _is_same(first.value, second.value)):
            yield Route(first, second)


def _pairs(places: list[Found[Terminus]]) -> Iterator[Route]:
    likely = [found for found in places if found.value.area or found.value.is_labelled or found.value.side]
    for first, second in pairwise(likely if len(likely) > 1 else places):
        if not _is_same(first.value, second.value):
            is_inverted = first.field is second.field and (first.value.side, second.value.side) == ("to", "from")
            yield Route(second, first) if is_inverted and len(likely) == 2 else Route(first, second)


def _is_same(one: Terminus, other: Terminus) -> bool:
    if one.is_labelled and other.is_labelled and one.side != other.side:
        return one.text == other.text
    return one.text == other.text or (one.area is not None and one.area == other.area)


def _fullest(found: Found[Terminus], neighbours: list[Found[Terminus]]) -> Terminus:
    """`LHR` on one line and `London Heathrow` on the next are one place."""
    place = found.value
    for other in sorted(neighbours, key=lambda other: abs(other.at - found.at)):
        if abs(other.at - found.at) < 3 and place.area and other.value.area == place.area:
            if place.code == place.text and not other.value.code:
                return replace(place, text=f"{other.value.text} ({place.code})")
            if other.value.code and not place.code:
                return replace(place, text=f"{place.text} ({other.value.code})")
    return place


def _places(
    field: Field, document: Document, locate: Callable[[str], Area | None], *, by_air: bool
) -> Iterator[Found[Terminus]]:
    rest, names = document.rest[field], _names(field, document, locate, by_air=by_air)
    is_joined = bool(_ARROW.search(rest) or re.search("[–>]| - ", rest))
    stands_by_a_time = MASK in rest and len(rest.replace(MASK, "").split()) <= 8
    is_a_route = field.role == "route" or (bool(_ARROW.search(rest)) and not document.is_a_sentence(field))
    are_both_ends = len(names) == 2 and ((is_a_route and not by_air) or (stands_by_a_time and is_joined))
    is_labelled = field.role in _PLACES
    named_sides: set[str | None] = set()
    for name in names:
        side = _side(field, rest[: name.start()])
        # There is a town called Grand, but not in `Grand total`.
        is_a_word = not (by_air or side) and " " not in name[0] and pattern("phrase_goes_on").match(rest, name.end())
        for offset, written in _apart(name[0].strip(" ,/-").removesuffix("."), locate, by_air=by_air):
            area, start = None if is_a_word else locate(written), name.start() + offset
            is_more_of_a_name = field.role in _PLACES and side in named_sides and not (area and by_air)
            is_more_of_a_name |= field.role in _PLACES and name[0] == f"{names[0][0]} Airport"
            is_likely = not by_air and (are_both_ends or stands_by_a_time or is_joined or side)
            if len(written) > 2 and (area or is_labelled or is_likely) and not is_more_of_a_name:
                yield Found(
                    Terminus(written, area, side, is_labelled or are_both_ends), field, start, start + len(written)
                )
                is_labelled = False
                named_sides |= {side} if area and not _ARROW.search(rest) else set()


def _names(
    field: Field, document: Document, locate: Callable[[str], Area | None], *, by_air: bool
) -> list[re.Match[str]]:
    """The runs of capitalised words that may be places."""
    rest = document.rest[field]
    if not (field.role or field.heading or MASK in rest) and pattern("street").search(rest):
        return []
    text = pattern("train_number").sub(_masked, pattern("not_a_place").sub(_masked, rest))
    text = re.sub(r"\b\w*\d[\w-]*" if by_air else r"\b(?:[A-Z]{2,3} (?=\d))?\w*\d[\w-]*", _masked, text)
    if by_air:
        joint = "[-/]?" if MASK in rest and "(" not in rest else "[-/]"
        text = re.sub(rf"\b([A-Z]{{3}}){joint}([A-Z]{{3}})\b", lambda two: _split_codes(two, locate), text)
    names = [name for name in _NAME.finditer(text) if len(name[0]) > 2]
    if len(names) == 1 and sum(found.field is field for found in document.times) > 1:
        names = list(_NAME.finditer(_cut_between_towns(text, names[0], document)))
    # A station's code names no place on its own.
    return [name for name in names if len(name[0]) > 2 and (by_air or not name[0].startswith("("))]


def _side(field: Field, before: str) -> str | None:
    if word := _SIDE.search(before.rstrip(f" :.{MASK}")):
        return "from" if word["from"] else "to"
    role = field.role or field.heading
    return "from" if role in _STARTS else "to" if role in _ENDS else None


def _cut_between_towns(text: str, name: re.Match[str], document: Document) -> str:
    """A table that has lost its columns runs the two ends together: `EDINBURGH ZURICH 08:10 11:25`."""
    for space in reversed(list(re.finditer(" ", name[0]))):
        towns = {
            document.around.towns.named(half.title()) for half in (name[0][: space.start()], name[0][space.end() :])
        }
        if len(towns - {None}) == 2:
            return f"{text[: name.start() + space.start()]}{MASK}{text[name.start() + space.end() :]}"
    return text


def _masked(found: re.Match[str]) -> str:
    return MASK * len(found[0])


def _split_codes(two: re.Match[str], locate: Callable[[str], Area | None]) -> str:
    """`LHRLIS` is two airports, and `LONDON` is not."""
    is_one_name = len(two[0]) == 6 and locate(two[0].title())
    return f"{two[1]} {two[2]}" if not is_one_name and locate(two[1]) and locate(two[2]) else two[0]


def _apart(name: str, locate: Callable[[str], Area | None], *, by_air: bool) -> list[tuple[int, str]]:
    """Two codes, a code and its name, or two towns with a hyphen between them."""
    has_its_code = name[-4:-3] == " " and locate(name[:-4]) == locate(name[-3:])
    may_hold_codes = not name.isupper() or len(name) == len("LHR LIS") or has_its_code
    codes = list(_CODE.finditer(name)) if by_air and may_hold_codes else []
    if len(codes) == 2 and all(locate(code[0]) for code in codes):
        return [(code.start(), code[0]) for code in codes]
    if len(codes) == 1 and "(" not in name and name != codes[0][0] and locate(codes[0][0]):
        return [(0, f"{_CODE.sub('', name).strip(' ,-')} ({codes[0][0]})")]
    if (dash := re.fullmatch(r"([^-(]+(?:\(\w+\))?)-([^-]+)", name)) and len(
        {locate(dash[1]), locate(dash[2])} - {None}
    ) == 2:
        is_one = by_air and (locate(name) == locate(dash[2]) or "," in dash[2])
        return [(0, name)] if is_one else [(0, dash[1]), (dash.start(2), dash[2])]
    return [(0, name)]
