import random
import re

import pytest

from tests.reader.test_documented_examples import PAGE
from tests.support.product import TODAY, running
from training.sentences import ACT, messages, untagged
from trip_designer.agent.memory import Memory
from trip_designer.agent.reading import Scene
from trip_designer.reader.tagging import MOST_WORDS

SENTENCES = [row.split() for row in re.findall(r"(?m)^\| ([^|]+) \| (?:`\w+\(|none)", PAGE)]
ODDITIES = ["99999999999", "0", "²", "<day>", "~", '"', "(", "\n", "note:", "it", "and", ",", "1.250", "🙂", "to"]


def jumbled(chance):
    first, second = chance.sample(SENTENCES, 2)
    words = first[: chance.randint(1, len(first))] + second[chance.randint(0, len(second)) :]
    for _ in range(chance.randint(0, 2)):
        words[chance.randrange(len(words))] = chance.choice([*ODDITIES, *chance.choice(SENTENCES)])
    return " ".join(words).strip() or "?"


def test_any_message_after_any_other_gets_an_answer(product):
    chance = random.Random(1)
    written = [ACT.sub("", untagged(each.tagged)) for each in messages() if each.act not in ("plan_days", "wish")]
    for number in range(240):
        if number % 12 == 0:
            product.conversation_id = product.trip_id = None
            if number % 48:
                product.create()
                product.call("add_hotel", name="Casa Azul", cost_per_night=900)
                product.call("add_transport", mode="train", day=2, destination="Mumbai")
                product.call("add_activity", name="Dinner", day=3, cost=80)
        message = jumbled(chance) if number % 2 else chance.choice(written)
        assert product.say(message)["reply"], message


@pytest.mark.parametrize("piece", ["a", "1 ", "day 1, ", "add ", "no wait ", "'", "(,", "to: "])
def test_a_long_run_of_anything_changes_nothing(lisbon, piece):
    for length in (2_000, 20_000):
        turn = lisbon.say((piece * length)[:length])
        assert 0 < len(turn["reply"]) < 300
        assert not turn["changes"]


def test_the_longest_message_fits_the_encoder(lisbon):
    assert not lisbon.say("zq7xv9kwj " * MOST_WORDS)["changes"]


def test_half_a_surrogate_pair_is_read_like_any_other_oddity(newcomer):
    assert not newcomer.services.agent.reader.read(Scene("hello \ud83d", TODAY, None, Memory())).calls


def test_with_no_encoder_chat_works_and_says_so_once():
    with running(model="builtin", encoder="off") as product:
        product.create()
        first, second = product.say("Add snorkeling for Day 3"), product.say("remove the snorkeling")
    assert [len(turn["changes"]) for turn in (first, second)] == [1, 1]
    assert ["encoder" in turn["reply"] for turn in (first, second)] == [True, False]
