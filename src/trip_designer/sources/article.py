"""What a Wikivoyage article says: where it is, what it links to and what it lists."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mwparserfromhell.nodes import Template
from mwparserfromhell.wikicode import Wikicode

from trip_designer.geo import Point
from trip_designer.sources import wikitext
from trip_designer.sources.mediawiki import Page
from trip_designer.sources.wikitext import Subsection, argument, name_of

ADVICE_SECTIONS = ("stay safe", "stay healthy", "respect")
_KINDS = ("see", "do", "eat", "sleep", "drink", "buy")
_DANGER_BOXES = ("warningbox", "cautionbox")
_LINK = re.compile(r"\[\[([^\[\]{}<>|#:\n]{1,200})(?:#[^\[\]|]*)?(?:\||\]\])")
_HAS_LISTING = re.compile(rf"\{{\{{\s*({'|'.join(_KINDS)}|listing|marker)\s*\|", re.IGNORECASE)
_GEO = re.compile(r"\{\{\s*geo\s*\|([^|{}]*)\|([^|{}]*)", re.IGNORECASE)
_PARENT = re.compile(r"\{\{\s*is(?:PartOf|In)\s*\|([^|\[\]{}<>#\n]{1,200})", re.IGNORECASE)
_DISAMBIGUATION = re.compile(r"\{\{\s*(?:disamb|disambig|disambiguation)\s*[|}]", re.IGNORECASE)
_STATUS = re.compile(r"\{\{\s*(?:outline|usable|guide|star|extra) ?(region|country|continent)", re.IGNORECASE)
_DESTINATION_SECTIONS = re.compile(r"cities|towns|villages|destinations|islands", re.IGNORECASE)


@dataclass(frozen=True)
class Listing:
    kind: str
    name: str
    alt: str
    point: Point | None
    wikidata: str | None
    hours: str
    price: str
    description: str
    heading: str
    page: Page

    @property
    def is_sight(self) -> bool:
        return self.kind in ("see", "do")


@dataclass(frozen=True, eq=False)
class Article:
    page: Page

    @property
    def title(self) -> str:
        return self.page.title

    @cached_property
    def subsections(self) -> list[Subsection]:
        return list(wikitext.subsections(self.page.wikitext))

    @cached_property
    def point(self) -> Point | None:
        geo = _GEO.search(self._text)
        return _point(geo[1], geo[2]) if geo else None

    @property
    def parent(self) -> str | None:
        """The last one named, as on the wiki itself."""
        return next((_title(name) for name in reversed(_PARENT.findall(self._text)) if _title(name)), None)

    @property
    def is_disambiguation(self) -> bool:
        return self.page.disambiguation or bool(_DISAMBIGUATION.search(self._text))

    @property
    def scale(self) -> str:
        """`continent`, `country`, `region` or `town`."""
        status = _STATUS.search(self._text)
        return status[1].lower() if status else "town"

    @property
    def links(self) -> list[str]:
        return _links(self._text)

    @property
    def districts(self) -> list[str]:
        """Its subpages, and what its map of districts names: New York City's are plain titles such as Manhattan."""
        section = "\n".join(
            part.wikitext for part in self.subsections if part.section.lower() in ("districts", "boroughs")
        )
        subpages = [link for link in self.links if link.startswith(f"{self.title}/")]
        return list(dict.fromkeys([*_mapped(section), *subpages]))

    @property
    def regions(self) -> list[str]:
        """The parts in a region's `{{Regionlist}}`. A country's list no sights themselves."""
        return _mapped(self._text) if self.scale == "region" else []

    @property
    def danger_boxes(self) -> list[str]:
        """Those outside the sections of advice, which are read whole."""
        parts = (part.wikitext for part in self.subsections if part.section.lower() not in ADVICE_SECTIONS)
        boxed = (wikitext.parse(part) for part in parts if any(name in part.lower() for name in _DANGER_BOXES))
        boxes = (box for code in boxed for box in code.ifilter_templates() if name_of(box) in _DANGER_BOXES)
        return [text for box in boxes if (text := argument(box, "1"))]

    @property
    def towns(self) -> list[str]:
        """The first link of each item in its lists of cities and other destinations."""
        lists = [part.wikitext for part in self.subsections if _DESTINATION_SECTIONS.search(part.section)]
        items = re.findall(r"^\*.*", "\n".join(lists), re.MULTILINE)
        return list(dict.fromkeys(link for item in items for link in _links(item)[:1]))

    @cached_property
    def listings(self) -> list[Listing]:
        return [listing for subsection in self.subsections for listing in self._listings_in(subsection)]

    @cached_property
    def _text(self) -> str:
        return "\n".join(subsection.wikitext for subsection in self.subsections)

    def _listings_in(self, subsection: Subsection) -> Iterator[Listing]:
        if not _HAS_LISTING.search(subsection.wikitext):
            return
        code = wikitext.parse(subsection.wikitext)
        following = _text_after_listings(code)
        for template in code.ifilter_templates():
            kind = _kind(template, subsection.section)
            if kind and (name := argument(template, "name") or argument(template, "alt")):
                item = re.fullmatch(r"Q[1-9]\d{0,11}", argument(template, "wikidata").upper())
                rest_of_line = "".join(following.get(id(template), [])).partition("\n")[0]
                yield Listing(
                    kind=kind,
                    name=name,
                    alt=argument(template, "alt"),
                    point=_point(argument(template, "lat"), argument(template, "long")),
                    wikidata=item[0] if item else None,
                    hours=argument(template, "hours"),
                    price=argument(template, "price"),
                    description=argument(template, "content") or wikitext.line(wikitext.parse(rest_of_line)),
                    heading=subsection.subheading,
                    page=self.page,
                )


def _text_after_listings(code: Wikicode) -> dict[int, list[str]]:
    """A marker has no description of its own: the text up to the next listing serves."""
    following: dict[int, list[str]] = {}
    current: list[str] = []
    for node in code.nodes:
        if isinstance(node, Template) and name_of(node) in wikitext.LISTING_TEMPLATES:
            current = following[id(node)] = []
        else:
            current.append(str(node))
    return following


def _kind(template: Template, section: str) -> str | None:
    kind = name_of(template)
    if kind in ("listing", "marker"):
        kind = argument(template, "type").lower()
        if kind not in (*_KINDS, "go", "city"):
            kind = section.lower().partition(" ")[0]
    return kind if kind in _KINDS else None


def _point(lat: str, lon: str) -> Point | None:
    try:
        point = Point(float(lat.replace("−", "-")), float(lon.replace("−", "-")))
    except ValueError:
        return None
    return point if abs(point.lat) <= 90 and abs(point.lon) <= 180 and any(point) else None


def _title(text: str) -> str:
    return " ".join(text.replace("_", " ").split())


def _mapped(text: str) -> list[str]:
    return _links("\n".join(re.findall(r"region\d+name *=(.*)", text)))


def _links(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_title, _LINK.findall(text)))))
