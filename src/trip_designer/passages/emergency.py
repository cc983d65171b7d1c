"""Each country's emergency numbers."""

from trip_designer import resources
from trip_designer.passages.passage import Passage, our_passage
from trip_designer.places.location import Location
from trip_designer.sources.govuk import page_url

_SERVICES = {"general": "any emergency", "police": "police", "ambulance": "ambulance", "fire": "fire"}


def emergency_numbers(location: Location) -> Passage | None:
    if (row := resources.rows_by("emergency_numbers.csv", "code").get(location.country_code)) is None:
        return None
    numbers = [f"{service} {row[column]}" for column, service in _SERVICES.items() if row[column]]
    said = row["general"] if row["general"] and len(numbers) == 1 else "; ".join(numbers)
    text = f"Emergency numbers in {location.country}: {said}." if numbers else ""
    basis = "checked against GOV.UK" if row["checked"] else "model-written, not checked"
    return our_passage(
        "Emergency number to call for the police, an ambulance or a fire",
        f"{text} {row['note']}".strip(),
        source=f"table of emergency numbers ({basis})",
        url=page_url(location.country_code, "getting-help"),
        date=row["checked"] or None,
    )
