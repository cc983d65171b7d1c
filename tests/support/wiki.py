"""A loopback stand-in for Wikivoyage's and Wikidata's `api.php`."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from trip_designer.geo import Point, distance_km
from trip_designer.settings import Settings

EDITED = "2026-03-01T12:00:00Z"


def outside_pages(outside_data):
    with (outside_data / "wikivoyage" / "pages.jsonl").open(encoding="utf-8") as lines:
        return {page["title"]: page["text"] for page in map(json.loads, lines)}


def centre_of(wikitext):
    geo = re.search(r"\{\{geo\|([-\d.]+)\|([-\d.]+)", wikitext, re.IGNORECASE)
    return geo and Point(float(geo[1]), float(geo[2]))


@contextmanager
def serving(respond):
    """Yields the address of a server that passes each GET's handler to `respond`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(ConnectionError):
                respond(self)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


def send(handler, body, status=200, headers=()):
    payload = body if isinstance(body, bytes) else json.dumps(body).encode()
    handler.send_response(status)
    for name, value in {"Content-Length": len(payload), **dict(headers)}.items():
        handler.send_header(name, str(value))
    handler.end_headers()
    handler.wfile.write(payload)


class Wiki:
    """Serves `pages` (title to wikitext) and Wikidata `entities`; set `reply` to answer everything with that."""

    def __init__(self, pages, entities=None, *, formatversion=2, geosearch=True, pages_per_reply=50):
        self.pages = pages
        self.entities = entities or {}
        self.requests = []
        self.reply = None
        self._formatversion = formatversion
        self._geosearch = geosearch
        self._pages_per_reply = pages_per_reply

    @contextmanager
    def running(self):
        """Yields settings that point every source at this server."""
        with serving(self._respond) as address:
            url = f"{address}/w/api.php"
            others = dict.fromkeys(("govuk_url", "weather_url", "geocoder_url"), address)
            yield Settings(live_sources=True, wikivoyage_url=url, wikidata_url=url, **others)

    def _respond(self, handler):
        params = dict(parse_qsl(urlsplit(handler.path).query))
        self.requests.append(params)
        if self.reply is not None:
            send(handler, self.reply)
        elif params.get("action") == "wbgetentities":
            send(handler, self._entities(params["ids"].split("|")))
        elif "titles" in params:
            send(handler, self._revisions(params["titles"].split("|"), int(params.get("rvcontinue", 0))))
        elif params.get("list") == "geosearch" and self._geosearch:
            send(handler, self._near(Point(*map(float, params["gscoord"].split("|"))), int(params["gsradius"])))
        else:
            send(handler, {"error": {"code": "badvalue"}}, 200 if params else 404)

    def _entities(self, ids):
        if bad := next((id_ for id_ in ids if self.entities.get(id_) == "invalid"), None):
            return {"error": {"code": "no-such-entity", "id": bad}}
        return {"entities": {id_: self.entities.get(id_, {"id": id_, "missing": ""}) for id_ in ids}}

    def _near(self, point, metres):
        km = {title: distance_km(at, point) for title, text in self.pages.items() if (at := centre_of(text))}
        return {"query": {"geosearch": [{"title": t} for t in sorted(km, key=km.get) if km[t] * 1000 <= metres]}}

    def _revisions(self, titles, first):
        redirects = {
            title: target[1]
            for title in titles
            if (target := re.match(r"#REDIRECT ?\[\[([^\]#]+)", self.pages.get(title, ""), re.IGNORECASE))
        }
        titles = list(dict.fromkeys(redirects.get(title, title) for title in titles))
        end = first + self._pages_per_reply
        pages = [self._page(title, with_text=first <= index < end) for index, title in enumerate(titles)]
        query = {
            "redirects": [{"from": source, "to": target} for source, target in redirects.items()],
            "pages": pages if self._formatversion == 2 else dict(enumerate(pages)),
        }
        return {"query": query} | (
            {"continue": {"rvcontinue": str(end), "continue": "||"}} if end < len(titles) else {}
        )

    def _page(self, title, with_text):
        if title not in self.pages:
            return {"title": title, "missing": True if self._formatversion == 2 else ""}
        slot = {"content" if self._formatversion == 2 else "*": self.pages[title]}
        revision = {"revid": 1000 + len(self.pages[title]), "timestamp": EDITED, "slots": {"main": slot}}
        return {"title": title} | ({"revisions": [revision]} if with_text else {})
