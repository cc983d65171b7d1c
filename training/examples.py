"""An endless supply of training examples: the messages and the patterns, varied as people vary them."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

from training.patterns import PATTERNS, Filler
from training.sentences import ACT, SLOT, Sentence, untagged

SHARE_OF_PATTERNS = 0.3
_SWAPPABLE = set(
    "name day endday segday time endtime dur cost budget dest origin conf len nights party loc note "
    "item person payer interest avoid diet passport example age".split()
)
_STANDS_ALONE = re.compile(r"\^(yes|no|pick|skip|skip_all|go_back|cheaper|fancier|closer|others|smalltalk|wish)\b")
_CONVERSATION = {"": 40, "saved": 30, "shown": 10, "offer": 10, "places": 4}
"""How often a message that does not depend on the situation is met in each. Any other has a weight of a half."""


class Examples:
    def __init__(self, messages: list[Sentence], seed: int) -> None:
        self._random = Random(seed)
        self._messages = messages
        sizes = Counter(message.act for message in messages)
        self._pool = [message for message in messages for _ in range(_weight(message, sizes[message.act]))]
        self._unseen: list[Sentence] = []
        self._joinable = [m for m in messages if _is_self_contained(m) and len(m.tagged) < 110 and m.act != "remark"]
        self._situations = sorted({message.situation for message in messages} - {"assistant"})
        self._values: dict[tuple[str, str, bool], list[str]] = defaultdict(list)
        for message in messages:
            for slot, value in SLOT.findall(message.tagged):
                self._values[_value_kind(message, slot, value)].append(value)

    def next(self) -> Sentence:
        sentence = self._from_pattern() if self._chance(SHARE_OF_PATTERNS) else self._with_other_values(self._message())
        if sentence.situation == "assistant":
            return replace(sentence, contents=())
        if _is_self_contained(sentence) and self._chance(0.12):
            sentence = self._joined(sentence)
        return self._as_typed(self._with_asides(self._in_some_situation(self._in_a_fuller_trip(sentence))))

    def _chance(self, of: float) -> bool:
        return self._random.random() < of

    def _message(self) -> Sentence:
        self._unseen = self._unseen or self._random.sample(self._pool, len(self._pool))
        return self._unseen.pop()

    def _from_pattern(self) -> Sentence:
        [act] = self._random.choices(list(PATTERNS), [len(patterns) ** 0.7 for patterns in PATTERNS.values()])
        return Filler(self._random).sentence(act)

    def _with_other_values(self, message: Sentence) -> Sentence:
        """What the trip holds is renamed too, so that a word that named something there still does."""
        contents = message.contents

        def swapped(tag: re.Match[str]) -> str:
            nonlocal contents
            slot, value = tag.groups()
            names_an_activity = slot == "seg" and ("activity", value.lower()) in _lowered(contents)
            if not (slot in _SWAPPABLE or names_an_activity) or self._chance(0.55):
                return tag[0]
            is_an_activity = names_an_activity or (
                slot == "name" and re.findall(r"\^add_\w+", message.tagged) == ["^add_activity"]
            )
            if is_an_activity and (names_an_activity or self._chance(0.3)):
                other = Filler(self._random).fill("{actname}")
            else:
                other = self._random.choice(self._values[_value_kind(message, slot, value)])
            old = re.compile(rf"\b{re.escape(value)}\b", re.IGNORECASE)
            contents = contents and tuple((kind, old.sub(lambda _: other, name)) for kind, name in contents)
            return f"<{slot}:{other}>"

        return Sentence(SLOT.sub(swapped, message.tagged), contents, message.situation)

    def _joined(self, first: Sentence) -> Sentence:
        second = self._from_pattern() if self._chance(0.3) else self._random.choice(self._joinable)
        if not _is_self_contained(second):
            return first
        joint = ". " if first.act == "remark" else Filler(self._random).fill("{join}")
        contents = (*(first.contents or ()), *(second.contents or ()))
        return Sentence(f"{first.tagged.rstrip('.')}{joint}{second.tagged}", contents)

    def _in_a_fuller_trip(self, sentence: Sentence) -> Sentence:
        if sentence.contents is None:
            return sentence
        if self._chance(0.2 if sentence.act in ("remark", "smalltalk", "help", "retrieve_safety") else 0.02):
            return replace(sentence, contents=None)
        filler = Filler(self._random)
        for kind in self._random.choices(("activity", "hotel", "transport"), (4, 1, 1), k=self._random.randint(0, 8)):
            filler.segment(kind)
        # The trip's own town stands in many of its names.
        towns = re.findall(r"<(?:dest|origin):([^>]*)>", sentence.tagged)
        kinds = ("town", "transport") if sentence.act != "create_trip" else ()
        met = [(kind, town) for town in towns for kind in kinds if self._chance(0.2)]
        hotel = (
            [("hotel", "hotel")] if any(kind == "hotel" for kind, _ in (*sentence.contents, *filler.contents)) else []
        )
        contents = (*sentence.contents, *filler.contents, *met, *hotel, *self._met_by_chance(sentence))
        return replace(sentence, contents=contents)

    def _met_by_chance(self, sentence: Sentence) -> list[tuple[str, str]]:
        """A planned trip has hundreds of words, so some of a message's own are bound to be among them."""
        telling = r"\^\w+|<(?:name|seg|item|anchor|keep):[^>]*>|<\w+:"
        words = re.findall(r"[A-Za-z]{3,}", re.sub(telling, " ", sentence.tagged))
        places = re.findall(r"<(?:dest|loc|origin):([^>]*)>", sentence.tagged)
        share = self._random.choice((0, 0, 0.06, 0.15))
        kinds = ("activity", "activity", "activity", "item", "item", "hotel", "expense")
        return [(self._random.choice(kinds), word) for word in (*words, *places * 4) if self._chance(share)]

    def _in_some_situation(self, sentence: Sentence) -> Sentence:
        """A full request means the same whatever came before it; a bare value does not, but a yes is always a yes."""
        is_free = sentence.act in ("yes", "no", "undo", "redo") or sentence.situation in ("saved", "shown")
        if sentence.situation and not (is_free and self._chance(0.4)):
            return sentence
        is_short = len(sentence.tagged.split()) < 6 or sentence.act in ("wish", "create_trip", "update_brief", "no")
        choices = list(_CONVERSATION) if is_short else self._situations
        [situation] = self._random.choices(choices, [_CONVERSATION.get(choice, 0.5) for choice in choices])
        return replace(sentence, situation=situation)

    def _with_asides(self, sentence: Sentence) -> Sentence:
        if _STANDS_ALONE.search(sentence.tagged) or sentence.situation == "offer" or "^remark" in sentence.tagged:
            return sentence
        filler, tagged = Filler(self._random), sentence.tagged
        if self._chance(0.07):
            tagged += f" ^remark {untagged(filler.fill('(, |because |since |. |- |as )({why}|{why}|{why}|{keep})'))}"
        elif self._chance(0.05):
            tagged = f"^remark {untagged(filler.fill('{why}(, so|, so| so|.|,| -)'))} {tagged}"
        elif self._chance(0.08):
            tagged += filler.fill("{close}")
        if self._chance(0.1):
            tagged = ACT.sub(lambda act: f"{act[0]}{filler.fill('{open}')} ", tagged, count=1)
        return replace(sentence, tagged=tagged, contents=sentence.contents and (*sentence.contents, *filler.contents))

    def _as_typed(self, sentence: Sentence) -> Sentence:
        text = sentence.tagged
        if self._chance(0.25):
            text = text.lower()
        elif self._chance(0.4):
            text = re.sub(r"^(\^\w+ (?:<\w+:)?+)(\w)", lambda start: start[1] + start[2].upper(), text)
        if self._chance(0.12):
            text = re.sub(r"[,'’]|[.?!]$", "", text)
        elif self._chance(0.2) and text[-1] not in ".?!":
            text += "."
        text = re.sub(r"(?<![\^<\w])[a-zA-Z]{4,}", lambda word: self._slip(word[0]), text)
        return replace(sentence, tagged=text)

    def _slip(self, word: str) -> str:
        if not self._chance(0.015):
            return word
        at = self._random.randrange(1, len(word) - 1)
        head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
        return head + self._random.choice((following, following + letter, letter * 2 + following)) + tail


def _weight(message: Sentence, others_of_its_act: int) -> int:
    """Rare acts and long messages are met more often, as there are few of them to learn from."""
    return 2 if others_of_its_act < 120 or len(message.tagged.split()) > 15 else 1


def _is_self_contained(sentence: Sentence) -> bool:
    """Whether it reads the same after another request, and another after it."""
    is_a_follow_up = sentence.act == "update_segment" and "<seg" not in sentence.tagged
    has_trip = sentence.contents is not None and sentence.act != "create_trip"
    return has_trip and not (sentence.situation or is_a_follow_up or _STANDS_ALONE.search(sentence.tagged))


def _value_kind(message: Sentence, slot: str, value: str) -> tuple[str, str, bool]:
    return message.act, slot, any(map(str.isdigit, value))


def _lowered(contents: tuple[tuple[str, str], ...] | None) -> list[tuple[str, str]]:
    return [(kind, name.lower()) for kind, name in contents or ()]
