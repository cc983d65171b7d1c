import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from trip_designer.cli.exchange import _write_whole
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


def test_a_preview_saves_nothing_and_a_full_disk_leaves_the_old_export():
    resource = pytest.importorskip("resource")
    Path("plan.md").write_text("Day 1\n- 10:00 Museum\n")
    assert "Nothing was saved" in run("import", "plan.md", "--preview").stdout
    trip = json.loads(run("import", "plan.md", "--destination", "Rome", "--json").stdout)["trip"]
    Path("trip.json").write_text("the old export")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            _write_whole(json.dumps(trip).encode(), Path("trip.json"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (Path("trip.json").read_text(), list(Path().glob(".*partial"))) == ("the old export", [])
