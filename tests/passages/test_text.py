import pytest
from hypothesis import given
from hypothesis import strategies as st

from trip_designer.passages.passage import LONGEST, quotable
from trip_designer.phrases.months import months_in
from trip_designer.sources.html_blocks import Block, blocks


@pytest.mark.parametrize(
    ("text", "months"),
    [
        ("November to February", {11, 12, 1, 2}),
        ("rain in may or sept?", {5, 9}),
        ("May I drink the water? It may be bad", set()),
        ("Is there a march on?", set()),
    ],
)
def test_months_are_told_from_ordinary_words(text, months):
    assert months_in(text) == months


def test_a_list_stays_with_its_lead_in_and_its_headings():
    html = (
        "<h2>Crime</h2><h3>Theft</h3><p>You should:</p><ul><li>lock <a href='x'>doors</a></li><li><p>hide bags</p></li>"
        "</ul><p>Fish &amp; chips.</p><script>x()</script><h2>Health</h2><p>Boil water."
    )
    assert blocks(html) == [
        Block(("Crime", "Theft"), "You should: lock doors; hide bags"),
        Block(("Crime", "Theft"), "Fish & chips."),
        Block(("Health",), "Boil water."),
    ]


@given(st.lists(st.sampled_from(["Stay alert. ", "word ", "x" * 900, "and so on " * 40]), max_size=30))
def test_passages_are_short_enough_to_quote_and_lose_no_text(pieces):
    text = "".join(pieces)
    cut = [block.text for block in quotable([Block((), text)])]
    assert all(len(piece) <= LONGEST for piece in cut)
    assert "".join(cut).replace(" ", "") == text.replace(" ", "")
