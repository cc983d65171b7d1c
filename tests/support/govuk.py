"""A loopback stand-in for the GOV.UK content API."""

import json
import re
from contextlib import contextmanager

from markdown_it import MarkdownIt

from tests.support.wiki import send, serving

PUBLISHED = "2026-08-01T09:30:00+01:00"


def travel_advice(name, slug, parts, alerts=(), published=PUBLISHED):
    """A `travel_advice` document; `parts` maps each part's title to its Markdown."""
    touched = "2026-11-30T00:00:00Z"
    return {
        "base_path": f"/foreign-travel-advice/{slug}",
        "content_id": "00000000-0000-4000-8000-000000000000",
        "description": f"Travel advice for {name}",
        "document_type": "travel_advice",
        "schema_name": "travel_advice",
        "links": {},
        "locale": "en",
        "public_updated_at": published,
        "updated_at": touched,
        "title": f"{name} travel advice",
        "details": {
            "country": {"name": name, "slug": slug},
            "alert_status": list(alerts),
            "change_description": "Reviewed",
            "email_signup_link": f"/foreign-travel-advice/{slug}/email-signup",
            "reviewed_at": touched,
            "updated_at": touched,
            "parts": [
                {"title": title, "slug": title.lower().replace(" ", "-"), "body": MarkdownIt().render(markdown)}
                for title, markdown in parts.items()
            ],
        },
    }


def outside_advice(outside_data):
    """The real pages by slug, each as (country, date, Markdown by part), without the website's own furniture."""
    with (outside_data / "govuk" / "advice.jsonl").open(encoding="utf-8") as lines:
        pages = sorted(map(json.loads, lines), key=lambda page: page["updated"])
    furniture = re.compile(
        r"\A# .*|^(?:Still current at|Updated|Latest update):\n.*|^\W*(?:Previous|Next)\s*:(?s:.*)", re.MULTILINE
    )
    return {
        page["parts"][1]["url"].split("/")[4]: (
            page["country"],
            page["updated"],
            {part["title"]: furniture.sub("", part["markdown"]) for part in page["parts"]},
        )
        for page in pages
    }


class GovUkServer:
    """Serves `documents` by slug; set `status` to fail."""

    def __init__(self, documents):
        self.documents = documents
        self.requests = []
        self.status = 200

    @contextmanager
    def running(self):
        with serving(self._respond) as address:
            yield address

    def _respond(self, handler):
        self.requests.append(handler.path)
        document = self.documents.get(handler.path.removeprefix("/api/content/foreign-travel-advice/"))
        send(handler, document or {}, 404 if document is None else self.status)
