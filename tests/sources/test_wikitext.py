from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trip_designer.places.listings import places_in
from trip_designer.sources.article import Article
from trip_designer.sources.mediawiki import Page
from trip_designer.sources.wikitext import line, paragraphs, parse
from trip_designer.sources.wikivoyage import Guide

MARKUP = [
    *("{{", "}}", "{{{", "[[", "]]", "[", "]", "|", "=", "==", "\n", "*", "'''", "<!--", "-->", "<ref>", "<b>", "{|"),
    *("{{see|name=X|lat=1|long=2|", "content=", "name=", "hours=", "price=", "lat=nan", "&#0;", "&#xD800;", "()"),
    *("[http://a.example ", "{{convert|", "{{EUR|", "word ", "é", "9", ":00-", "€", "http://a.example/"),
]


def article(wikitext):
    page = Page(title="T", url="u", revision=1, edited=date(2026, 1, 1), disambiguation=False, wikitext=wikitext)
    return Article(page)


@pytest.mark.parametrize(
    ("wikitext", "shown"),
    [
        ("'''Old''' [[Port (Zed)|port]] and [[Quay]]", "Old port and Quay"),
        ("See [https://a.example the site]", "See the site"),
        ("{{km|3}} away, {{EUR|5}}, {{MAD|30}} {{dead link|date=May}}.", "3 km away, €5, MAD 30."),
        ("[[File:A.jpg|thumb|A [[b]]]]Fish&nbsp;&amp;<br>chips", "Fish & chips"),
        ("an {{unclosed [[link", "an unclosed link"),
    ],
)
def test_markup_becomes_what_a_reader_sees(wikitext, shown):
    assert line(parse(wikitext)) == shown


def test_paragraphs_keep_list_items_and_warnings_but_no_tables():
    wikitext = "One\nline.\n\n{|\n|a||b\n|}\n* Item\n\n{{warningbox|Floods.\n\nStay out.}}"
    assert paragraphs(wikitext) == ["One line.", "Item", "Floods. Stay out."]


def test_listings_come_in_three_forms_and_comments_hide_them():
    listings = article(
        "==See==\n* {{See | name=A | lat=1 | long=2 | content=First<ref>note</ref>.}}\n"
        "* {{listing|name=B|lat=NA|long=NA|wikidata=Q5}}\n"
        "* {{marker|type=do|name=[[C]]|lat=3|long=4}} is a [[walk]].\n"
        "<!-- {{see|name=Hidden}} -->\n==Get in==\n{{listing|name=Station}}"
    ).listings
    assert [(each.kind, each.name, each.point, each.description) for each in listings] == [
        ("see", "A", (1, 2), "First."),
        ("see", "B", None, ""),
        ("do", "C", (3, 4), "is a walk."),
    ]


@pytest.mark.parametrize("opener", ["{{a|", "[[a|", "<b>", "[http://a ", "{{{", "{|\n", "<ref ", "=", "{{a|[[b|}}"])
def test_endless_unclosed_markup_costs_no_earlier_listing(opener):
    assert [each.name for each in article("{{see|name=A}}\n" + opener * 2000).listings] == ["A"]


@given(st.lists(st.sampled_from(MARKUP), max_size=40).map("".join))
def test_any_markup_gives_clean_places_that_can_be_stored(junk):
    listings = [
        each for each in article(f"{{{{see|name=X|lat=1|long=2|content={junk}}}}}{junk}").listings if each.point
    ]
    for place in places_in(Guide(listings, {}, []), "EUR"):
        assert place.name
        assert "{{" not in place.model_dump_json()
    assert all(text.strip() for text in paragraphs(junk))
