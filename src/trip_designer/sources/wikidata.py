"""Where a Wikidata item is, and how many wikis write about it."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from trip_designer import progress
from trip_designer.geo import Point
from trip_designer.sources.cached_lookup import CachedLookup
from trip_designer.sources.http import Fetcher, expecting_shape
from trip_designer.sources.mediawiki import RefusedError, call
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database

_SERVICE = "Wikidata"
_COORDINATES = "P625"


class WikidataItem(NamedTuple):
    sitelinks: int
    point: Point | None


class Wikidata:
    def __init__(self, url: str, fetcher: Fetcher, database: Database) -> None:
        self._url = url
        self._fetcher = fetcher
        self._database = database

    def items(self, ids: Iterable[str], lookup: CachedLookup, *, locate: bool) -> dict[str, WikidataItem]:
        """Statements are most of an item's bulk, so they are fetched only to `locate` it."""
        props = "claims|sitelinks" if locate else "sitelinks"
        found = lookup.gather(Cache(self._database, f"wikidata {props}"), ids, partial(self._fetch, props))
        return {id_: WikidataItem(sitelinks, point and Point(*point)) for id_, (sitelinks, point) in found.items()}

    def _fetch(self, props: str, ids: list[str]) -> dict[str, WikidataItem]:
        progress.report("Looking up sights on Wikidata")
        params = {"action": "wbgetentities", "ids": "|".join(ids), "props": props}
        try:
            reply = call(self._fetcher, self._url, params, _SERVICE)
        except RefusedError as refusal:
            # One mistyped id makes Wikidata refuse the whole batch.
            if refusal.code != "no-such-entity":
                raise
            rest = [id_ for id_ in ids if id_ != refusal.subject]
            return self._fetch(props, rest) if 0 < len(rest) < len(ids) else {}
        with expecting_shape(_SERVICE):
            entities = reply["entities"]
            return {id_: _item(entities[id_]) for id_ in ids if id_ in entities}


def _item(entity: dict[str, Any]) -> WikidataItem:
    claims = [
        claim for claim in (entity.get("claims") or {}).get(_COORDINATES, []) if claim.get("rank") != "deprecated"
    ]
    claims.sort(key=lambda claim: claim.get("rank") != "preferred")
    values = [claim["mainsnak"]["datavalue"]["value"] for claim in claims if "datavalue" in claim["mainsnak"]]
    points = [Point(float(value["latitude"]), float(value["longitude"])) for value in values]
    on_earth = (point for point in points if abs(point.lat) <= 90 and abs(point.lon) <= 180)
    return WikidataItem(len(entity.get("sitelinks") or ()), next(on_earth, None))
