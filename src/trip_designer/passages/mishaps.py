"""What to do about a lost passport, a theft or an illness, anywhere."""

import re

from trip_designer.passages.passage import Passage
from trip_designer.places.location import Location
from trip_designer.places.starter import OUR_LICENCE, WRITTEN
from trip_designer.sources.govuk import page_url
from trip_designer.text import fold

_GONE = r"lost|lose|stolen|stole|missing|cant find|gone|(?:was|been) taken|someone took|misplaced|nicked|snatched"
_BELONGINGS = r"wallet|purse|phone|bag|handbag|backpack|cards?|money|cash|camera|laptop"
_UNWELL = r"ill|sick(?! of)|unwell|hurt|injured|bleeding|vomiting|throwing up|bitten"
_SOMEONE = r"i|im|ive|we|weve|he|hes|she|shes|(?:my|our) \w+"
_WORRY = re.compile(r"\b(?:will|would|could|might) (?:i|we|my \w+) (?:get|be) \w+|\b(?:avoid|prevent|stop) .*")
_MISHAPS = {
    "A lost or stolen passport": (
        rf"\b(?:{_GONE})\b(?: \w+){{0,4}} passports?\b|\bpassports?(?: \w+){{0,4}} (?:{_GONE})\b"
        r"|\bleft (?:my|our|his|her) passports? (?:in|on) (?:an?|the) (?:taxi|cab|bus|train|plane|metro)",
        "Report the passport to the local police and keep the written report. Then contact your country's nearest "
        "embassy or consulate in {country}: it cancels the passport and can issue an emergency travel document, often "
        "in a few working days. Take a photo, any copy of the passport and your travel bookings. Tell your airline and "
        "your insurer, and ask whether a visa or entry stamp must be replaced before you leave.",
    ),
    "A theft or a loss": (
        rf"\b(?:been|was|were|got|if (?:i|we) get|if im) (?:just )?(?:robbed|mugged|pickpocketed|scammed)\b"
        r"|\breport a (?:theft|crime)"
        rf"|\b(?:{_GONE}) (?:my|our|his|her) (?:\w+ )?(?:{_BELONGINGS})\b"
        rf"|\b(?:{_BELONGINGS}) (?:was|were|is|got|has been|have been|has|gets) (?:just )?(?:{_GONE})\b",
        "Get somewhere safe, and call the emergency number if anyone is hurt or in danger. Freeze your cards in your "
        "bank's app or by phone, and lock a missing phone from another device. Report it at a police station in "
        "{country} and keep the written report: insurers often want one made within 24 hours. If your passport went "
        "too, contact your embassy or consulate.",
    ),
    "Illness or injury": (
        rf"\b(?:{_SOMEONE})(?: (?:am|is|are|was|has|have|feel|feels|feeling|got|get|gets|fell|been"
        rf"|very|really|so|quite))* (?:{_UNWELL})\b"
        r"|\b(?:(?:need|needs|find|see) (?:a|an|the)|nearest) (?:doctor|dentist|hospital|ambulance)\b"
        r"|\b(?:have|has|got) (?:a )?(?:high |bad )?(?:fever|food poisoning|chest pain)\b"
        r"|\bbroken? (?:my|his|her) (?:arm|leg|ankle|wrist)",
        "For trouble breathing, chest pain, heavy bleeding, a bad injury or someone who is hard to wake, call an "
        "ambulance now. Otherwise ask a pharmacist or your hotel for a doctor; see one that day for an animal bite, "
        "or for a fever in a baby or in the tropics. Call your insurer's 24-hour line early: it can name a clinic in "
        "{country} and may pay it directly. Take your passport and policy number, and keep every receipt.",
    ),
}
"""For each heading: the words that tell of it, and the advice."""


def mishap_advice(question: str, location: Location) -> list[Passage]:
    page, told = page_url(location.country_code), _WORRY.sub("", fold(question))
    return [
        Passage(
            text=advice.format(country=location.country),
            source="Trip Designer's notes (model-written general advice)",
            url=f"{page}/getting-help" if page else None,
            date=WRITTEN.isoformat(),
            licence=OUR_LICENCE,
            heading=heading,
            kind="note",
        )
        for heading, (words, advice) in _MISHAPS.items()
        if re.search(words, told)
    ]
