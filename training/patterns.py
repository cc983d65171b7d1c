"""Fills the patterns in `data/reader/patterns/` from `values.txt`, whose first lines explain the notation."""

import re
from random import Random
from string import Template, ascii_uppercase, digits

from training.sentences import FOLDER, Sentence, lines_of, untagged

_CHOICE = re.compile(r"\(([^()]*)\)")
_KEY = re.compile(r"\{(~?)([\w-]+)\}")
_NAMES = {
    "activity": "{actname}",
    "hotel": "{hotelname}",
    "transport": "(flight|flight|train|train|bus|ferry|taxi) to {city}",
}
_WORDS_FOR = {
    "activity": "($name|$name|$name|$first|$last|$last (visit|thing|trip|booking|tour|reservation))",
    "hotel": "($name|hotel|hotel|hotel|$first|(hotel stay|hotel booking|room|accommodation))",
    "transport": "($name|$first|$first|$last $first|($first home|return $first|$first back|outbound $first))",
}
_SEGMENT_KEYS = {"s": "activity", "sh": "hotel", "st": "transport"}


def _values() -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for block in (FOLDER / "values.txt").read_text(encoding="utf-8").split("\n## ")[1:]:
        heading, *lines = block.strip("\n").split("\n")
        values[heading.split()[0]] = re.split(r"(?<!\\);", lines[0]) if heading.endswith(";") else lines
    return values


VALUES, PATTERNS = _values(), lines_of("patterns")


class Filler:
    """Fills the patterns of one message, and keeps the segments that they spoke of."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.contents: list[tuple[str, str]] = []

    def sentence(self, act: str) -> Sentence:
        pattern = self.random.choice(PATTERNS[act])
        if act == "remark" and self.random.random() < 0.27:
            pattern = self._order_not_given()
        text = self.fill(pattern.removeprefix("!")).strip()
        if re.match(r"(can|could|would|should|is|are|did|what|how|why|when|where|any)\b", text):
            text += self.random.choice(("?", ""))
        if act == "claim":
            return Sentence(untagged(text if text.startswith("^") else f"^claim {text}"), (), "assistant")
        new_things = re.findall(r"<(?:name|mode):([^>]*)>", text)
        if new_things and act.startswith("add_") and not pattern.startswith("!") and self.random.random() < 0.25:
            self.contents.append((act.removeprefix("add_"), new_things[0]))  # "Add dinner" where there is a dinner.
        has_trip = act != "create_trip" or (self.random.random() < 0.25 and bool(re.search("trip|holiday", text)))
        tagged = f"^{act} {untagged(text) if act == 'remark' else text}"
        return Sentence(tagged, tuple(self.contents) if has_trip else None)

    def fill(self, pattern: str) -> str:
        # An escaped character waits in the private use area until the brackets have been read.
        text = re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else chr(0xE000 + ord(escape[1])), pattern)
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: self.random.choice(choice[1].split("|")), text)
        text = _KEY.sub(lambda key: untagged(self._value(key[2])) if key[1] else self._value(key[2]), text)
        return re.sub("[\ue000-\ue0ff]", lambda escaped: chr(ord(escaped[0]) - 0xE000), text)

    def segment(self, kind: str) -> str:
        self.contents.append((kind, self.fill(_NAMES[kind])))
        return self.contents[-1][1]

    def _order_not_given(self) -> str:
        act = self.random.choice(("add_activity", "add_hotel", "add_transport", "update_segment", "remove_segment"))
        orders = [pattern for pattern in PATTERNS[act] if pattern.lstrip("!").startswith("{P}") and "^" not in pattern]
        return self.random.choice(orders).replace("{P}", "{NEG}")

    def _value(self, key: str) -> str:
        random = self.random
        if key in VALUES:
            return self.fill(random.choice(VALUES[key]))
        if "-" in key:
            return str(random.randint(*map(int, key.split("-"))))
        if key == "CODE":
            return "".join(random.choices(ascii_uppercase + digits * 2, k=random.randint(5, 8)))
        if key.lower() == "rare":
            word = "".join(self.fill("(b|c|d|f|g|k|l|m|n|p|r|s|t|v|sh|br)(a|e|i|o|u|an|el|or)") for _ in range(3))
            return word.title() if key == "Rare" else word
        return self._reference(key)

    def _reference(self, key: str) -> str:
        random = self.random
        if key in ("A", "S") and random.random() < 0.08:
            return self.fill("<seg:(it|it|that|that one)>")
        kind = _SEGMENT_KEYS.get(key.lower()) or random.choices(list(_NAMES), (7, 1.3, 1.7))[0]
        name = self.segment(kind)
        said = Template(self.fill(_WORDS_FOR[kind])).substitute(name=name, first=name.split()[0], last=name.split()[-1])
        said = said.lower() if random.random() < 0.5 else said
        if random.random() < 0.1:
            self.contents.pop()  # It is named by a synonym, or is not there.
        if key in _SEGMENT_KEYS:
            return f"<seg:{said}>"
        article = "" if re.match("(?i)dinner|lunch|breakfast|brunch|hotel |casa", said) else self.fill("{the}")
        if key == "ref_any":
            return article + said
        which = self.fill("{which}") if kind != "hotel" and random.random() < 0.07 else article
        return f"{which}<seg:{said}>"
