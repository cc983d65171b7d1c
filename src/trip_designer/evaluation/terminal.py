"""Failures and scores for the terminal."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from trip_designer.evaluation.runner import Run
from trip_designer.evaluation.scores import ALL, VERDICTS, Score, percent
from trip_designer.text import clipped, counted

_SHOWN_CHARACTERS = 240
_HEADINGS = {"clicked": "click", "misread": "misr", "partial": "part", "error": "err", "not attempted": "n/a"}


def failure(run: Run) -> Text:
    colour = "yellow" if run.verdict in ("asked", "partial", "misread") else "red"
    text = Text.assemble(
        ("flagged" if run.verdict in ("right", "clicked") else run.verdict, colour), " ", (run.scenario, "bold")
    )
    text.append(f" ({run.model}, {run.source})", "dim")
    for exchange in run.transcript:
        text.append(f"\n  > {_clipped(exchange.message)}")
        for call in exchange.turn.tool_calls:
            text.append(f"\n    {call.name} {_clipped(json.dumps(call.arguments, ensure_ascii=False))}", "dim")
        text.append(f"\n  < {_clipped(exchange.turn.reply)}")
    for fault in run.faults:
        text.append(f"\n  {fault}", colour)
    return text


def summary(scores: Sequence[Score], repeat: int) -> Iterator[RenderableType]:
    models = list(dict.fromkeys(score.model for score in scores))
    by_model = sorted(scores, key=lambda score: models.index(score.model))
    for (model, scenario_set), group in groupby(by_model, lambda score: (score.model, score.set)):
        rows = list(group)
        yield Text(f"\n{model}: {counted(rows[0].scenarios, f'{scenario_set} scenario')}", "bold")
        yield _table(rows, repeat)
        yield Text(_costs(rows[0]))


def _table(scores: Sequence[Score], repeat: int) -> Table:
    headings = [*(_HEADINGS.get(verdict, verdict) for verdict in VERDICTS), "right %", f"pass^{repeat}", "idle"]
    columns = (Column(heading, justify="right") for heading in headings)
    table = Table("tag", *columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 0, 0, 1))
    for score in scores:
        shares = map(percent, (score.right, score.pass_k, score.do_nothing))
        table.add_row(
            Text(score.tag), *map(str, score.verdicts.values()), *shares, style="bold" if score.tag == ALL else None
        )
    return table


def _costs(total: Score) -> str:
    return (
        f"Right at once: {percent(total.right)}; at once or after one click: {percent(total.right_within_a_click)}.\n"
        f"{counted(total.broken_rules, 'run')} broke a rule; {total.unsaved_claims} claimed an unsaved change.\n"
        f"{counted(total.model_calls, 'model call')}, {total.input_tokens:,} tokens in, {total.output_tokens:,} out. "
        f"A turn: median {total.median_turn_seconds or 0:.3f} s, p95 {total.p95_turn_seconds or 0:.3f} s."
    )


def _clipped(text: str) -> str:
    line = " ".join(text.split())
    return clipped(line, _SHOWN_CHARACTERS)
