import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from trip_designer.errors import UserError
from trip_designer.store import conversations as module
from trip_designer.store.conversations import Conversations
from trip_designer.store.database import Database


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


def let_leases_lapse(database):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE conversation SET busy_until = 1")


def test_a_slow_turn_renews_its_lease_and_keeps_other_workers_out(database, monkeypatch):
    monkeypatch.setattr(module, "_BEATS_PER_LEASE", 500)
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 0)
    slow, other = Conversations(database), Conversations(database)
    conversation_id = count_on(slow)

    def is_renewed():
        time.sleep(0.01)
        with database.reading() as connection:
            return connection.exec_driver_sql("SELECT busy_until FROM conversation").scalar() > 1

    with slow.holding("me", conversation_id, 0):
        let_leases_lapse(database)
        assert any(is_renewed() for _ in range(6000))
        with pytest.raises(UserError) as refusal:
            count_on(other, conversation_id)
    assert refusal.value.code == "conversation_busy"


def test_the_lease_of_a_dead_worker_passes_to_another(database):
    conversations = Conversations(database)
    conversation_id = count_on(conversations)
    let_leases_lapse(database)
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
