"""Finds a destination's Wikivoyage articles, and reads their listings and advice."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from trip_designer import progress
from trip_designer.geo import Point, distance_km
from trip_designer.settings import Settings
from trip_designer.sources.article import ADVICE_SECTIONS, Article, Listing
from trip_designer.sources.cached_lookup import CachedLookup
from trip_designer.sources.climate_chart import Normals, climate_chart
from trip_designer.sources.http import Fetcher
from trip_designer.sources.mediawiki import MediaWiki, Page
from trip_designer.sources.wikidata import Wikidata
from trip_designer.sources.wikitext import paragraphs
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database
from trip_designer.text import fold, listed

LICENCE = "CC BY-SA 4.0"
ENOUGH_SIGHTS = 10
DANGER = "Safety warning"
"""The heading given to a danger box, wherever in an article it stands."""
_SAME_PLACE_KM = {"town": 60, "region": 1000, "country": 400, "continent": 0}
_FARTHEST_LISTING_KM = 300
_MOST_ARTICLES = 80
_MOST_NAMESAKES = 40
_MOST_PARENTS = 8
_FEW_ITEMS = 50
"""One request's worth. With no contact, Wikimedia allows ten requests a minute, and the next town needs some."""
_TITLES_PER_REQUEST = 50
"""The most that the API takes."""


@dataclass(frozen=True)
class AdviceSection:
    page: str
    heading: str
    text: str
    url: str
    date: date


@dataclass(frozen=True)
class Guide:
    listings: list[Listing]
    """Only those with coordinates."""
    sitelinks: dict[str, int]
    """By Wikidata id."""
    warnings: list[str]


@dataclass(frozen=True)
class Climate:
    months: list[Normals]
    page: Page


class Wikivoyage:
    def __init__(self, settings: Settings, fetcher: Fetcher, database: Database) -> None:
        self._live = settings.live_sources
        self._anonymous = fetcher.is_anonymous
        self._wiki = MediaWiki(settings.wikivoyage_url, fetcher, "Wikivoyage")
        self._wikidata = Wikidata(settings.wikidata_url, fetcher, database)
        self._pages = Cache(database, "wikivoyage pages")
        self._nearby = Cache(database, "wikivoyage nearby")

    def guide(self, name: str, country: str, point: Point, *, refresh: bool = False) -> Guide:
        """The listings of a destination, its districts and its towns; of its neighbours too if they are few."""
        lookup = CachedLookup(live=self._live, refresh=refresh)
        main = self._find(name, country, point, lookup)
        articles = self._with_parts(main, lookup) if main else {}
        if sum(listing.is_sight for listing in _listings(articles.values()) if listing.point) < ENOUGH_SIGHTS:
            for neighbour in self._neighbours(point, lookup):
                articles.setdefault(neighbour.title, neighbour)
        return self._completed(articles, lookup, _FEW_ITEMS if self._anonymous and not refresh else None)

    def advice(self, name: str, country: str, point: Point) -> tuple[list[AdviceSection], list[str]]:
        """Stay safe, Stay healthy and Respect from the town up to its country, and any warnings."""
        lookup = CachedLookup(live=self._live)
        own = self._find(name, country, point, lookup)
        nation = self._country(country, lookup)
        chain = self._upwards(own, nation, lookup)
        articles = [*chain, nation] if nation else chain
        return [section for article in articles for section in _advice(article)], lookup.warnings

    def climate(self, name: str, country: str, point: Point) -> tuple[Climate | None, list[str]]:
        """The chart in the destination's own article, and any warnings."""
        lookup = CachedLookup(live=self._live)
        article = self._find(name, country, point, lookup)
        months = climate_chart(article) if article else None
        return Climate(months, article.page) if article and months else None, lookup.warnings

    def _find(self, name: str, country: str, point: Point, lookup: CachedLookup) -> Article | None:
        if fold(name) == fold(country):
            return self._country(country, lookup)
        spelt_out = re.sub(r"^St\.? ", "Saint ", name)
        titles = [name, spelt_out, f"{name} ({country})", f"{name} (city)", f"{name} City"]
        self._articles([*titles, *_country_titles(country)], lookup)  # Advice needs the country: one request for both.
        candidates = self._articles(titles, lookup)
        if found := _nearest_to(point, candidates):
            return found
        for _ in range(2):  # A namesake links to a disambiguation page, which links to the rest.
            links = (link for article in candidates for link in article.links if "/" not in link)
            namesakes = [link for link in dict.fromkeys(links) if fold(link).startswith(fold(name))]
            candidates = self._articles([*titles, *namesakes[:_MOST_NAMESAKES]], lookup)
        return _nearest_to(point, candidates) or self._unmapped_in(country, candidates, lookup)

    def _country(self, country: str, lookup: CachedLookup) -> Article | None:
        articles = self._articles(_country_titles(country), lookup)
        return next((article for article in articles if not article.is_disambiguation), None)

    def _unmapped_in(self, country: str, candidates: list[Article], lookup: CachedLookup) -> Article | None:
        """An article with no coordinates is trusted only if its parents lead to the right country."""
        unmapped = [article for article in candidates if not article.point and not article.is_disambiguation]
        nation = self._country(country, lookup) if unmapped else None
        for article in unmapped[:3]:
            chain = self._upwards(article, nation, lookup)
            if chain and fold(chain[-1].parent or "") in (fold(country), nation and fold(nation.title)):
                return article
        return None

    def _upwards(self, article: Article | None, nation: Article | None, lookup: CachedLookup) -> list[Article]:
        """An article and its parents below the country; nothing if they lead to another country."""
        chain: dict[str, Article] = {}
        while article and article.title not in chain and len(chain) < _MOST_PARENTS:
            if nation and article.title == nation.title:
                break
            if article.scale in ("country", "continent"):
                # A territory's parents skip to the continent; those of a town over the border, to another country.
                return list(chain.values())[:1] if article.scale == "continent" else []
            chain[article.title] = article
            article = next(iter(self._articles([article.parent or ""], lookup)), None)
        return list(chain.values())

    def _with_parts(self, main: Article, lookup: CachedLookup) -> dict[str, Article]:
        articles, level = {main.title: main}, [main]
        for _ in range(2):
            titles = [title for article in level for title in (*article.districts, *article.towns, *article.regions)]
            parts = self._articles(
                [title for title in titles if title not in articles][: _MOST_ARTICLES - len(articles)], lookup
            )
            level = [part for part in parts if part.title not in articles and _may_be_part(part, main)]
            articles |= {part.title: part for part in level}
        return articles

    def _neighbours(self, point: Point, lookup: CachedLookup) -> list[Article]:
        key = f"{point.lat:.3f},{point.lon:.3f}"
        titles = lookup.gather(self._nearby, [key], lambda _: {key: self._wiki.titles_near(point)}).get(key, [])
        return [article for article in self._articles(titles, lookup) if article.scale == "town"]

    def _completed(self, articles: dict[str, Article], lookup: CachedLookup, most: int | None) -> Guide:
        """Asks Wikidata about `most` listings with no position and twice as many others, the best written up first."""
        listings = _listings(articles.values())
        ranked = sorted(listings, key=lambda listing: (not listing.is_sight, -len(listing.description)))
        unlocated = dict.fromkeys(entry.wikidata for entry in ranked if entry.wikidata and not entry.point)
        sights = dict.fromkeys(entry.wikidata for entry in ranked if entry.wikidata and entry.is_sight)
        items = self._wikidata.items(list(unlocated)[:most], lookup, locate=True)
        others = [id_ for id_ in sights if id_ not in unlocated]
        items |= self._wikidata.items(others if most is None else others[: 2 * most], lookup, locate=False)
        points = {id_: item.point for id_, item in items.items()}
        located = [replace(listing, point=listing.point or points.get(listing.wikidata or "")) for listing in listings]
        plausible = [listing for listing in located if _is_plausible(listing, articles[listing.page.title])]
        return Guide(plausible, {id_: item.sitelinks for id_, item in items.items()}, lookup.warnings)

    def _articles(self, titles: Iterable[str], lookup: CachedLookup) -> list[Article]:
        valid = [title for title in titles if re.fullmatch(r"[^|\[\]{}<>#\x00-\x1f]{1,200}", title)]
        found = lookup.gather(self._pages, valid, self._download, _TITLES_PER_REQUEST)
        pages = {page["title"]: page for page in found.values()}
        return [Article(Page.model_validate(page)) for page in pages.values()]

    def _download(self, titles: list[str]) -> dict[str, Any]:
        names = list(dict.fromkeys(re.sub(r" \(.*| City$", "", title) for title in titles))
        progress.report(f"Reading Wikivoyage: {listed([*names[:2], 'more'] if len(names) > 2 else names)}")
        return {title: page.model_dump(mode="json") for title, page in self._wiki.pages(titles).items()}


def _country_titles(country: str) -> list[str]:
    return [f"{country} (country)", country, country.removeprefix("The ")]


def _nearest_to(point: Point, articles: list[Article]) -> Article | None:
    """The one about this place, and no namesake elsewhere."""
    apart = {article: distance_km(article.point, point) for article in articles if article.point}
    near = [article for article, km in apart.items() if km < _SAME_PLACE_KM[article.scale]]
    return min(near, key=apart.__getitem__, default=None)


def _is_plausible(listing: Listing, article: Article) -> bool:
    """A dropped minus sign, or the Wikidata item of a hotel's chain, puts a listing far from its town."""
    if listing.point and article.point and article.scale == "town":
        return distance_km(listing.point, article.point) <= _FARTHEST_LISTING_KM
    return listing.point is not None


def _may_be_part(part: Article, main: Article) -> bool:
    if part.is_disambiguation or part.scale in ("country", "continent"):
        return False
    if main.scale == "town" and main.point and part.point:
        return distance_km(main.point, part.point) < _SAME_PLACE_KM["town"]
    return True


def _listings(articles: Iterable[Article]) -> list[Listing]:
    return [listing for article in articles for listing in article.listings]


def _advice(article: Article) -> Iterator[AdviceSection]:
    page = article.page
    for text in article.danger_boxes:
        yield AdviceSection(page.title, DANGER, text, page.url, page.edited)
    for section, subheading, wikitext in article.subsections:
        if section.lower() in ADVICE_SECTIONS and (text := "\n\n".join(paragraphs(wikitext))):
            heading = f"{section}: {subheading}" if subheading else section
            yield AdviceSection(page.title, heading, text, f"{page.url}#{section.replace(' ', '_')}", page.edited)
