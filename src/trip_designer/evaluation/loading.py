"""Reads scenario files. Every fault names its file and line."""

from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from trip_designer.decoding import decoded
from trip_designer.errors import UserError
from trip_designer.evaluation.scenario import FieldError, Scenario, as_list
from trip_designer.text import listed
from trip_designer.validation import cause_of

_PLAINER = {
    "missing": "is missing",
    "date_from_datetime_parsing": "must be a date such as 2026-12-01",
    "extra_forbidden": "no such key",
    "string_pattern_mismatch": "is empty",
    "model_type": "must be a mapping of keys to values",
    "dict_type": "must be a mapping of keys to values",
}


class ScenarioError(UserError):
    def __init__(self, source: object, message: str) -> None:
        super().__init__("invalid_scenario", f"{source}: {message.rstrip('.')}.")


class _TextLoader(yaml.BaseLoader):
    """Keeps every value as text: YAML's own types would make `19:30` a number and `no` a boolean."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        keys = [key.value for key, _ in node.value]
        for position, (key, _) in enumerate(node.value):
            if key.value in keys[:position]:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def load_scenarios(path: Path) -> list[Scenario]:
    """The scenarios of a file, or of every YAML file under a folder, in order of path."""
    if not path.exists():
        raise ScenarioError(path, "there is no such file or folder")
    files = sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() in (".yaml", ".yml") and file.is_file())
    by_name: dict[str, Scenario] = {}
    for scenario in (scenario for file in (files if path.is_dir() else [path]) for scenario in _read(file)):
        first = by_name.setdefault(scenario.name, scenario)
        if first is not scenario:
            raise ScenarioError(scenario.source, f"the name {scenario.name!r} is already used at {first.source}")
    if not by_name:
        raise ScenarioError(path, "there are no scenarios here. A scenario is a .yaml file")
    return list(by_name.values())


def select(scenarios: Sequence[Scenario], wanted: Sequence[str], unwanted: Sequence[str]) -> list[Scenario]:
    """Those with any wanted tag and no unwanted one. A scenario's name counts as a tag."""
    labels = [{scenario.name, *scenario.tags} for scenario in scenarios]
    chosen = [
        scenario
        for scenario, own in zip(scenarios, labels, strict=True)
        if (not wanted or own.intersection(wanted)) and own.isdisjoint(unwanted)
    ]
    unknown = sorted(set(wanted).difference(*labels))
    if unknown or not chosen:
        tags = listed(sorted({tag for scenario in scenarios for tag in scenario.tags})) or "none"
        fault = f"No scenario has the tag {listed(unknown, 'or')}" if unknown else "These tags leave no scenario"
        raise UserError("invalid_arguments", f"{fault}. The tags are: {tags}.")
    return chosen


def _read(file: Path) -> Iterator[Scenario]:
    defaults: dict[str, Any] = {}
    defaults_node = None
    for node, document in _documents(file):
        source = f"{file}:{node.start_mark.line + 1}"
        if not isinstance(document, dict):
            raise ScenarioError(source, "a scenario is a mapping with `today`, `say` and `expect`")
        if document.keys() == {"defaults"} and isinstance(document["defaults"], dict):
            defaults, defaults_node = document["defaults"], node.value[0][1]
            continue
        tags = [*as_list(defaults.get("tags", [])), *as_list(document.get("tags", []))]
        try:
            yield Scenario.model_validate({"name": file.stem, **defaults, **document, "tags": tags, "source": source})
        except ValidationError as error:
            keys, message = _first_fault(error)
            inherited = defaults_node if keys and keys[0] in defaults.keys() - document.keys() else None
            place = ".".join(key for key in keys if isinstance(key, str))
            raise ScenarioError(f"{file}:{_line(inherited or node, keys)}", f"{place}: {message}") from None


def _documents(file: Path) -> Iterator[tuple[yaml.Node, object]]:
    try:
        text = decoded(file.read_bytes())
        loader = _TextLoader(text)
        while loader.check_node():
            node = loader.get_node()
            if node and (document := loader.construct_document(node)):
                yield node, document
    except OSError as error:
        raise ScenarioError(file, f"cannot be read ({error.strerror})") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "Indent with spaces, and quote text that contains ': ' or starts with a symbol"
        raise ScenarioError(f"{file}:{line}", f"not valid YAML: {error.problem}. {hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ScenarioError(f"{file}:{line}", "not valid YAML: the line has a control character") from None
    except RecursionError:
        raise ScenarioError(file, "the YAML is nested too deeply") from None


def _first_fault(error: ValidationError) -> tuple[list[str | int], str]:
    # A misspelt key is also a missing one; the misspelling has the line.
    fault = min(error.errors(), key=lambda fault: fault["type"] == "missing")
    cause = fault.get("ctx", {}).get("error")
    keys = [*fault["loc"], cause.key] if isinstance(cause, FieldError) else list(fault["loc"])
    return keys, _PLAINER.get(fault["type"]) or cause_of(fault)


def _line(node: yaml.Node, keys: Sequence[str | int]) -> int:
    """The line of the deepest key that the file has."""
    marked = node
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            marked, node = next((pair for pair in node.value if pair[0].value == key), (marked, node))
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            marked = node = node.value[key]
    return int(marked.start_mark.line) + 1
