"""What a traveller likes and dislikes, read from their own words."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from trip_designer import resources
from trip_designer.places.place import SIGHT_KINDS
from trip_designer.resources import any_of
from trip_designer.text import fold, stem

_CLAUSE = re.compile(r"[.;:!?\n()]|\b(?:but|though|although|however|instead)\b(?! of)")
_ITEM = re.compile(r"(,|[&/+|]|\b(?:and|or|nor|plus)\b)")
_DISLIKE = re.compile(rf"\b(?:{any_of('interests.dislike')})\b")
_TRAILING_DISLIKE = re.compile(rf"\b(?:{any_of('interests.trailing_dislike')})")
_LIKE = re.compile(rf"\b(?:{any_of('interests.like')})\b")
_FALSE_NEGATIONS = {
    r"\b(?:anything|everything|all) but\b": "no",
    r"\b(?:nothing but|not (?:just|only)|(?:dont|wouldnt) mind|(?:cant|dont want to|not to) miss"
    r"|cant get enough of)\b": "love",
}
_FILLER_WORDS = frozenset(word for row in resources.table("interest_fillers.csv") for word in row["words"].split())
MAX_INTERESTS = 12


@dataclass(frozen=True)
class Word:
    """One word of an interest, with what `data/interests.csv` says that it asks for."""

    term: str
    related: frozenset[str] = frozenset()
    categories: frozenset[str] = frozenset()
    only_in: frozenset[str] = frozenset()
    """The categories in which a description that uses the word counts; all of them if empty."""
    kind: str = ""
    """`eat` or `sleep`, where those are asked for."""
    role: str = ""
    """`subject`, such as beach; `mood`, such as quiet; `must`, a meal, dish or diet; `cuisine`; or none."""


@dataclass(frozen=True)
class Interest:
    label: str
    words: tuple[Word, ...]

    @property
    def main_words(self) -> list[Word]:
        """What a match must answer one of: `quiet sandy beaches` are beaches first."""
        subjects, moods = ([word for word in self.words if word.role == role] for role in ("subject", "mood"))
        return subjects or moods

    @property
    def musts(self) -> list[Word]:
        """What a match must answer all of: `vegetarian ramen`, `a Thai restaurant`."""
        roles = ("must", "cuisine") if self.kinds == ("eat",) else ("must",)
        return [word for word in self.words if word.role in roles]

    @property
    def kinds(self) -> tuple[str, ...]:
        """`food` is also answered by sights; `ramen` and `a hotel by the beach` are not."""
        asked = next((word for word in self.words if word.kind), None)
        if asked is None:
            return SIGHT_KINDS
        names_a_sight = asked.kind == "eat" and any(word.categories for word in self.words[-1:])
        return (
            (*SIGHT_KINDS, asked.kind)
            if names_a_sight or not (asked.only_in or asked.role == "must")
            else (asked.kind,)
        )


@dataclass(frozen=True)
class Taste:
    likes: tuple[Interest, ...]
    dislikes: tuple[Interest, ...]

    @property
    def kinds(self) -> list[str]:
        """The kinds of place that the likes ask for."""
        return list(dict.fromkeys(kind for like in self.likes for kind in like.kinds)) or [*SIGHT_KINDS]


def read_taste(text: str) -> Taste:
    """`Nature and food, no museums or temples` is two likes and two dislikes."""
    text = re.sub("['’]", "", text.casefold())
    for pattern, plain in _FALSE_NEGATIONS.items():
        text = re.sub(pattern, plain, text)
    found: dict[bool, list[Interest]] = {True: [], False: []}
    for clause in _CLAUSE.split(text):
        for phrase, liked in _phrases(clause):
            found[liked] += _interests(phrase)
    likes, dislikes = (tuple(dict.fromkeys(found[liked]))[:MAX_INTERESTS] for liked in (True, False))
    return Taste(likes, dislikes)


def read_dislikes(text: str) -> tuple[Interest, ...]:
    """Everything in a thing to avoid, however it is put: `museums`, `no bars or clubs`."""
    taste = read_taste(text)
    return taste.likes + taste.dislikes


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in _words(text)]


def _words(text: str) -> list[str]:
    return [word for word in fold(text).split() if word not in _FILLER_WORDS and not word.isdigit()]


def _phrases(clause: str) -> list[tuple[str, bool]]:
    """Each listed item, and whether it is liked. A dislike runs on through `or`, `and` and a list that ends in one."""
    pieces = ["", *_ITEM.split(clause)]
    joints, items = pieces[::2], pieces[1::2]
    last_or = max((position for position, joint in enumerate(joints) if joint in ("or", "nor")), default=0)
    phrases = []
    liked = True
    for position, item in enumerate(items):
        if trailing := _TRAILING_DISLIKE.search(item.strip()):
            phrases.append((item.strip()[: trailing.start()], False))
            continue
        if _LIKE.search(item) or (joints[position] == "," and position > last_or):
            liked = True
        before, *after = _DISLIKE.split(item, maxsplit=1)
        phrases.append((before, liked))
        if after:
            liked = False
            phrases.append((_DISLIKE.sub(" ", after[0]), liked))
    return phrases


def _interests(phrase: str) -> list[Interest]:
    """One interest a phrase, unless it is only a run of subjects: `nature adventure food`."""
    said = _words(phrase)[:MAX_INTERESTS]
    words = tuple(_meanings(said))
    if len(words) == len(said) > 2 and all(word.role == "subject" for word in words):
        return [Interest(label, (word,)) for label, word in zip(said, words, strict=True)]
    return [Interest(" ".join(said), words)] if words else []


def _meanings(said: list[str]) -> Iterator[Word]:
    """Two words that the table writes as one, such as `theme park`, are one."""
    rest = deque(said)
    while rest:
        word = rest.popleft()
        if rest and stem(word + rest[0]) in _vocabulary():
            word += rest.popleft()
        yield _vocabulary().get(stem(word)) or Word(stem(word))


@cache
def _vocabulary() -> dict[str, Word]:
    return {
        term: Word(
            term,
            related=frozenset(terms(row["related"])),
            categories=frozenset(row["categories"].split()),
            only_in=frozenset(row["only_in"].split()),
            kind=row["kind"],
            role=row["role"],
        )
        for row in resources.table("interests.csv")
        for term in terms(row["words"])
    }
