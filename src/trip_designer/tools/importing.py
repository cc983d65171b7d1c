"""Imports a file through the executor, as one revision."""

import time
from dataclasses import replace

from trip_designer.errors import UserError
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.tool import Context, Outcome
from trip_designer.tools.uploads import Extract, Upload, extractor, imported

__all__ = ["Upload", "import_file"]

_SECONDS_TO_KEEP_TRYING = 2


def import_file(
    executor: Executor,
    upload: Upload,
    trip_id: str | None = None,
    caller: Caller | None = None,
    *,
    preview: bool = False,
) -> Outcome:
    """With no `trip_id`, makes a trip that spans the file. With `preview`, gives the same outcome and saves nothing."""
    extracts: list[Extract | None] = []
    began = time.monotonic()

    def edit(context: Context) -> Outcome:
        # The edit runs again if another process saves first. A long one would lose that race every time.
        if len(extracts) > 1 and time.monotonic() - began > _SECONDS_TO_KEEP_TRYING:
            raise UserError("trip_busy", "The trip keeps being changed elsewhere, so nothing was imported. Try again.")
        extracts.append(extractor(context))  # The first one remembers the model's answer.
        outcome = imported(upload, context, extracts[0])
        return replace(outcome, data=outcome.data | {"preview": preview})

    if not preview:
        return executor.apply(edit, trip_id, caller or Caller())
    draft = executor.draft(trip_id, caller or Caller())
    outcome = draft.apply(edit)
    return replace(outcome, warnings=outcome.warnings + draft.warnings())
