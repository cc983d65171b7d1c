"""The words that plans use, which `data/plans.yaml` lists."""

import re
from functools import cache
from typing import Any

import yaml

from trip_designer.resources import DATA


@cache
def _lists() -> Any:
    return yaml.safe_load((DATA / "plans.yaml").read_text(encoding="utf-8"))


@cache
def words(name: str, then: str = "") -> re.Pattern[str]:
    """Any of a list's words, and `then` a pattern. Of a list in groups, a match's `lastgroup` names the group."""
    found = _lists()[name]
    groups = [f"(?P<{group}>{lines})" for group, lines in found.items()] if isinstance(found, dict) else [found]
    choices = "|".join(groups).replace("\n)", ")").strip().replace("\n", "|")
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w){then}", re.IGNORECASE)


def without_opening(name: str, text: str) -> str:
    """The text from its first word that is not in the list."""
    text = text.lstrip(" ,.:;!–—-\0")
    while found := words(name).match(text):
        text = text[found.end() :].lstrip(" ,.:;!–—-\0")
    return text
