"""Adds runs up, per model and tag. Held-out scenarios are never mixed with the open ones."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median
from typing import get_args

from pydantic import BaseModel

from trip_designer.evaluation.grading import Verdict
from trip_designer.evaluation.runner import Run
from trip_designer.evaluation.scenario import HELD_OUT

ALL = "all"
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class Score(BaseModel):
    """Shares are of what was attempted, and `None` when nothing was."""

    model: str
    set: str
    tag: str
    scenarios: int
    attempted_runs: int
    verdicts: dict[Verdict, int]
    right: float | None
    right_within_a_click: float | None
    """With the runs that were right once a proposal had been accepted."""
    pass_k: float | None
    """The share of scenarios that passed on every repeat."""
    do_nothing: float | None
    broken_rules: int
    unsaved_claims: int
    model_calls: int
    input_tokens: int
    output_tokens: int
    median_turn_seconds: float | None
    p95_turn_seconds: float | None


def scores_of(runs: Sequence[Run]) -> list[Score]:
    """Open before held-out, the total before the tags, and models side by side."""
    groups: defaultdict[tuple[str, str, str], list[Run]] = defaultdict(list)
    for run in runs:
        for tag in {ALL, *run.tags} - {HELD_OUT}:
            groups[HELD_OUT if HELD_OUT in run.tags else "open", tag, run.model].append(run)
    order = sorted(groups, key=lambda key: (key[0] == HELD_OUT, key[1] != ALL, key[1]))
    return [_score(*key, groups[key]) for key in order]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}".replace(".0%", "%")


def _score(scenario_set: str, tag: str, model: str, runs: Sequence[Run]) -> Score:
    attempted = [run for run in runs if run.verdict != "not attempted"]
    failing = {run.scenario for run in attempted if run.failed}
    exchanges = [exchange for run in runs for exchange in run.transcript]
    seconds = sorted(exchange.seconds for exchange in exchanges)
    verdicts = Counter(run.verdict for run in runs)
    return Score(
        model=model,
        set=scenario_set,
        tag=tag,
        scenarios=len({run.scenario for run in runs}),
        attempted_runs=len(attempted),
        verdicts={verdict: verdicts[verdict] for verdict in VERDICTS},
        right=_share([run.verdict == "right" for run in attempted]),
        right_within_a_click=_share([run.verdict in ("right", "clicked") for run in attempted]),
        pass_k=_share([name not in failing for name in {run.scenario for run in attempted}]),
        do_nothing=_share([run.passes_by_doing_nothing for run in attempted]),
        broken_rules=sum(bool(run.broken_rules) for run in runs),
        unsaved_claims=sum(bool(run.unsaved_claims) for run in runs),
        model_calls=sum(exchange.turn.usage.model_calls for exchange in exchanges),
        input_tokens=sum(exchange.turn.usage.input_tokens for exchange in exchanges),
        output_tokens=sum(exchange.turn.usage.output_tokens for exchange in exchanges),
        median_turn_seconds=median(seconds) if seconds else None,
        p95_turn_seconds=seconds[int(0.95 * len(seconds))] if seconds else None,
    )


def _share(outcomes: Sequence[bool]) -> float | None:
    return sum(outcomes) / len(outcomes) if outcomes else None
