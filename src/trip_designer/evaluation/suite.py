"""Runs many scenarios, writing each result to disk as it comes so that a long run can resume."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from pydantic import ValidationError

from trip_designer.errors import UserError
from trip_designer.evaluation.runner import Run, play
from trip_designer.evaluation.scenario import Scenario
from trip_designer.evaluation.targets import Target

_OUTAGES = ("model_unavailable", "server_unavailable")
_MOST_OUTAGES_IN_A_ROW = 3


class Journal:
    """One run a line."""

    def __init__(self, folder: Path, resume: bool) -> None:
        self._file = folder / "runs.jsonl"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file.touch()
        except OSError as error:
            raise UserError(
                "invalid_arguments", f"Cannot write to {folder} ({error.strerror}). Change --out."
            ) from None
        self._overwrite = not resume
        self._earlier = {(run.model, run.fingerprint, run.attempt): run for run in self._read()} if resume else {}

    def recall(self, model: str, scenario: Scenario, attempt: int) -> Run | None:
        run = self._earlier.get((model, scenario.fingerprint, attempt))
        return run if run and run.verdict != "error" else None

    def record(self, run: Run) -> None:
        # The line break comes first, to end a line that an interrupted run left half written.
        with self._file.open("w" if self._overwrite else "a", encoding="utf-8") as lines:
            lines.write(("\n" if lines.tell() else "") + run.model_dump_json())
        self._overwrite = False

    def _read(self) -> Iterator[Run]:
        for line in self._file.read_bytes().splitlines():
            with suppress(ValidationError):
                yield Run.model_validate_json(line)


def run_suite(scenarios: Sequence[Scenario], target: Target, repeat: int, journal: Journal) -> Iterator[Run]:
    outages = 0
    for attempt, scenario in product(range(1, repeat + 1), scenarios):
        run = journal.recall(target.name, scenario, attempt)
        if run is None:
            run = play(scenario, target, attempt)
            journal.record(run)
        outages = outages + 1 if run.error_code in _OUTAGES else 0
        if run.error_code and outages == _MOST_OUTAGES_IN_A_ROW:
            advice = f"Stopped after {outages} such failures in a row; continue with --resume."
            raise UserError(run.error_code, f"{run.error} {advice}")
        yield run
