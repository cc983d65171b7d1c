"""The scenarios that ship with the product."""

import json
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from trip_designer import resources
from trip_designer.cli.main import app
from trip_designer.evaluation.grading import passes_by_doing_nothing
from trip_designer.evaluation.loading import load_scenarios
from trip_designer.evaluation.runner import starting_trip
from trip_designer.reader.tagging import Tagging
from trip_designer.settings import load_settings


@pytest.fixture(scope="module")
def scenarios():
    return load_scenarios(resources.EVALS)


@pytest.fixture
def with_encoder(monkeypatch):
    monkeypatch.delenv("TRIP_DESIGNER_ENCODER")
    if len(Tagging(load_settings()).taggers) == 1:
        pytest.skip("the reader's encoder could not be downloaded")


def test_builtin_passes_every_open_scenario(with_encoder):
    result = CliRunner().invoke(app, ["eval", "--model", "builtin", "--exclude-tag", "held-out"])
    assert result.exit_code == 0, result.output


def test_builtin_keeps_its_held_out_score(with_encoder):
    """The floors are a little under the figures in docs/evals.md, as arithmetic differs between processors."""
    CliRunner().invoke(app, ["eval", str(resources.EVALS / "held_out" / "conversations"), "--model", "builtin"])
    runs = Path("eval-results/runs.jsonl").read_text(encoding="utf-8").splitlines()
    verdicts = Counter(json.loads(run)["verdict"] for run in runs)
    assert verdicts["right"] >= 176
    assert verdicts["right"] + verdicts["clicked"] >= 196
    assert verdicts["wrong"] <= 3


def test_an_idle_model_fails_every_plain_request():
    result = CliRunner().invoke(app, ["eval", "--model", "idle", "--tag", "plain", "--exclude-tag", "held-out"])
    assert result.exit_code == 1
    assert "\n0 passed, " in result.output


def test_the_founding_cases_stand_first_and_a_third_is_held_out(scenarios):
    tags = Counter(tag for scenario in scenarios for tag in scenario.tags)
    assert all("founding" in scenario.tags for scenario in scenarios[:5])
    assert tags["held-out"] * 3 >= len(scenarios) >= 150
    assert tags["no-change"] >= 20
    assert all(("held-out" in scenario.tags) == ("held_out" in scenario.source) for scenario in scenarios)
    assert all(
        len(scenario.say) == 1 and not scenario.needs_model for scenario in scenarios if "plain" in scenario.tags
    )


def test_every_starting_trip_builds_and_doing_nothing_passes_only_small_talk(scenarios, idle):
    built = {}
    for scenario in scenarios:
        start = repr((scenario.today, scenario.trip, scenario.setup))
        if start not in built:
            with idle.fresh(scenario.today):
                built[start] = starting_trip(scenario, idle)
        assert "no-change" in scenario.tags or not passes_by_doing_nothing(scenario, built[start]), scenario.source
