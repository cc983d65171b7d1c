"""Writes the results as JSON, JUnit XML and one self-contained HTML page."""

import json
import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from jinja2 import Environment, PackageLoader, StrictUndefined

from trip_designer.evaluation.runner import Run
from trip_designer.evaluation.scores import ALL, VERDICTS, Score, percent

HTML_REPORT = "report.html"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_reports(folder: Path, runs: Sequence[Run], scores: Sequence[Score], repeat: int) -> None:
    for name, content in (
        ("results.json", _json(runs, scores, repeat)),
        ("junit.xml", _junit(runs, repeat)),
        (HTML_REPORT, _html(runs, scores, repeat)),
    ):
        (folder / name).write_text(content, encoding="utf-8")


def _json(runs: Sequence[Run], scores: Sequence[Score], repeat: int) -> str:
    results = {
        "passed": not any(run.failed for run in runs),
        "repeat": repeat,
        "scores": [score.model_dump(mode="json") for score in scores],
        "runs": [run.model_dump(mode="json") for run in runs],
    }
    return json.dumps(results, ensure_ascii=False, indent=1)


def _junit(runs: Sequence[Run], repeat: int) -> str:
    root = ElementTree.Element("testsuites")
    for model, group in groupby(runs, lambda run: run.model):
        cases = [_test_case(run, repeat) for run in group]
        counts = {
            attribute: str(sum(case.find(tag) is not None for case in cases))
            for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped"))
        }
        ElementTree.SubElement(root, "testsuite", counts, name=model, tests=str(len(cases))).extend(cases)
    ElementTree.indent(root)
    return _NOT_IN_XML.sub("", ElementTree.tostring(root, encoding="unicode"))


def _test_case(run: Run, repeat: int) -> ElementTree.Element:
    name = f"{run.scenario} [{run.attempt}]" if repeat > 1 else run.scenario
    case = ElementTree.Element("testcase", name=name, classname=run.model, time=f"{run.seconds:.3f}")
    if run.failed:
        tag = "error" if run.verdict == "error" else "failure"
        said = [f"> {exchange.message}\n< {exchange.turn.reply}" for exchange in run.transcript]
        outcome = ElementTree.SubElement(case, tag, type=run.verdict, message=run.faults[0])
        outcome.text = "\n".join([run.source, *said, *run.faults])
    elif not run.passed:
        ElementTree.SubElement(case, "skipped", message="Needs a language model")
    return case


def _html(runs: Sequence[Run], scores: Sequence[Score], repeat: int) -> str:
    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    pages.filters["percent"] = percent
    pages.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    return pages.get_template(HTML_REPORT).render(
        sets={name: list(group) for name, group in groupby(scores, lambda score: score.set)},
        models=list(dict.fromkeys(run.model for run in runs)),
        failures=sorted((run for run in runs if run.failed), key=lambda run: -VERDICTS.index(run.verdict)),
        not_attempted=sorted({run.scenario for run in runs if run.verdict == "not attempted"}),
        verdicts=VERDICTS,
        total=ALL,
        repeat=repeat,
    )
