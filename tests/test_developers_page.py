import json
import re
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.support.endpoint import scripted
from tests.support.server import serving

PAGE = (Path(__file__).parents[1] / "docs" / "developers.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as server:
        yield server


def examples(language, server):
    page = PAGE.replace("http://127.0.0.1:8000", str(server.http.base_url).rstrip("/"))
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def unstreamed(**message):
    return httpx.Response(200, json={"choices": [{"index": 0, "message": {"role": "assistant", **message}}]})


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_curl_example_makes_a_trip(server):
    [command] = examples("sh", server)
    answer = subprocess.run(command, shell=True, capture_output=True, check=True).stdout
    assert json.loads(answer)["changes"][0]["action"] == "created"


def test_the_python_examples_run_in_order(server, monkeypatch, capsys):
    names = {}
    snorkeling = {"name": "add_activity", "arguments": json.dumps({"name": "Snorkeling", "day": 4})}
    call = {"id": "call_1", "type": "function", "function": snorkeling}
    with scripted(unstreamed(tool_calls=[call]), unstreamed(content="It is on Day 4.")) as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.settings["openai_base_url"])
        monkeypatch.setenv("OPENAI_API_KEY", "unused")
        monkeypatch.setenv("TRIP_DESIGNER_MODEL", "builtin")
        for code in examples("python", server):
            exec(code, names)
    trip = names["api"].get(f"/api/trips/{names['turn']['trip_id']}").json()
    assert [segment["day"] for segment in trip["segments"]] == [2, 3, 4]
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("Added Lunch", "outside_trip", "**Tea ceremony**: 10:00"))
