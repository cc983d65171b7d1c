import random
import re

import pytest

from tests.agent.reader.test_documented_examples import PAGE
from tests.support.product import TODAY
from trip_designer.agent.brain import Scene
from trip_designer.agent.records import Memory
from trip_designer.models.base import Usage

SENTENCES = [row.split() for row in re.findall(r"(?m)^\| ([^|]+) \| (?:`\w+\(|none)", PAGE)]
ODDITIES = ["99999999999", "0", "²", "<day>", "~", '"', "(", "\n", "note:", "it", "and", ",", "1.250", "🙂", "to"]


def reply_to(product, message, focus="s1"):
    trip = product.trip_id and product.services.kit.trips.get("local", product.trip_id)
    scene = Scene(message, TODAY, trip, Memory(focus=focus, places=["Belém Tower"]), [])
    return product.services.agent.brain.respond(scene, [], Usage("builtin"), print)


def jumbled(chance):
    first, second = chance.sample(SENTENCES, 2)
    words = first[: chance.randint(1, len(first))] + second[chance.randint(0, len(second)) :]
    for _ in range(chance.randint(0, 2)):
        words[chance.randrange(len(words))] = chance.choice([*ODDITIES, *chance.choice(SENTENCES)])
    return " ".join(words)


@pytest.mark.parametrize("fixture", ["newcomer", "lisbon"])
def test_every_jumble_of_requests_gets_an_answer(request, fixture):
    product, chance = request.getfixturevalue(fixture), random.Random(1)
    for message in (jumbled(chance) for _ in range(150)):
        reply = reply_to(product, message)
        assert reply.text or reply.calls, message


@pytest.mark.parametrize("piece", ["a", "1 ", "day 1, ", "add ", "no wait ", "'", "to: ", ":\n"])
@pytest.mark.parametrize("length", [2_000, 20_000])
def test_a_long_run_of_anything_changes_nothing(lisbon, piece, length):
    reply = reply_to(lisbon, (piece * length)[:length])
    assert reply.text
    assert not reply.calls
