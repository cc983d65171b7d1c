import re

import pytest

from tests.support.product import LISBON
from trip_designer.api.rendering import html_of, with_html


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "![map](https://tracker.example/pixel.png)",
        "[a](javascript:alert(1)) [b](data:text/html,x) [c](/api/trips) [d](//other.example) <mailto:a@b.example>",
    ],
)
def test_nothing_in_a_reply_runs_or_loads(markdown):
    assert not re.search(r'<(script|img)|href="(?!https://)', html_of(markdown))


def test_markup_is_rendered_and_raw_html_stays_text():
    html = html_of("**Fado** at <b>nine</b>\n\n- [Guide](https://example.org)")
    assert "<strong>Fado</strong> at &lt;b&gt;nine&lt;/b&gt;" in html
    assert re.search(r'<li><a href="https://example.org" target="_blank" rel="noopener noreferrer">', html)


def test_answered_streamed_and_stored_turns_carry_html(product):
    product.create(LISBON)
    turn = product.say("Add dinner on Day 30")
    *_, (_, streamed) = product.stream("Show the trip")
    stored = product.http.get(f"/api/conversations/{product.conversation_id}").json()["turns"]
    for each in (turn, streamed, *stored):
        assert each["reply_html"] == html_of(each["reply"]) != ""
        assert each["commentary_html"] == html_of(each["commentary"])


def test_a_long_stream_is_rendered_less_and_less_often():
    events = []
    emit = with_html(lambda _name, data: events.append(data))
    emit("token", {"text": "Added Fado", "part": "receipt"})
    for _ in range(300):
        emit("token", {"text": "*Word.* ", "part": "prose"})
    rendered = [event["html"] for event in events if "html" in event]
    assert rendered[0] == "<p><em>Word.</em></p>\n"
    assert len(rendered) < 50


def test_the_api_page_loads_only_from_this_server(product):
    addresses = re.findall(r'(?:src|href)="([^"]+)"', product.http.get("/docs").text)
    assert [(address[:6], product.http.get(address).status_code) for address in addresses] == [("/docs/", 200)] * 3
