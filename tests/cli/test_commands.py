import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from trip_designer.cli.main import app, main


def run(*arguments, typed=None):
    result = CliRunner().invoke(
        app, arguments, input=typed, env={"TRIP_DESIGNER_TODAY": "2026-12-01"}, catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_conversation_creates_and_edits_a_trip():
    output = run("chat", typed="Plan a trip to Lisbon, 8-15 January\nAdd dinner on Day 10\nyes\nquit\n")
    assert "Added Dinner: Day 8, Fri 15 Jan, 19:30" in output
    [trip] = json.loads(run("trips", "--json"))["trips"]
    assert json.loads(run("chat", "--trip", trip["id"], "--json", "Add lunch on Day 2"))["changes"]
    assert "12:30" in run("show", trip["id"])


@pytest.mark.parametrize(("setting", "complaint"), [("2026-12-01", "no trip 'nope'"), ("soon", "TRIP_DESIGNER_TODAY")])
def test_a_failure_is_one_clear_line(monkeypatch, capsys, setting, complaint):
    monkeypatch.setenv("TRIP_DESIGNER_TODAY", setting)
    monkeypatch.setattr(sys, "argv", ["trip-designer", "show", "nope"])
    with pytest.raises(SystemExit, match="1"):
        main()
    assert complaint in capsys.readouterr().err


def test_help_loads_no_heavy_library():
    heavy = "{'sqlalchemy', 'fastapi', 'openai', 'numpy', 'pydantic', 'babel'}"
    probe = f"import sys, trip_designer.cli.main; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


def test_a_failure_is_data_too_when_json_was_asked_for(monkeypatch, capsys):
    plan = "plan Goa --from Pune --days 2 --people 5 --budget 2000 --json"
    monkeypatch.setattr(sys, "argv", ["trip-designer", *plan.split()])
    with pytest.raises(SystemExit, match="1"):
        main()
    assert json.loads(capsys.readouterr().out)["error"]["min_budget"] == 17_000
