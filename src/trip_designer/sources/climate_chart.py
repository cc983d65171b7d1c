"""The monthly normals in a Wikivoyage article's climate chart."""

import re
from typing import NamedTuple

from trip_designer.phrases.day_words import MONTHS
from trip_designer.sources import wikitext
from trip_designer.sources.article import Article
from trip_designer.sources.wikitext import argument, name_of

_MM_PER_INCH = 25.4


class Normals(NamedTuple):
    low_c: float
    high_c: float
    rain_mm: float | None


def climate_chart(article: Article) -> list[Normals] | None:
    """January first. `{{climate chart}}` lists its figures in order, and `{{climate}}` names each one."""
    parts = (part.wikitext for part in article.subsections if re.search(r"(?i)\{\{\s*climate", part.wikitext))
    for template in (template for part in parts for template in wikitext.parse(part).ifilter_templates()):
        if name_of(template) == "climate chart":
            names = [[str(2 + 3 * month + column) for column in range(3)] for month in range(12)]
        elif name_of(template) == "climate":
            names = [[month + figure for figure in ("low", "high", "precip")] for month in MONTHS]
        else:
            continue
        imperial = argument(template, "units").lower() == "imperial"
        months = [_normals(*(argument(template, name) for name in month), imperial=imperial) for month in names]
        if len(chart := [month for month in months if month]) == len(MONTHS):
            return chart
    return None


def _normals(*figures: str, imperial: bool) -> Normals | None:
    low, high, rain = map(_number, figures)
    if low is None or high is None:
        return None
    if imperial:
        low, high, rain = (low - 32) / 1.8, (high - 32) / 1.8, rain and rain * _MM_PER_INCH
    return Normals(low, high, rain) if -70 < low <= high < 55 else None


def _number(text: str) -> float | None:
    signed = re.sub("^[−–]", "-", text)
    return float(signed) if re.fullmatch(r"-?\d{1,4}(\.\d+)?", signed) else None
