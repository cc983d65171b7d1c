"""What a traveller likes and dislikes, read from their own words."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from trip_designer import resources
from trip_designer.text import fold

_CLAUSE = re.compile(r"[.;:!?\n()]|\b(?:but|though|although|however|instead)\b(?! of)")
_ITEM = re.compile(r"(,|[&/+|]|\b(?:and|or|nor|plus)\b)")
_DISLIKE = re.compile(
    r"\b(?:no|not|non|never|nothing|none|neither|without|avoid\w*|skip\w*|hates?|dislikes?|except|exclud\w+|minus"
    r"|fewer|less|dont|doesnt|cant|cannot|wont|isnt|arent|(?:rather|other) than|instead of|away from|apart from"
    r"|(?:tired|sick|enough) of|bored (?:of|by|with))\b"
)
_TRAILING_DISLIKE = re.compile(
    r"\b(?:(?:are|is) (?:boring|dull|out$)|bores? (?:me|us)|(?:not|arent|isnt) (?:really )?(?:my thing|our thing|for me"
    r"|for us)|no thanks|not so much)"
)
_LIKE = re.compile(r"\b(?:loves?|likes?|enjoys?|prefers?|wants?|into|more|just|only|mostly|lots|rather|keen|yes)\b")
_FALSE_NEGATIONS = {
    r"\b(?:anything|everything|all) but\b": "no",
    r"\b(?:nothing but|not (?:just|only)|(?:dont|wouldnt) mind|(?:cant|dont want to|not to) miss"
    r"|cant get enough of)\b": "love",
}
_FILLER_WORDS = frozenset(word for row in resources.table("interest_fillers.csv") for word in row["words"].split())
MAX_INTERESTS = 12


@dataclass(frozen=True)
class Interest:
    label: str
    """The traveller's own words for it."""
    terms: frozenset[str]
    related: frozenset[str]
    categories: frozenset[str]
    kinds: frozenset[str]
    """`eat` or `sleep`, where those are asked for."""


@dataclass(frozen=True)
class Taste:
    likes: tuple[Interest, ...]
    dislikes: tuple[Interest, ...]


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


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [_stem(word) for word in _words(text)]


def _words(text: str) -> list[str]:
    return [word for word in fold(text).split() if word not in _FILLER_WORDS and not word.isdigit()]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    """Enough to join `beach` and `beaches`, `hike` and `hiking`, `trek` and `trekking`."""
    word = re.sub(r"(?<=..)ies$", "y", word)
    word = re.sub(r"(?<=..[^su])s$", "", word)
    word = re.sub(r"(?<=...)(?<!spr)ing$|(?<=...)e$", "", word)
    return re.sub(r"([^aeiou])\1$", r"\1", word)


def _phrases(clause: str) -> list[tuple[str, bool]]:
    """Each listed item, and whether it is liked. A dislike runs on through `or`, `and` and a list that ends in one."""
    pieces = ["", *_ITEM.split(clause)]
    joints, items = pieces[::2], pieces[1::2]
    phrases = []
    liked = True
    for position, item in enumerate(items):
        if trailing := _TRAILING_DISLIKE.search(item.strip()):
            phrases.append((item.strip()[: trailing.start()], False))
            continue
        if _LIKE.search(item) or (joints[position] == "," and not {"or", "nor"} & set(joints[position:])):
            liked = True
        before, *after = _DISLIKE.split(item, maxsplit=1)
        phrases.append((before, liked))
        if after:
            liked = False
            phrases.append((_DISLIKE.sub(" ", after[0]), liked))
    return phrases


def _interests(phrase: str) -> list[Interest]:
    """One interest a phrase, unless it is only a run of themes: `nature adventure food`."""
    words = _words(phrase)
    if len(words) > 2 and all(_stem(word) in _themes() for word in words):
        return [_interest([word]) for word in words]
    return [_interest(words)] if words else []


def _interest(words: list[str]) -> Interest:
    stems = frozenset(map(_stem, words))
    themes = [theme for stem in stems for theme in _themes().get(stem, [])]
    return Interest(
        label=" ".join(words),
        terms=stems,
        related=frozenset(term for theme in themes for term in terms(theme["related"])) - stems,
        categories=frozenset(category for theme in themes for category in theme["categories"].split()),
        kinds=frozenset(theme["kind"] for theme in themes if theme["kind"]),
    )


@cache
def _themes() -> dict[str, list[dict[str, str]]]:
    themes: dict[str, list[dict[str, str]]] = {}
    for row in resources.table("interests.csv"):
        for term in set(terms(row["words"])):
            themes.setdefault(term, []).append(row)
    return themes
