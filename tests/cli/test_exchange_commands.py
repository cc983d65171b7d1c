import json
from pathlib import Path

from typer.testing import CliRunner

from trip_designer.cli.main import app


def run(*arguments):
    return CliRunner().invoke(app, arguments)


def test_a_file_is_imported_exported_and_found_to_be_there_already():
    Path("plan.csv").write_text("Date,Name\n03/04/2027,Museum\n")
    assert "--date-order" in run("import", "plan.csv").exception.message
    trip = json.loads(run("import", "plan.csv", "--date-order", "dmy", "--json").stdout)["trip"]
    assert trip["start_date"] == "2027-04-03"
    assert "**Museum**" in run("export", trip["id"], "--format", "md").stdout
    run("export", trip["id"], "--format", "ics", "--output", "plan.ics")
    assert "It is already in the trip." in run("import", "plan.ics", "--trip", trip["id"]).stdout


def test_a_missing_file_is_named():
    assert "gone.ics could not be read" in run("import", "gone.ics").exception.message


def test_a_trip_keeps_its_share_link_until_it_is_revoked():
    Path("plan.csv").write_text("Date,Name\n2027-04-03,Museum\n")
    trip_id = json.loads(run("import", "plan.csv", "--json").stdout)["trip"]["id"]
    token = json.loads(run("share", trip_id, "--json").stdout)["token"]
    assert f"https://trips.example/shared/{token}" in run("share", trip_id, "--server", "https://trips.example/").stdout
    run("share", trip_id, "--revoke")
    assert token not in run("share", trip_id).stdout
