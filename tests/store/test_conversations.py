import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from trip_designer.errors import UserError
from trip_designer.store import conversations as module
from trip_designer.store.conversations import Conversations
from trip_designer.store.database import Database

HOLD_FOR_EVER = """
import sys
from pathlib import Path
from trip_designer.store import conversations, database
location, conversation_id = sys.argv[1:]
conversations.LEASE_SECONDS = 1
store = conversations.Conversations(database.Database(location if "://" in location else Path(location)))
with store.holding("me", conversation_id, 0):
    print("held", flush=True)
    sys.stdin.read()
"""


def count_on(conversations, conversation_id=None):
    """A turn that says how many came before it."""
    with conversations.holding("me", conversation_id, 100) as conversation:
        time.sleep(0.002)
        conversations.append(conversation.id, None, "{}", str(len(conversation.turns)))
    return conversation.id


def test_turns_at_once_from_two_workers_each_see_all_that_came_before(database, database_location):
    with closing(Database(database_location)) as other, ThreadPoolExecutor(20) as pool:
        workers = [Conversations(database), Conversations(other)]
        conversation_id = count_on(workers[0])
        list(pool.map(count_on, workers * 10, [conversation_id] * 20))
    assert workers[0].get("me", conversation_id).turns == list(map(str, range(21)))
    assert workers[0].get("me", conversation_id, last=2).turns == ["19", "20"]


def test_a_slow_turn_keeps_its_lease_and_a_killed_worker_loses_it(database, database_location, monkeypatch):
    conversations = Conversations(database)
    conversation_id = count_on(conversations)
    command = [sys.executable, "-c", HOLD_FOR_EVER, str(database_location), conversation_id]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:
        assert worker.stdout.readline() == "held\n"
        with monkeypatch.context() as patch:
            patch.setattr(module, "PATIENCE_SECONDS", 2.2)
            with pytest.raises(UserError) as refusal:
                count_on(conversations, conversation_id)
        worker.kill()
    assert refusal.value.code == "conversation_busy"
    count_on(conversations, conversation_id)
    assert conversations.get("me", conversation_id).turns == ["0", "1"]


def test_a_turn_that_fails_frees_the_conversation_at_once(database, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 0)
    conversations = Conversations(database)
    conversation_id = count_on(conversations)
    with pytest.raises(ZeroDivisionError), conversations.holding("me", conversation_id, 0):
        raise ZeroDivisionError
    assert count_on(Conversations(database), conversation_id) == conversation_id


@pytest.mark.parametrize("wanted", ["{}", "unknown", "nul\0", "\ud800"])
def test_a_stranger_neither_gets_a_conversation_nor_learns_that_it_is_busy(database, wanted):
    conversations = Conversations(database)
    conversation_id = count_on(conversations)
    with (
        conversations.holding("me", conversation_id, 0),
        pytest.raises(UserError) as refusal,
        conversations.holding("stranger", wanted.format(conversation_id), 0),
    ):
        pass
    assert refusal.value.code == "conversation_not_found"


def test_a_message_about_an_unknown_trip_leaves_no_conversation(product):
    product.trip_id = "unknown"
    assert product.post_chat("Add dinner on day 2").status_code == 404
    with product.services.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM conversation").scalar() == 0


def test_a_turn_is_recorded_even_if_its_trip_was_deleted_meanwhile(database):
    conversations = Conversations(database)
    with conversations.holding("me", None, 0) as conversation:
        conversations.append(conversation.id, "deleted", "{}", "said")
    stored = conversations.get("me", conversation.id)
    assert (stored.trip_id, stored.turns) == (None, ["said"])
