"""What a passport needs to enter a country as a tourist."""

import datetime
from collections import defaultdict
from functools import cache
from typing import Literal

from pydantic import BaseModel

from trip_designer import resources
from trip_designer.places.countries import countries
from trip_designer.sources.govuk import page_url

Requirement = Literal["visa_free", "visa_on_arrival", "eta", "e_visa", "visa_required", "no_admission"]

SOURCE = "Passport Index (passportindex.org)"
AS_OF = datetime.date(2026, 2, 17)
_ANY_COUNTRY = "https://www.iatatravelcentre.com/"
"""The airlines' own check, for a country whose official page we do not know."""
_NEEDS: dict[Requirement, str] = {
    "visa_free": "you need no visa for {}",
    "visa_on_arrival": "you can get a visa on arrival in {}",
    "eta": "you need an electronic travel authorisation (ETA) for {}, obtained online before you go",
    "e_visa": "you need an e-visa for {}, obtained online before you go",
    "visa_required": "you need a visa for {}, obtained before you go",
    "no_admission": "you are not admitted to {}",
}


class EntryRule(BaseModel):
    passport: str
    country: str
    """Both are ISO codes."""
    requirement: Requirement
    days: int | None = None
    """The longest stay with no visa, where known."""
    date: datetime.date = AS_OF
    source: str = SOURCE
    url: str
    """Where to confirm it."""

    @property
    def sentence(self) -> str:
        passport, country = (countries()[code].name for code in (self.passport, self.country))
        if self.passport == self.country:
            return f"You need no visa for {country} with its own passport."
        stay = f", for a stay of up to {self.days} days" if self.days else ""
        return f"With your {passport} passport, {_NEEDS[self.requirement].format(country)}{stay}."


def entry_rule(passport: str, country: str) -> EntryRule | None:
    """`None` for a territory that the table does not hold, which may have rules of its own."""
    if passport not in _rules() or country not in _rules():
        return None
    rules = _rules()[country]
    row = {"requirement": "visa_free"} if passport == country else rules.get(passport) or rules["*"]
    facts = {"requirement": row["requirement"], "days": row.get("days") or None}
    return EntryRule.model_validate(
        facts | {"passport": passport, "country": country, "url": visa_page(passport, country)}
    )


def visa_page(passport: str | None, country: str) -> str:
    if passport == "GB" and (page := page_url(country, "entry-requirements")):
        return page
    pages = resources.rows_by("visa_pages.csv", "countries").values()
    return next((row["url"] for row in pages if country in row["countries"].split()), _ANY_COUNTRY)


@cache
def _rules() -> dict[str, dict[str, dict[str, str]]]:
    """By country, then by passport."""
    rules: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for row in resources.table("entry_rules.csv"):
        rules[row["country"]] |= dict.fromkeys(row["passports"].split(), row)
    return dict(rules)
