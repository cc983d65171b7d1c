import pytest

from tests.support.product import LISBON
from trip_designer.errors import UserError
from trip_designer.tools import draft as draft_module
from trip_designer.tools import importing
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.tool import Change, Outcome


@pytest.fixture
def draft(product):
    product.create(LISBON, budget=100)
    return product.services.executor.draft(product.trip_id, Caller())


def add(name, cost):
    return [Call(name="add_activity", arguments={"name": name, "day": 2, "time": "10am", "cost": cost})]


def test_each_call_is_answered_alone_and_nothing_is_stored_before_the_one_save(product, draft):
    assert "Added Castle" in draft.run(add("Castle", 60)).changes[0].summary
    with pytest.raises(UserError, match="€20 over"):
        draft.run(add("Boat", 60))
    draft.run(add("Tram", 40))
    assert ([warning.code for warning in draft.warnings()], product.schedule()) == (["overlap"], [])
    assert (draft.save().revision, len(product.schedule())) == (2, 2)


def test_a_stale_draft_is_made_again_on_the_stored_trip_and_judged_afresh(product, draft):
    draft.run(add("Castle", 30))
    product.call("add_activity", name="Zoo", day=1, cost=30)
    draft.save()
    assert [change.segment_id for change in draft.changes] == ["s2"]
    draft.run(add("Tram", 30))
    product.call("add_activity", name="Boat", day=1, cost=30)
    with pytest.raises(UserError, match="over a budget"):
        draft.save()
    assert product.trip()["spent"] == "90.00"


def test_undoing_twice_and_adding_share_a_draft(product):
    product.create(LISBON)
    for name in ("A", "B", "C"):
        product.call("add_activity", name=name, day=1)
    draft = product.services.executor.draft(product.trip_id, Caller())
    for calls in ([Call(name="undo")], [Call(name="undo")], add("D", 1)):
        draft.run(calls)
    assert [segment.name for segment in draft.save().segments] == ["A", "D"]
    assert [segment["name"] for segment in product.call("undo")["trip"]["segments"]] == ["A"]


def test_a_change_that_always_loses_the_race_is_refused(product, monkeypatch):
    product.create(LISBON)
    monkeypatch.setattr(draft_module, "RETRY_SECONDS", 0.1)
    executor = product.services.executor
    other_process = Executor(executor.kit, executor.today)

    def slow_edit(context):
        other_process.call("update_trip", {"title": f"Title {context.trip.revision}"}, product.trip_id)
        return Outcome(context.trip.but(travelers=9), [Change(action="updated", summary="Nine")])

    with pytest.raises(UserError) as caught:
        executor.apply(slow_edit, product.trip_id, Caller())
    assert (caught.value.code, product.trip()["travelers"]) == ("trip_busy", 2)


@pytest.mark.parametrize(("interruptions", "segments"), [(1, 30), (99, 0)])
def test_a_long_import_is_tried_once_more_and_then_refused_whole(product, monkeypatch, interruptions, segments):
    product.create(LISBON)
    executor, tries, import_once = product.services.executor, [], importing.imported
    other_process = Executor(executor.kit, executor.today)

    def interrupted(*arguments):
        if len(tries) < interruptions:
            other_process.call("update_trip", {"title": f"Title {len(tries)}"}, product.trip_id)
        tries.append(arguments)
        return import_once(*arguments)

    monkeypatch.setattr(importing, "imported", interrupted)
    monkeypatch.setattr(importing, "_SECONDS_TO_KEEP_TRYING", 0)  # So that a few rows count as a long import.
    sheet = "Date,Time,Activity\n" + "".join(f"2027-01-{8 + n % 8:02},10:00,Visit {n}\n" for n in range(30))
    answer = product.http.post(f"/api/import?trip_id={product.trip_id}&filename=plan.csv", content=sheet)
    assert (len(tries), len(product.schedule())) == (2, segments)
    assert answer.is_success if segments else answer.json()["error"]["code"] == "trip_busy"
    assert product.trip()["title"] == f"Title {min(interruptions, 2) - 1}"
