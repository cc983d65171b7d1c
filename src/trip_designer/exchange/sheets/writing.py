"""A trip as CSV that is safe to open in a spreadsheet."""

import csv
from io import StringIO

from trip_designer.exchange.sheets.tables import tidy_cell
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_HEADINGS = (
    *("Day", "Date", "Time", "End date", "End time", "Name", "Kind", "Status", "Cost", "Currency", "Location"),
    *("Category", "Mode", "From", "To", "Confirmation", "Notes", "Time zone", "End time zone", "Latitude", "Longitude"),
    *("Exchange rate", "Converted cost", "Trip currency"),
)


def write_csv(trip: Trip) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    text = StringIO()
    csv.writer(text).writerows([_HEADINGS, *(_row(trip, segment) for segment in trip.segments)])
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_a_guard(cell) else cell


def _guarded(text: str) -> str:
    return f"'{text}" if _needs_a_guard(text) else text


def _needs_a_guard(text: str) -> bool:
    """Whether a spreadsheet would run the text as a formula, or an import take it for an empty cell."""
    bare = text.lstrip("'").strip()
    return bool(bare) and (bare[0] in "=+-@＝＋－＠" or not tidy_cell(bare))


def _row(trip: Trip, segment: Segment) -> list[object]:
    start, end, total = segment.start, segment.end, segment.total
    rate, converted = segment.cost and segment.cost.rate, trip.cost_of(segment)
    if segment.all_day:
        times = [start.day, "all day", end.days_later(-1).day, None]
    else:
        times = [*_date_and_time(start), *_date_and_time(end)]
    cells = [
        *(trip.day_number(start.day), *times, segment.name, segment.kind, segment.status),
        *(total and total.amount, total and total.currency),
        *(segment.location, segment.category, segment.mode, segment.origin, segment.destination),
        *(segment.confirmation, segment.notes, start.zone, end.zone, *(segment.point or (None, None))),
        *(rate and rate.value, converted and converted.amount, trip.currency),
    ]
    return [_guarded(cell) if isinstance(cell, str) else cell for cell in cells]


def _date_and_time(moment: Moment) -> tuple[object, str]:
    """Only its offset tells the second pass through a repeated hour from the first."""
    return moment.aware.isoformat() if moment.fold else moment.day, f"{moment.clock:%H:%M}"
