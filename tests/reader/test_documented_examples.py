import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "builtin.md").read_text(encoding="utf-8")


def examples():
    for table in re.findall(r"(?m)(?:^\|.*\n)+", PAGE):
        heading, _, *rows = table.splitlines()
        fixture = "newcomer" if "no trip" in heading else "lisbon"
        for row in rows if "Calls" in heading else []:
            said, calls = (cell.strip() for cell in row.strip("|").split("|"))
            yield pytest.param(fixture, said.split(" ⏎ "), re.findall(r"`(\w+)\((.*?)\)`", calls), id=said)


@pytest.mark.parametrize(("fixture", "messages", "expected"), list(examples()))
def test_each_example_makes_the_calls_beside_it(request, fixture, messages, expected):
    product = request.getfixturevalue(fixture)
    calls = [product.say(message) for message in messages][-1]["tool_calls"]

    assert [(call["name"], call["error"]) for call in calls] == [(name, None) for name, _ in expected]
    for call, (_, arguments) in zip(calls, expected, strict=True):
        assert set(filter(None, arguments.split("; "))) <= {f"{k}={v}" for k, v in call["arguments"].items()}
