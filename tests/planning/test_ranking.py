import random
from datetime import date

import pytest

from trip_designer.embeddings import Encoder
from trip_designer.geo import Point, distance_km
from trip_designer.places.place import Place
from trip_designer.places.starter import starters
from trip_designer.planning.interests import read_taste
from trip_designer.planning.ranking import Ranker
from trip_designer.settings import Settings

CENTRE = Point(10, 10)


def place(name, category="landmark", **fields):
    usual = {"id": name, "lat": 10, "lon": 10, "source": "test", "licence": "test", "as_of": date(2026, 1, 1)}
    return Place(name=name, category=category, **usual | fields)


def sights(town):
    return next(starter.places for starter in starters() if starter.name == town)


@pytest.fixture
def ranker(database):
    return Ranker(Encoder(Settings(encoder="off"), database))


def rank(ranker, places, interests=None, tier=None, limit=10):
    return ranker.rank(places, centre=places[0].point, interests=interests, tier=tier, limit=limit).places


def matching(ranked):
    return {entry.place.name for entry in ranked if entry.matches}


def test_the_score_is_the_weighted_sum_of_its_parts(ranker):
    far = place("Far", lat=10.3, renown=0.5, cost_level="medium", minutes=361)
    (entry,) = ranker.rank([far], centre=CENTRE, interests=None, tier="low", limit=5).places
    distance = 1 - distance_km(CENTRE, far.point) / 100
    parts = {"preference": 0.5, "distance": distance, "budget": 0.3, "time": 0.5, "diversity": 1}
    assert entry.scores == pytest.approx(parts, abs=1e-4)
    assert entry.score == pytest.approx(0.2 + 0.3 * distance + 0.06 + 0.05, abs=1e-4)


@pytest.mark.parametrize(
    ("cost", "tier", "score"),
    [("free", "low", 1), (None, "low", 1), ("high", "low", 0), ("high", "medium", 0.3), ("high", None, 1)],
)
def test_a_place_loses_for_each_tier_above_the_budget(ranker, cost, tier, score):
    assert rank(ranker, [place("A", cost_level=cost)], tier=tier)[0].scores["budget"] == score


def test_a_third_of_one_category_in_a_row_is_marked_down(ranker):
    places = [*(place(name, "museum", renown=0.9) for name in "ABCDE"), place("P", "park", renown=0.7)]
    ranked = [(entry.place.name, entry.scores["diversity"]) for entry in rank(ranker, places)]
    assert ranked == [("A", 1), ("B", 1), ("P", 1), ("C", 1), ("D", 1), ("E", 0.8)]


def test_the_order_of_the_input_does_not_matter(ranker):
    places = list(sights("rome"))
    shuffled = [places[0], *random.Random(1).sample(places[1:], len(places) - 1)]
    assert rank(ranker, places, "art, food") == rank(ranker, shuffled, "art, food")


def test_an_edited_place_is_ranked_afresh(ranker):
    rank(ranker, [place("A", renown=0.2)])
    assert rank(ranker, [place("A", renown=0.9)])[0].scores["preference"] == 0.9


def test_adventure_finds_trekking(ranker):
    places = [place("Clock", renown=1), place("Ridge", "other", description="A day of trekking")]
    first, second = rank(ranker, places, "adventure")
    assert (first.place.name, first.reason, second.matches) == ("Ridge", "matches your interest in adventure", False)


def test_every_interest_gets_a_place(ranker):
    places = [*(place(name, "museum", renown=1) for name in "ABC"), place("Cove", "beach", lat=10.8, renown=0)]
    assert matching(rank(ranker, places, "museums and beaches", limit=2)) == {"A", "Cove"}


@pytest.mark.parametrize("interests", ["any good beaches?", "water sports", "waterfalls", "skiing"])
def test_nothing_matches_what_a_town_lacks(ranker, interests):
    ranked = rank(ranker, sights("paris"), interests)
    assert (len(ranked), matching(ranked)) == (10, set())


def test_a_mood_alone_does_not_answer_a_subject(ranker):
    places = [place("Cove", "beach"), place("Roses", "garden", description="Quiet and relaxing")]
    assert matching(rank(ranker, places, "a relaxing beach")) == {"Cove"}


@pytest.mark.parametrize(
    ("interests", "left"),
    [
        ("no museums", {"Old Temple", "Chapel"}),
        ("not into temples", {"Chapel", "Modern", "Masters"}),
        ("nothing religious", {"Modern", "Masters"}),
        ("I hate modern art", {"Old Temple", "Chapel", "Masters"}),
        ("nothing expensive", {"Old Temple", "Chapel", "Modern"}),
    ],
)
def test_dislikes_exclude(ranker, interests, left):
    places = [
        place("Old Temple", "religious"),
        place("Chapel", "religious"),
        place("Modern", "gallery"),
        place("Masters", "museum", description="Old art", cost_level="high"),
    ]
    assert matching(rank(ranker, places, interests)) == left


@pytest.mark.parametrize(
    ("said", "likes", "dislikes"),
    [
        ("Nature, Adventure", ["nature", "adventure"], []),
        ("nature adventure food", ["nature", "adventure", "food"], []),
        ("no museums, beaches", ["beaches"], ["museums"]),
        ("no museums, temples or zoos", [], ["museums", "temples", "zoos"]),
        ("We don’t like museums but love food", ["food"], ["museums"]),
        ("skip churches and I want parks", ["parks"], ["churches"]),
        ("anything but shopping", [], ["shopping"]),
        ("nothing but beaches", ["beaches"], []),
        ("museums aren't my thing", [], ["museums"]),
        ("parks instead of malls", ["parks"], ["malls"]),
        ("things to see", [], []),
    ],
)
def test_likes_and_dislikes_are_told_apart(said, likes, dislikes):
    taste = read_taste(said)
    assert ([like.label for like in taste.likes], [dislike.label for dislike in taste.dislikes]) == (likes, dislikes)


@pytest.mark.parametrize(
    ("interests", "names"),
    [(None, {"Fort"}), ("where to eat", {"Grill"}), ("a hotel", {"Inn"})],
)
def test_restaurants_and_hotels_come_only_when_asked_for(ranker, interests, names):
    places = [place("Fort"), place("Grill", "restaurant", kind="eat"), place("Inn", "hotel", kind="sleep")]
    assert {entry.place.name for entry in rank(ranker, places, interests)} == names


def test_ranking_without_the_encoder_says_so(ranker):
    ranking = ranker.rank(sights("goa"), centre=CENTRE, interests="beaches", tier=None, limit=1)
    assert ranking.places[0].place.category == "beach"
    assert "keywords" in ranking.warnings[0]


def test_the_encoder_finds_what_keywords_miss(ranker, database):
    encoder = Encoder(Settings(), database)
    if encoder.encode(["art"]) is None:
        pytest.skip(encoder.warning)
    assert matching(rank(ranker, sights("paris"), "impressionism")) == set()
    assert "Musée d'Orsay" in matching(rank(Ranker(encoder), sights("paris"), "impressionism"))
    assert matching(rank(Ranker(encoder), sights("paris"), "beaches")) == set()


def test_no_places_and_wordless_places_are_no_error(ranker):
    assert ranker.rank([], centre=CENTRE, interests="art", tier=None, limit=3).places == []
    assert len(rank(ranker, [place("?", "")], "art")) == 1


def test_a_place_that_only_mentions_a_kind_of_place_is_not_one(ranker):
    places = [
        place("Wat Umong", "religious"),
        place("Cliff Temple", "viewpoint"),
        place("Huay Kaew", "nature", description="Turn left at the shrine"),
        place("River cruise", "other", description="Hotel pick-up"),
        place("Linda's", "hotel", kind="sleep"),
    ]
    assert matching(rank(ranker, places, "temples")) == {"Wat Umong", "Cliff Temple"}
    assert matching(rank(ranker, places, "no temples")) == {"Huay Kaew", "River cruise"}
    assert matching(rank(ranker, places, "hotels")) == {"Linda's"}


def test_a_known_cost_outweighs_the_description(ranker):
    places = [place("Grand", cost_level="high", description="Cheap Internet"), place("Plain", cost_level="low")]
    assert matching(rank(ranker, places, "cheap")) == {"Plain"}
