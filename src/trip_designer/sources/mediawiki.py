"""Pages from a MediaWiki's Action API, in either reply format."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any
from urllib.parse import quote, urljoin

from pydantic import BaseModel

from trip_designer.geo import Point
from trip_designer.sources.http import Fetcher, NoSuchPageError, Params, SourceError, expecting_shape

_MOST_CONTINUATIONS = 50
_GEOSEARCH_METRES = 10_000


class Page(BaseModel):
    title: str
    url: str
    revision: int | None
    edited: date
    disambiguation: bool
    wikitext: str


class RefusedError(SourceError):
    """The API answered with an `error`, which it does with status 200."""

    def __init__(self, service: str, error: dict[str, Any]) -> None:
        self.code = str(error["code"])[:40]
        self.subject = error.get("id")
        super().__init__(f"{service} refused the request ({self.code}).")


def call(fetcher: Fetcher, url: str, params: Params, service: str) -> dict[str, Any]:
    try:
        reply = fetcher.json(url, {**params, "format": "json"}, service=service)
    except NoSuchPageError:
        raise SourceError(f"{service} was not found at its configured address.") from None
    with expecting_shape(service):
        if error := reply.get("error"):
            raise RefusedError(service, error)
        return dict(reply)


class MediaWiki:
    def __init__(self, url: str, fetcher: Fetcher, service: str) -> None:
        self._url = url
        self._fetcher = fetcher
        self._service = service

    def pages(self, titles: list[str]) -> dict[str, Page]:
        """The latest revision of up to 50 titles, following redirects. Missing pages are left out."""
        params = {"prop": "revisions|pageprops", "rvprop": "ids|timestamp|content", "rvslots": "main", "redirects": "1"}
        moved: dict[str, str] = {}
        parts: dict[str, dict[str, Any]] = {}
        with expecting_shape(self._service):
            for result in self._query({**params, "ppprop": "disambiguation", "titles": "|".join(titles)}):
                moved |= {
                    move["from"]: move["to"] for key in ("normalized", "redirects") for move in result.get(key, [])
                }
                listed = result.get("pages", [])
                for page in listed.values() if isinstance(listed, dict) else listed:
                    parts.setdefault(page["title"], {}).update(page)
            found = {title: parts.get(_destination(title, moved), {}) for title in titles}
            return {title: self._page(page) for title, page in found.items() if page.get("revisions")}

    def titles_near(self, point: Point) -> list[str]:
        """Nearest first; none from a wiki that has no geosearch."""
        params: Params = {"list": "geosearch", "gscoord": f"{point.lat}|{point.lon}", "gsradius": _GEOSEARCH_METRES}
        try:
            reply = self._call(params)
        except RefusedError:
            return []
        with expecting_shape(self._service):
            return [str(hit["title"]) for hit in reply.get("query", {}).get("geosearch", [])]

    def _call(self, params: Params) -> dict[str, Any]:
        return call(self._fetcher, self._url, {"action": "query", "formatversion": 2, **params}, self._service)

    def _query(self, params: Params) -> Iterator[dict[str, Any]]:
        resume: Params = {}
        for _ in range(_MOST_CONTINUATIONS):
            reply = self._call({**params, **resume})
            yield reply["query"]
            if not (resume := reply.get("continue", {})):
                return
        raise SourceError(f"{self._service} took too long to answer.")

    def _page(self, page: dict[str, Any]) -> Page:
        revision = page["revisions"][0]
        slot = revision.get("slots", {}).get("main", revision)
        wikitext = slot["content"] if "content" in slot else slot["*"]
        return Page(
            title=page["title"],
            url=urljoin(self._url, "/wiki/" + quote(page["title"].replace(" ", "_"), safe="/(),'")),
            revision=revision.get("revid"),
            edited=revision.get("timestamp", "")[:10] or date.today(),
            disambiguation="disambiguation" in page.get("pageprops", {}),
            wikitext=re.sub("[\ud800-\udfff]", "", wikitext),
        )


def _destination(title: str, moved: dict[str, str]) -> str:
    for _ in moved:  # Bounded, as redirects can form a loop.
        title = moved.get(title, title)
    return title
