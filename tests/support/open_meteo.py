"""A loopback stand-in for Open-Meteo."""

from contextlib import contextmanager
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

from tests.support.product import TODAY, running
from tests.support.wiki import send, serving


def forecast(wet=()):
    """Sixteen days from today, dry but for those numbered in `wet`. The last has no figures, as is common."""

    def column(dry, rainy):
        return [rainy if day in wet else dry for day in range(15)] + [None]

    return {
        "daily": {
            "time": [str(TODAY + timedelta(day)) for day in range(16)],
            "weather_code": column(1, 63),
            "temperature_2m_max": column(17.4, 13.0),
            "temperature_2m_min": column(9.6, 8.0),
            "precipitation_sum": column(0, 14.2),
            "precipitation_probability_max": column(None, 90),
        }
    }


@contextmanager
def with_forecast(body, status=200):
    """The product with every source on loopback, where only the forecast answers. It is asked `product.requests`."""
    requests = []

    def respond(handler):
        address = urlsplit(handler.path)
        if address.path != "/v1/forecast":
            return send(handler, {}, 404)
        requests.append(dict(parse_qsl(address.query)))
        return send(handler, body, status)

    with serving(respond) as url, running(**everything_at(url)) as product:
        product.requests = requests
        yield product


def everything_at(url):
    services = ("wikivoyage", "wikidata", "govuk", "weather", "geocoder")
    return {"live_sources": True} | {f"{service}_url": url for service in services}
