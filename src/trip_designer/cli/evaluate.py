"""Scripted conversations."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trip_designer import progress, resources
from trip_designer.cli.terminal import console, print_progress
from trip_designer.errors import UserError

if TYPE_CHECKING:
    from trip_designer.evaluation.runner import Run

commands = typer.Typer()

_MOST_FAILURES_SHOWN = 40


@commands.command("eval")
def evaluate(
    path: Annotated[
        Path, typer.Argument(help="A scenario file or a folder of them.", show_default="the bundled suite")
    ] = resources.EVALS,
    model: Annotated[
        list[str] | None, typer.Option(help="builtin, local, idle or a model at the endpoint. Repeat to compare.")
    ] = None,
    repeat: Annotated[int, typer.Option(min=1, help="Runs of each scenario, for pass^k.")] = 1,
    url: Annotated[str | None, typer.Option(help="Test a running server, with its own model.")] = None,
    token: Annotated[str | None, typer.Option(envvar="TRIP_DESIGNER_TOKEN", help="A login for that server.")] = None,
    tag: Annotated[list[str] | None, typer.Option(help="Only scenarios with this tag or name. Repeatable.")] = None,
    exclude_tag: Annotated[list[str] | None, typer.Option(help="Leave out this tag or name. Repeatable.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Keep the results already in --out.")] = False,
    out: Annotated[Path, typer.Option(help="The folder for results.")] = Path("eval-results"),
) -> None:
    """Play scripted conversations and grade the trips that they leave. Exits 1 on a failure."""
    from trip_designer.evaluation import terminal
    from trip_designer.evaluation.loading import load_scenarios, select
    from trip_designer.evaluation.reports import HTML_REPORT, write_reports
    from trip_designer.evaluation.scores import scores_of
    from trip_designer.evaluation.suite import Journal, run_suite
    from trip_designer.evaluation.targets import InProcess, Server
    from trip_designer.settings import load_settings

    if url and model:
        raise UserError("invalid_arguments", "A server uses its own model: give --url or --model, not both.")
    scenarios = select(load_scenarios(path), tag or [], exclude_tag or [])
    journal = Journal(out, resume)
    runs: list[Run] = []
    with progress.reporting_to(print_progress):
        for name in dict.fromkeys(model or [""]):
            with closing(Server(url, token) if url else InProcess(load_settings(), name)) as target:
                runs += _watch(run_suite(scenarios, target, repeat, journal), target.name, len(scenarios) * repeat)

    scores = scores_of(runs)
    write_reports(out, runs, scores, repeat)
    for part in terminal.summary(scores, repeat):
        console.print(part)
    passed, failed = sum(run.passed for run in runs), sum(run.failed for run in runs)
    tally = f"{passed} passed, {failed} failed, {len(runs) - passed - failed} not attempted (n/a)."
    console.print(f"\n{tally} Report: {out / HTML_REPORT}", style="red" if failed else "green", soft_wrap=True)
    raise typer.Exit(1 if failed else 0)


def _watch(results: Iterable["Run"], model: str, total: int) -> list["Run"]:
    """Shows progress, and the first failures as they happen."""
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    from trip_designer.evaluation.terminal import failure

    runs, failed = [], 0
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True) as bar:
        task = bar.add_task(escape(model), total=total)
        for run in results:
            runs.append(run)
            failed += run.failed
            if run.failed and failed <= _MOST_FAILURES_SHOWN:
                console.print(failure(run), soft_wrap=True)
            bar.update(task, advance=1, description=f"{escape(model)}, {failed} failed")
            if not console.is_terminal and len(runs) % 25 == 0:
                console.print(f"{model}: {len(runs)} of {total}, {failed} failed")
    return runs
