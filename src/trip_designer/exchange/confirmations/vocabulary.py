"""The labels and wordings that confirmations use, which `data/confirmations.yaml` lists."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import yaml

from trip_designer.resources import DATA

_LONGEST_LABEL = 50


@cache
def _lists() -> Any:
    return yaml.safe_load((DATA / "confirmations.yaml").read_text(encoding="utf-8"))


def _any_of(lines: str) -> str:
    return "|".join(lines.splitlines())


def _named(groups: Mapping[str, str]) -> str:
    """A match's `lastgroup` is the name of the list that it came from."""
    return f"(?:{'|'.join(f'(?P<{name}>{_any_of(lines)})' for name, lines in groups.items())})"


@cache
def pattern(name: str, then: str = "") -> re.Pattern[str]:
    return re.compile(f"(?:{_any_of(_lists()['patterns'][name])}){then}", re.IGNORECASE)


@cache
def cues() -> re.Pattern[str]:
    return re.compile(rf"\b{_named(_lists()['cues'])}\b", re.IGNORECASE)


@cache
def kinds() -> dict[str, list[tuple[int, re.Pattern[str]]]]:
    """For each kind of booking, its signs and their weights."""
    return {
        kind: [
            (weight, re.compile(rf"(?<!\w)(?:{sign})(?!\w)", re.IGNORECASE))
            for weight, signs in ((3, lists["strong"]), (1, lists["weak"]))
            for sign in signs.splitlines()
        ]
        for kind, lists in _lists()["kinds"].items()
    }


@cache
def _whole(section: str) -> re.Pattern[str]:
    return re.compile(_named(_lists()[section]))


def _plain(label: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"\([^)]*\)", "", label).casefold().replace("#", " number"))
    return pattern("label_prefix").sub("", " ".join(words))


@lru_cache(maxsize=4096)
def role_of(label: str) -> str | None:
    """What a label says that its value is; `None` for words that are no label."""
    if len(label) > _LONGEST_LABEL or re.search(r"[\d@]", re.sub(r"\(\d+ \w+\)", "", label)):
        return None
    found = _whole("labels").fullmatch(_plain(label))
    return found.lastgroup if found else None


def section_opened_by(heading: str) -> str | None:
    words = re.sub(r"^\d+ | (?:details|information|booking|reservation|\d+)$", "", _plain(heading[:_LONGEST_LABEL]))
    found = _whole("sections").fullmatch(words)
    return found.lastgroup if found else None
