import json
from pathlib import Path

from typer.testing import CliRunner

from trip_designer.cli.main import app


def run(*arguments):
    return CliRunner().invoke(app, ["places", *arguments])


def test_importing_a_file_twice_adds_its_places_once():
    before = json.loads(run("fetch", "Lisbon", "--json").stdout)["places"]
    Path("mine.csv").write_text("name,lat,lon\nJardim do Torel,38.7188,-9.1412\nNowhere,,\n")
    first, second = run("import", "mine.csv"), run("import", "mine.csv", "--json")
    assert "Imported 1 place from mine.csv" in first.stdout
    assert "Line 3 was skipped. It has no coordinates" in first.stderr
    assert json.loads(second.stdout)["skipped"][0]["line"] == 3
    assert json.loads(run("fetch", "Lisbon", "--json").stdout)["places"] == before + 1


def test_an_import_with_no_good_row_fails():
    Path("mine.csv").write_text("name,lat,lon\nNowhere,,\n")
    assert run("import", "mine.csv").exit_code == 1


def test_fetching_says_when_live_sources_are_off():
    assert "TRIP_DESIGNER_LIVE_SOURCES is off" in run("fetch", "Kyoto").stderr


def test_a_plan_does_not_call_your_own_place_well_known():
    Path("mine.csv").write_text("name,lat,lon\nAunt May's garden,39.74,-104.99\n")
    run("import", "mine.csv")
    told = CliRunner().invoke(app, ["plan", "Denver", "--days", "1"]).stdout
    assert ("Aunt May" in told, "well known" in told) == (True, False)
