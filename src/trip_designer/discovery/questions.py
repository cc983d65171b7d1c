"""Which clarifying questions to ask, and our own wording for them."""

from collections.abc import Mapping, Sequence

from trip_designer.discovery.state import MOODS, Question, Topic, Wishes

FEWEST, MOST = 3, 6

# In the order of their use. The first six shape every suggestion; the rest are for a wish that left little open.
_WORDING: Mapping[Topic, tuple[str, ...]] = {
    "kind": (
        "What kind of holiday do you have in mind?",
        "Beach",
        "City and culture",
        "Mountains and nature",
        "Adventure",
    ),
    "when": (
        "When would you like to go?",
        "Next month",
        "March to May",
        "June to August",
        "September to November",
        "December to February",
    ),
    "length": ("How long can you be away?", "A long weekend", "5 days", "A week", "Two weeks"),
    "party": ("How many of you are going?", "Just me", "Two of us", "Family of four", "6 friends"),
    "budget": (
        "What can you spend in all? Give an amount for everyone, or a style.",
        "Mid-range",
        "On a budget",
        "Luxury",
    ),
    "origin": ("Which town or city are you travelling from?",),
    "area": (
        "Is there a part of the world that you would like?",
        "Anywhere",
        "Close to home",
        "Europe",
        "Asia",
        "The Americas",
    ),
    "avoid": ("Is there any place, or kind of place, that you want to avoid?", "Nothing", "Big cities", "Nightlife"),
    "extras": ("What else would make the trip for you?", "Good food", "History", "Nature", "Nightlife"),
    "climate": ("What weather do you hope for?", "Warm and sunny", "Cool weather"),
}
BANK = {topic: Question(topic=topic, text=text, options=tuple(options)) for topic, (text, *options) in _WORDING.items()}

FIELDS: Mapping[Topic, tuple[str, ...]] = {
    "kind": ("kinds",),
    "when": ("months", "start_date"),
    "length": ("days",),
    "party": ("travelers", "child_ages"),
    "budget": ("budget", "style"),
    "origin": ("origin",),
    "area": ("areas", "border", "within_km"),
    "avoid": ("excluded", "disliked_kinds"),
    "extras": (),
    "climate": ("climate",),
}
"""The fields of `Wishes` that answer each topic."""


def open_topics(wishes: Wishes) -> list[Topic]:
    answered = {topic for topic, fields in FIELDS.items() if any(getattr(wishes, field) for field in fields)}
    if {"beach", "ski", "aurora", "diving"} & set(wishes.kinds):
        answered.add("climate")
    if len(set(wishes.kinds) - MOODS) > 2:
        answered.add("extras")
    return [topic for topic in BANK if topic not in answered]


def bank_questions(wishes: Wishes) -> list[Question]:
    essential = list(BANK)[:MOST]
    return [BANK[topic] for topic in open_topics(wishes) if topic in essential]


def still_to_ask(asked: Sequence[Question], planned: Sequence[Question], wishes: Wishes) -> tuple[Question, ...]:
    """The planned questions that are not answered by now, topped up from the bank to the fewest that we ask."""
    topics = [topic for topic in open_topics(wishes) if all(question.topic != topic for question in asked)]
    kept = {question.topic: question for question in planned if question.topic in topics}
    spare = [BANK[topic] for topic in topics if topic not in kept]
    return (*kept.values(), *spare)[: min(max(len(kept), FEWEST - len(asked)), MOST - len(asked))]
