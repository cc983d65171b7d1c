"""Turns a GOV.UK page into the passages that bear on one destination."""

import re
from collections.abc import Iterator
from functools import lru_cache

from trip_designer.passages.passage import Passage, quotable
from trip_designer.passages.search import CandidatePassage
from trip_designer.places.location import Location
from trip_designer.sources.govuk import LICENCE, CountryPage
from trip_designer.sources.html_blocks import Block, blocks
from trip_designer.text import fold

_REGIONAL = re.compile("regional risks|areas where", re.IGNORECASE)
_HOUSEKEEPING_HEADING = re.compile(
    "before you travel|about fcdo|advice updates|contacting fcdo|support from fcdo|refunds and|british companies",
    re.IGNORECASE,
)
_ONLY_A_LINK = re.compile(r"(read|see|find out|this guide also)\b(?!.*[.:] \w)", re.IGNORECASE)


def official_candidates(page: CountryPage, location: Location, question: str) -> Iterator[CandidatePassage]:
    """A warning about one region is kept only where the destination or the question names it."""
    for part in page.details.parts:
        for headings, text in _advice_in(part.body):
            local = location.kind != "country" and _names(" ".join((*headings, text)), location.name)
            regional = _REGIONAL.search(" ".join((part.title, *headings)))
            asked_about = any(_names(question, heading) for heading in headings)
            if regional and not (local or asked_about or location.kind == "country"):
                continue
            passage = Passage(
                text=text,
                source=f"GOV.UK travel advice for {page.details.country.name}",
                url=f"{page.url}/{part.slug}",
                date=page.date,
                licence=LICENCE,
                heading=": ".join(headings[-2:]) or part.title,
                kind="official",
            )
            yield CandidatePassage(passage, local)


@lru_cache(maxsize=256)
def _advice_in(html: str) -> list[Block]:
    advice = (
        block
        for block in blocks(html)
        if not _HOUSEKEEPING_HEADING.search(" ".join(block.headings)) and not _ONLY_A_LINK.match(block.text)
    )
    return list(quotable(advice))


def _names(text: str, name: str) -> bool:
    return f" {fold(name)} " in f" {fold(text)} "
