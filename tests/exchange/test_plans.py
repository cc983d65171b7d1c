"""Model-written plans in many layouts, and generated ones in every mix of the usual styles.

Each sample in `plans/layouts.txt` is a title with its trip's first and last days, a line for each thing that it gives,
and its text. An expected line is `= name | day and times`, after any kind and before any reference and cost. A `?`
marks a guess.
"""

import random
import re
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from trip_designer.exchange.items import SEGMENT_KINDS, FileContents
from trip_designer.exchange.placing.towns import Towns
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.exchange.texts import read_text
from trip_designer.phrases.days import DateSpan

PLANS = Path(__file__).parent / "plans"
MARCH = DateSpan(date(2027, 3, 12), date(2027, 3, 14))


def sections(name):
    return [part.split("\n") for part in re.split(r"(?m)^=== ", (PLANS / name).read_text(encoding="utf-8"))[1:]]


def layouts():
    for heading, *lines in sections("layouts.txt"):
        title, *days = heading.split(" | ")
        expected = [line[2:] for line in lines if line.startswith("= ")]
        span = DateSpan(*map(date.fromisoformat, days))
        yield pytest.param("\n".join(lines[len(expected) :]), span, expected, id=title)


def items_in(plan, span=MARCH):
    contents = FileContents("plan")
    read_text(plan, contents, Surroundings(date(2026, 12, 1), Towns(lambda _: None, lambda _: None), span))
    return [item for item in contents.items if item.kind in SEGMENT_KINDS]


def described(item):
    when = " - ".join(
        f"{end:%d %H:%M}" if isinstance(end, datetime) else f"{end:%d}" for end in (item.start, item.end) if end
    )
    kind = item.kind != "activity" and (item.mode or item.kind)
    return " | ".join(filter(None, [kind, item.name, when, item.confirmation, item.cost, item.guesses and "?"]))


@pytest.mark.parametrize(("plan", "span", "expected"), list(layouts()))
def test_a_plan_is_read_whole(plan, span, expected):
    assert [described(item) for item in items_in(plan, span)] == expected


@pytest.mark.parametrize("bullet", ["- ", ""])
@pytest.mark.parametrize(("kind", "lines"), [(kind, lines) for kind, *lines in sections("lines.txt")])
def test_a_lines_words_say_what_it_is(kind, lines, bullet):
    def kinds_of(line):
        plan = f"Trip\n\nSat 13 March\n{bullet}Orsay 7am\n{bullet}{line}\n{bullet}Supper at Ramiro\n\nSunday\nBelém"
        return [item.kind for item in items_in(plan) if item.line == 5] or ["no entry"]

    assert [line for line in lines if line and kinds_of(line) != [kind]] == []


def generated(chance):
    """A plan in one style of each kind, and the name and start of each of its entries."""
    style = {title: chance.choice(choices[:-1]) for title, *choices in sections("styles.txt")}
    style = {title: choice.replace("\\n", "\n").replace("\\t", "\t").strip("'") for title, choice in style.items()}
    names = chance.sample(next(lines[:-1] for title, *lines in sections("styles.txt") if title == "name"), 9)
    lines, entries = [style["title"], ""], []
    for number in (1, 2, 3):
        day = MARCH.first + timedelta(number - 1)
        lines.append(style["heading"].format(style["day"].format(day=day, number=number)))
        for hour in sorted(chance.sample([9, 11, 14, 16], chance.randint(1, 3))):
            start, name = datetime(day.year, day.month, day.day, hour, chance.choice([15, 30])), names.pop()
            clock = style["clock"].format(at=start, hour=hour % 12, half="am" if hour < 12 else "pm")
            is_timed = chance.random() < 0.8
            lines.append(style["bullet"] + (style["entry"].format(clock=clock, name=name) if is_timed else name))
            entries.append((name, start if is_timed else day))
        lines.append("")
    return "\n".join([*lines, style["ending"]]), entries


def test_nearly_every_mix_of_styles_is_read_whole():
    plans = [generated(random.Random(seed)) for seed in range(300)]
    misread = [plan for plan, entries in plans if [(item.name, item.start) for item in items_in(plan)] != entries]
    assert len(misread) <= 6, "\n\n".join(misread)
