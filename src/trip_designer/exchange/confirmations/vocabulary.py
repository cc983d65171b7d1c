"""The labels and wordings that confirmations use, which `data/confirmations.yaml` lists."""

import re
from functools import cache, lru_cache
from typing import Any

import yaml

from trip_designer.resources import DATA

_LONGEST_LABEL = 50


@cache
def _lists() -> Any:
    return yaml.safe_load((DATA / "confirmations.yaml").read_text(encoding="utf-8"))


def _any_of(lines: str) -> str:
    """`<name>` in a line stands for the pattern of that name."""
    either = "|".join(lines.splitlines())
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: pattern(name[1]).pattern, either)


@cache
def pattern(name: str, then: str = "") -> re.Pattern[str]:
    return re.compile(f"(?:{_any_of(_lists()['patterns'][name])}){then}", re.IGNORECASE)


@cache
def roles(section: str) -> re.Pattern[str]:
    """A match's `lastgroup` is the name of the list that it came from."""
    groups = "|".join(f"(?P<{name}>{_any_of(lines)})" for name, lines in _lists()[section].items())
    return re.compile(rf"\b(?:{groups})\b", re.IGNORECASE)


@cache
def ranked(section: str) -> dict[str, re.Pattern[str]]:
    """For lists of which the first that matches wins, wherever in a text it does."""
    return {name: re.compile(_any_of(lines), re.IGNORECASE) for name, lines in _lists()[section].items()}


@lru_cache(maxsize=4096)
def signs_in(text: str) -> list[tuple[str, int, str]]:
    """The signs of a kind of booking that the text shows, each as its kind, its weight and its pattern."""
    return [(kind, weight, sign.pattern) for kind, weight, sign in _signs() if sign.search(text)]


@cache
def _signs() -> list[tuple[str, int, re.Pattern[str]]]:
    return [
        (kind, weight, re.compile(rf"(?<!\w)(?:{_any_of(sign)})(?!\w)", re.IGNORECASE))
        for kind, lists in _lists()["kinds"].items()
        for weight, signs in ((3, lists["strong"]), (1, lists["weak"]))
        for sign in signs.splitlines()
    ]


def _plain(label: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"\([^)]*\)", "", label).casefold().replace("#", " number"))
    return pattern("label_prefix").sub("", " ".join(words))


@lru_cache(maxsize=4096)
def role_of(label: str) -> str | None:
    """What a label says that its value is; `None` for words that are no label."""
    if len(label) > _LONGEST_LABEL or re.search(r"[\d@(]", re.sub(r"\([^)]*\)", "", label)):
        return None
    # A label in two languages has a slash between them.
    found = next(filter(None, (roles("labels").fullmatch(_plain(part)) for part in (label, *label.split("/")))), None)
    return found.lastgroup if found else None


def section_opened_by(heading: str) -> str | None:
    words = re.sub(
        r"^\d+ | (?:details|information|overview|summary|booking|reservation|\d+)$",
        "",
        _plain(heading[:_LONGEST_LABEL]),
    )
    found = roles("sections").fullmatch(words)
    return found.lastgroup if found else None
