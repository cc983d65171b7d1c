"""The UK government's travel advice, from the GOV.UK content API."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache

from pydantic import BaseModel, ValidationError

from trip_designer import progress, resources
from trip_designer.settings import Settings
from trip_designer.sources.http import Fetcher, SourceError
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database
from trip_designer.text import listed

LICENCE = "Open Government Licence v3.0"
FRESH_SECONDS = 6 * 3600
_SERVICE = "GOV.UK"
_PUBLIC_PAGES = "https://www.gov.uk/foreign-travel-advice"
_ALERTS = {
    "avoid_all_travel_to_whole_country": "against all travel to {}",
    "avoid_all_travel_to_parts": "against all travel to parts of {}",
    "avoid_all_but_essential_travel_to_whole_country": "against all but essential travel to {}",
    "avoid_all_but_essential_travel_to_parts": "against all but essential travel to parts of {}",
}


class Part(BaseModel):
    slug: str
    title: str
    body: str
    """HTML."""


class _CountryName(BaseModel):
    name: str
    slug: str


class _Details(BaseModel):
    country: _CountryName
    alert_status: list[str] = []
    parts: list[Part] = []


class CountryPage(BaseModel):
    """The fields that we use of GOV.UK's `travel_advice` document."""

    public_updated_at: datetime | None = None
    details: _Details

    @property
    def url(self) -> str:
        return f"{_PUBLIC_PAGES}/{self.details.country.slug}"

    @property
    def date(self) -> str | None:
        return self.public_updated_at.date().isoformat() if self.public_updated_at else None

    @property
    def alert(self) -> str | None:
        """The alert level as a sentence. A level that we do not know is passed on, never dropped."""
        if not self.details.alert_status:
            return None
        name = self.details.country.name
        levels = (
            _ALERTS[level].format(name) if level in _ALERTS else f"“{level.replace('_', ' ')}” for {name}"
            for level in self.details.alert_status
        )
        dated = f", updated {self.date}" if self.date else ""
        return f"The UK Foreign Office advises {listed(levels)} ({self.url}{dated})."


class GovUk:
    def __init__(self, settings: Settings, fetcher: Fetcher, database: Database) -> None:
        self._settings = settings
        self._fetcher = fetcher
        self._pages = Cache(database, "govuk")

    def advice(self, country_code: str) -> tuple[CountryPage | None, list[str]]:
        """A country's page, if there is one to be had, and warnings about its age or absence."""
        if (slug := slugs().get(country_code)) is None:
            return None, []
        saved, stored = self._saved(slug)
        if saved and time.time() - stored < FRESH_SECONDS:
            return saved, []
        try:
            return self._fetch(slug), []
        except SourceError as error:
            if saved is None:
                return None, [f"{error} Current official advice and alerts are not included."]
            day = datetime.fromtimestamp(stored, UTC).date()
            return saved, [f"{error} The official advice here was saved on {day} and may be out of date."]

    def _saved(self, slug: str) -> tuple[CountryPage | None, int]:
        if entry := self._pages.get(slug):
            with suppress(ValidationError):
                return CountryPage.model_validate_json(entry.value), entry.stored
        return None, 0

    def _fetch(self, slug: str) -> CountryPage:
        if not self._settings.live_sources:
            raise SourceError("Live sources are off.")
        progress.report("Fetching travel advice from GOV.UK")
        url = f"{self._settings.govuk_url.rstrip('/')}/api/content/foreign-travel-advice/{slug}"
        reply = self._fetcher.json(url, service=_SERVICE)
        try:
            page = CountryPage.model_validate(reply)
            self._pages.put(slug, page.model_dump_json().encode())
        except ValueError as error:
            raise SourceError(f"{_SERVICE} sent a reply that is not travel advice.") from error
        return page


def page_url(country_code: str, part: str = "") -> str | None:
    """Where a person reads a country's advice, or one part of it, such as `getting-help`."""
    return f"{_PUBLIC_PAGES}/{slugs()[country_code]}/{part}".rstrip("/") if country_code in slugs() else None


@cache
def slugs() -> dict[str, str]:
    """GOV.UK's name for each country's page, by ISO code."""
    return {row["code"]: row["slug"] for row in resources.table("govuk_slugs.csv")}
