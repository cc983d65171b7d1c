"""What people call their columns, and the words that they fill them with. `data/columns.yaml` lists both."""

from functools import cache
from typing import cast

from trip_designer.exchange.recognising import mode_named
from trip_designer.exchange.sheets.tables import Columns
from trip_designer.resources import document
from trip_designer.text import fold
from trip_designer.trip.segment import Kind, Status

PARTS_OF_THE_DAY = ("morning", "afternoon", "evening")
MEALS = ("breakfast", "lunch", "dinner")
YES = {"true", "yes", "y", "x", "1"}
ALL_DAY = {"all day", "whole day", "full day"}


def synonyms(section: str) -> dict[str, list[str]]:
    return cast("dict[str, list[str]]", document("columns.yaml")[section])


@cache
def known_columns(section: str, *others: str) -> Columns:
    return Columns(synonyms(section) | {name: [] for name in others})


def kind_named(cell: str) -> Kind | None:
    word = fold(cell)
    if kind := next((kind for kind, words in synonyms("kinds").items() if word in words), None):
        return cast("Kind", kind)
    return "transport" if " " not in word and mode_named(word) else None


def status_named(cell: str, *, has_confirmation: bool) -> Status:
    return "booked" if fold(cell) in synonyms("statuses")["booked"] or (has_confirmation and not cell) else "planned"
