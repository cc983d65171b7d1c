"""What to do about a lost passport, a theft or an illness, anywhere."""

import re

from trip_designer.passages.passage import Passage, our_passage
from trip_designer.places.location import Location
from trip_designer.resources import document
from trip_designer.sources.govuk import page_url
from trip_designer.text import fold

_WORRY = re.compile(r"\b(?:will|would|could|might) (?:i|we|my \w+) (?:get|be) \w+|\b(?:avoid|prevent|stop) .*")
"""Fear of a mishap is not news of one."""
_SOURCE = "notes (model-written general advice)"


def mishap_advice(question: str, location: Location) -> list[Passage]:
    url, told = page_url(location.country_code, "getting-help"), _WORRY.sub("", fold(question))
    return [
        our_passage(heading, mishap["advice"].format(country=location.country), _SOURCE, url)
        for heading, mishap in document("advice.yaml")["mishaps"].items()
        if re.search(_pattern(mishap["told"]), told)
    ]


def _pattern(alternatives: list[str]) -> str:
    words = document("advice.yaml")["mishap_words"]
    return re.sub(r"<(\w+)>", lambda name: f"(?:{'|'.join(words[name[1]])})", "|".join(alternatives))
