import json
import socket
import threading
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import pytest
import uvicorn
from typer.testing import CliRunner

from tests.support.endpoint import calls, fails, says, scripted
from trip_designer.api.app import create_app
from trip_designer.cli.main import app
from trip_designer.settings import Settings
from trip_designer.store.trips import LOCAL_OWNER

DINNER = """\
defaults:
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15}
---
name: dinner
say: Add dinner for Day 3
expect:
  added: {name: dinner, day: 3}
"""
RIDDLE = """\
---
name: riddle
tags: held-out
needs_model: true
say: <script>alert(1)</script>
expect: {reply: answer}
"""


def evaluate(scenarios, *options):
    Path("cases.yaml").write_text(scenarios)
    return CliRunner().invoke(app, ["eval", "cases.yaml", *options])


def with_script(monkeypatch, steps, scenarios, *options):
    with scripted(*steps) as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.settings["openai_base_url"])
        return evaluate(scenarios, "--model", "scripted", *options)


def dinner_on(day):
    return [calls(("add_activity", {"name": "Dinner", "day": day})), says("Enjoy!")]


def written(name):
    return Path("eval-results", name).read_text()


def scores():
    return json.loads(written("results.json"))["scores"]


def test_what_needs_a_model_is_not_attempted_by_builtin_and_is_scored_apart():
    assert evaluate(DINNER + RIDDLE).exit_code == 0
    assert [(score["set"], score["right"]) for score in scores()] == [("open", 1), ("held-out", None)]
    assert ElementTree.fromstring(written("junit.xml"))[0].get("skipped") == "1"


def test_models_are_compared_and_failures_are_reported_escaped():
    assert evaluate(DINNER + RIDDLE, "--model", "builtin", "--model", "idle").exit_code == 1
    suites = ElementTree.fromstring(written("junit.xml"))
    assert [(suite.get("name"), suite.get("failures")) for suite in suites] == [("builtin", "0"), ("idle", "2")]
    page = written("report.html")
    assert all(part in page for part in ("<svg", "&lt;script&gt;", "name dinner, day 3"))
    assert "<script" not in page


def test_pass_k_needs_every_repeat_to_pass(monkeypatch):
    assert with_script(monkeypatch, [*dinner_on(3), *dinner_on(4)], DINNER, "--repeat", "2").exit_code == 1
    [score] = scores()
    assert (score["right"], score["pass_k"], score["do_nothing"], score["verdicts"]["wrong"]) == (0.5, 0, 0, 1)
    assert (score["model_calls"], score["input_tokens"], score["output_tokens"]) == (4, 400, 40)


def test_a_resumed_run_plays_only_what_is_missing_or_edited(monkeypatch):
    with_script(monkeypatch, [*dinner_on(3), fails(400, "down")], DINNER, "--repeat", "2")
    assert scores()[0]["verdicts"]["error"] == 1
    with Path("eval-results/runs.jsonl").open("a") as journal:
        journal.write('\n{"model": "cut off')
    assert with_script(monkeypatch, dinner_on(3), DINNER, "--repeat", "2", "--resume").exit_code == 0
    assert with_script(monkeypatch, [], DINNER, "--repeat", "2", "--resume").exit_code == 0
    assert with_script(monkeypatch, dinner_on(4), DINNER.replace("3", "4"), "--resume").exit_code == 0


def test_a_model_that_stays_down_stops_the_run(monkeypatch):
    result = with_script(monkeypatch, [fails(400, "down") for _ in range(3)], DINNER, "--repeat", "50")
    assert "continue with --resume" in result.exception.message


def test_a_starting_trip_that_is_refused_names_its_scenario():
    result = evaluate(DINNER + "setup: {add_activity: {name: Zoo, day: 20}}")
    assert result.exit_code == 1
    assert "cases.yaml:5: the starting trip's add_activity failed" in result.output


@pytest.fixture
def server():
    api = create_app(Settings(today=date(2031, 1, 1)))
    running = uvicorn.Server(uvicorn.Config(api, log_level="error", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}", api.state.services
        running.should_exit = True
        thread.join()


def test_a_server_is_graded_alike_whatever_its_own_date_and_keeps_no_trip(server):
    url, services = server
    result = evaluate(DINNER + RIDDLE, "--url", url)
    assert "1 passed, 0 failed, 1 not attempted" in result.output
    assert services.kit.trips.page(LOCAL_OWNER, 10)[0] == []
