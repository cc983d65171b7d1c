import pytest

from trip_designer.errors import UserError
from trip_designer.evaluation.loading import load_scenarios, select

SAMPLE = """\
today: 2026-12-01
trip: {destination: Lisbon}
say:
  - café on day 2 at 19:30 for €9
  - no
expect:
  added:
    - name: café
      time: 19:30
"""


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "case.yaml").write_bytes(text.encode(encoding))
    return load_scenarios(tmp_path / "case.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_values_stay_as_written(tmp_path, encoding):
    [scenario] = load(tmp_path, SAMPLE.replace("\n", "\r\n"), encoding)
    assert scenario.name == "case"
    assert [say.message for say in scenario.say] == ["café on day 2 at 19:30 for €9", "no"]
    assert scenario.expect.added == [{"name": "café", "time": "19:30"}]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("time: 19:30", "tiem: 19:30", ":9: expect.added.tiem: no such field"),
        ("time: 19:30", "time: 7pm", ":9: expect.added.time: must be a time"),
        ("time: 19:30", "time:", ":9: expect.added.time: needs a value"),
        ("time: 19:30", "name: tea", ":9: not valid YAML: `name` is given twice"),
        ("expect:", "expcet:", ":6: expcet: no such key"),
        ("2026-12-01", "soon", ":1: today: must be a date"),
        ("  - no", "  - note: this", ":5: say: a message that contains ': ' needs quotes"),
        ("  - no", "\t- no", ":5: not valid YAML"),
        ("  - no", "  - n\0", ":5: not valid YAML"),
        ("say:", "setup: {add_pony: {}}\nsay:", ":3: setup: must be one tool"),
        ("trip: {destination: Lisbon}\n", "", ":5: expect: `added` needs a starting trip"),
        (SAMPLE, "- a list", ":1: a scenario is a mapping"),
        (SAMPLE, f"{SAMPLE}---\n{SAMPLE}", ":11: the name 'case' is already used"),
        (SAMPLE, "defaults:\n  today: soon\n---\nsay: hi\nexpect: {}", ":2: today: "),
        (SAMPLE, "# Nothing yet", ": there are no scenarios"),
    ],
)
def test_a_malformed_scenario_names_its_file_and_line(tmp_path, old, new, fault):
    with pytest.raises(UserError) as caught:
        load(tmp_path, SAMPLE.replace(old, new))
    assert f"case.yaml{fault}" in caught.value.message


def test_defaults_serve_the_scenarios_after_them_and_tags_select(tmp_path):
    defaults = "defaults: {today: 2026-12-01, tags: both, say: hi, expect: {}}"
    scenarios = load(tmp_path, f"{defaults}\n---\nname: one\ntags: [slow]\n---\nname: two\n---\n")
    assert [scenario.tags for scenario in scenarios] == [["both", "slow"], ["both"]]
    assert [scenario.name for scenario in select(scenarios, ["both"], ["slow"])] == ["two"]
    assert [scenario.name for scenario in select(scenarios, ["one"], [])] == ["one"]
    with pytest.raises(UserError, match=r"No scenario has the tag fast\. The tags are: both and slow"):
        select(scenarios, ["both", "fast"], [])
