"""The receipts in a reply.

A language model goes on to repair a plan, or the import of a paste. The traveller has no use for the drafts, so in such
a turn the receipts of what is added are written at the end, as things then stand.
"""

from collections import Counter
from functools import partial

from trip_designer.agent.reply import ReplyWriter
from trip_designer.tools.receipts import addition
from trip_designer.tools.tool import Change, Outcome
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_MANY_ALIKE = 3


class Receipts:
    def __init__(self, reply: ReplyWriter, trip: Trip | None) -> None:
        self.expects_repairs = False
        self.trip = trip
        """As it stood before the next change."""
        self._reply = reply
        self._planned: set[str] = set()
        self._added: set[str] = set()
        """Segments that were added beside the plan."""
        self._last_plan: Outcome | None = None

    def write(self, outcome: Outcome, *, is_open_to_repair: bool) -> None:
        before, self.trip = self.trip, outcome.trip
        if before and outcome.trip and before.id != outcome.trip.id:
            self._planned, self._added, self._last_plan = set(), set(), None
        if outcome.retell:
            self._write_plan(outcome, is_open_to_repair=is_open_to_repair)
            return
        is_repair = self._changes_only_drafts(before, outcome.trip)
        for change in outcome.changes:
            self._write_change(change, is_repair=is_repair)
        self._reply.block("remark", outcome.text)

    def _write_plan(self, plan: Outcome, *, is_open_to_repair: bool) -> None:
        def retell(trip: Trip) -> str:
            assert plan.retell
            return plan.retell(trip, self._added if plan is self._last_plan else set())

        if is_open_to_repair:
            self.expects_repairs, self._last_plan = True, plan
            self._planned |= {c.segment_id for c in plan.changes if c.action == "added" and c.segment_id}
        self._reply.block("remark", plan.text, retell if is_open_to_repair else None)

    def _write_change(self, change: Change, *, is_repair: bool) -> None:
        segment = self.trip.segment(change.segment_id or "") if self.trip else None
        if self.expects_repairs and self.trip and segment and change.action == "added":
            self._added.add(segment.id)
            self._reply.block("receipt", change.summary, partial(self._addition, self.trip.id, segment, change.summary))
        elif not is_repair or (segment and segment.id in self._planned and not _is_plain(segment)):
            self._reply.block("receipt", change.summary)

    def _changes_only_drafts(self, before: Trip | None, after: Trip | None) -> bool:
        drafts = self._planned | self._added
        if not (drafts and before and after):
            return False
        return before.without(drafts) == after.without(drafts).but(turned_down=before.turned_down)

    def _addition(self, trip_id: str, added: Segment, summary: str, trip: Trip) -> str:
        """Nothing for what is gone again, nor for a pick or a daily routine that the plan's receipt lists."""
        if trip.id != trip_id:
            return summary
        if (segment := trip.segment(added.id)) is None:
            return ""
        alike = Counter(other.name for other in trip.segments if other.id in self._added)[segment.name]
        if self._last_plan and _is_plain(segment) and (segment.suggested or alike >= _MANY_ALIKE):
            return ""
        return summary if segment == added else addition(trip, segment).summary


def _is_plain(segment: Segment) -> bool:
    """Whether a plan's receipt, which shows a time and a name, says all that matters about it."""
    return segment.kind == "activity" and not segment.cost and segment.status == "planned"
