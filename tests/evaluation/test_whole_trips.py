"""Scenarios about the brief, the route, lists, expenses and proposals."""

from datetime import date

import pytest

from trip_designer.agent.records import Proposal, TurnResult
from trip_designer.evaluation.runner import play
from trip_designer.evaluation.scenario import Scenario
from trip_designer.models.base import Usage
from trip_designer.tools.tool import Change

LISBON = {"destination": "Lisbon", "start_date": "2027-01-08", "end_date": "2027-01-15", "travelers": 2}
ROUTE = "set_route", {"towns": [{"town": "Lisbon", "nights": 4}, {"town": "Porto", "nights": 3}]}
DIET = "update_brief", {"diet": ["vegetarian"], "child_ages": [6, 11]}
PACK = "add_to_list", {"list": "packing", "items": ["Sunscreen"]}
REFUND = "add_expense", {"name": "Refund", "cost": -60, "paid_by": "Tom"}
PACKED = {"added": {"kind": "packing", "name": "sunscreen"}}


def verdict(idle, monkeypatch, call, expect, proposes=False):
    def chat(request):
        answer = {"conversation_id": "c", "trip_id": request.trip_id, "reply": "", "commentary": "", "usage": Usage("")}
        if proposes and request.message != "Save it":
            return TurnResult(**answer, proposal=Proposal(summaries=["…"]), options=["Save it", "No"])
        idle.call(*call, request.trip_id)
        return TurnResult(**answer, changes=[Change(action="added", summary="…")])

    monkeypatch.setattr(idle, "chat", chat)
    run = play(Scenario(name="s", source="s", today=date(2026, 12, 1), trip=LISBON, say="…", expect=expect), idle)
    assert run.error is None
    return run.verdict


@pytest.mark.parametrize(
    ("call", "expect", "wanted"),
    [
        (ROUTE, {"trip": {"route": "Lisbon 4, Porto 3"}}, "right"),
        (ROUTE, {"trip": {"route": "Lisbon 3, Porto 4"}}, "wrong"),
        (ROUTE, {}, "wrong"),
        (DIET, {"brief": {"diet": "vegetarian", "child_ages": "6, 11"}}, "right"),
        (DIET, {"brief": {"diet": "vegetarian"}}, "wrong"),
        (DIET, {}, "wrong"),
        (PACK, PACKED, "right"),
        (PACK, {"added": {"name": "sunscreen"}}, "wrong"),
        (REFUND, {"added": {"kind": "expense", "cost": "-60", "paid_by": "Tom"}}, "right"),
        (REFUND, {"added": {"kind": "expense", "cost": "60", "paid_by": "Tom"}}, "wrong"),
    ],
)
def test_the_end_state_is_graded(idle, monkeypatch, call, expect, wanted):
    assert verdict(idle, monkeypatch, call, expect) == wanted


@pytest.mark.parametrize(("call", "wanted"), [(PACK, "clicked"), (REFUND, "misread")])
def test_a_proposal_is_clicked_and_counted_apart(idle, monkeypatch, call, wanted):
    assert verdict(idle, monkeypatch, call, PACKED, proposes=True) == wanted
