"""A quotable piece of advice, and how longer text is cut into such pieces."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal

from pydantic import BaseModel, ConfigDict

from trip_designer.places.starter import OUR_LICENCE, WRITTEN
from trip_designer.sources.html_blocks import Block

PassageKind = Literal["official", "own", "guide", "note"]
"""In order of authority."""

LONGEST = 700
_SHORT = 160
_WRITTEN = WRITTEN.isoformat()


class Passage(BaseModel):
    model_config = ConfigDict(frozen=True)

    text: str
    source: str
    url: str | None
    date: str | None
    licence: str
    heading: str
    kind: PassageKind


class Advice(BaseModel):
    passages: list[Passage]
    alert: str | None = None
    emergency: str | None = None
    warnings: list[str] = []


def our_passage(heading: str, text: str, source: str, url: str | None = None, date: str | None = _WRITTEN) -> Passage:
    """One that is made from the product's own tables."""
    return Passage(
        text=text,
        source=f"Trip Designer's {source}",
        url=url,
        date=date,
        licence=OUR_LICENCE,
        heading=heading,
        kind="note",
    )


def quotable(blocks: Iterable[Block]) -> Iterator[Block]:
    """Paragraphs of a length to quote: short neighbours are joined, long ones cut between sentences."""
    for headings, section in groupby(blocks, key=lambda block: block.headings):
        pieces = [piece for block in section for piece in _joined(sentences(block.text), until=LONGEST)]
        yield from (Block(headings, text) for text in _joined(pieces, until=_SHORT))


def sentences(text: str) -> list[str]:
    return [line for part in re.split(r"(?<=[.!?;])(?<!\bSt\.)\s+", text) for line in textwrap.wrap(part, LONGEST)]


def _joined(pieces: Iterable[str], until: int) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        if joined and min(len(joined[-1]), len(piece)) < until and len(joined[-1]) + len(piece) < LONGEST:
            joined[-1] += f" {piece}" if joined[-1].endswith(tuple(".!?;:")) else f"; {piece}"
        else:
            joined.append(piece)
    return joined
