"""Trips as terminal tables."""

from rich import box
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.overview import sections, towns_by_day
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import warnings_of


def itinerary(trip: Trip) -> Group:
    table = Table(Column("Day", no_wrap=True), "When", "What", Column("Cost", justify="right"), box=box.SIMPLE_HEAD)
    towns = towns_by_day(trip)
    for day, segments in trip.by_day().items():
        rows = [_cells(trip, segment) for segment in segments] or [(Text(), Text("free", "dim"), Text())]
        label = Text.assemble((wording.trip_day(trip, day), "bold"), (f"  {towns[day]}" if day in towns else "", "dim"))
        for position, cells in enumerate(rows):
            table.add_row(Text("") if position else label, *cells)
    heading = Text.assemble((trip.title, "bold"), (f"  {trip.id}\n", "dim"), wording.trip_line(trip))
    warnings = [Text(f"! {warning.message}", "yellow") for warning in warnings_of(trip)]
    others = [
        Text.assemble((title, "bold"), *(f"\n  {entry}" for entry in entries), "\n")
        for title, entries in sections(trip).items()
    ]
    return Group(heading, table, *others, Text(wording.spending(trip)), Text(estimate_line(trip)), *warnings)


def trips_table(trips: list[Trip]) -> Table:
    table = Table(Column("ID", no_wrap=True), "Title", "Dates", box=box.SIMPLE_HEAD)
    for trip in trips:
        table.add_row(trip.id, Text(trip.title), wording.trip_dates(trip))
    return table


def _cells(trip: Trip, segment: Segment) -> tuple[Text, Text, Text]:
    what = Text.assemble(segment.name, (" booked" if segment.status == "booked" else "", "green"))
    what.append(f" {wording.payers(segment)}" if wording.payers(segment) else "", "dim")
    return Text(wording.times(segment)), what, Text(wording.cost(trip, segment))
