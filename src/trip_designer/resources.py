"""The files that ship with the product: inside the package in a wheel, at the top of a checkout."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

DATA = _ROOT / "data"
EVALS = _ROOT / "evals"
KNOWLEDGE = _ROOT / "knowledge"


@cache
def prompt(name: str) -> str:
    return (_ROOT / "prompts" / f"{name}.md").read_text(encoding="utf-8").strip()


def table(name: str) -> list[dict[str, str]]:
    """The rows of a CSV file in `data/`, whose leading `#` lines name its sources."""
    with (DATA / name).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(line for line in lines if not line.startswith("#")))


@cache
def rows_by(name: str, column: str) -> dict[str, dict[str, str]]:
    """The rows of a `table`, by their value in one column."""
    return {row[column]: row for row in table(name)}


@cache
def document(name: str) -> Any:
    """A YAML file in `data/`. Every value stays text, as Norway's `NO` would otherwise be false."""
    import yaml

    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return yaml.load((DATA / name).read_text(encoding="utf-8"), loader)


def any_of(name: str) -> str:
    """A list of `data/patterns.yaml`, such as `listings.cafes`, as the alternatives of a regular expression."""
    section, key = name.split(".")
    return "|".join(document("patterns.yaml")[section][key])
