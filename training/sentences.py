"""Tagged sentences, in the format that `data/reader/README.md` describes."""

import re
import zlib
from dataclasses import dataclass

from trip_designer.reader.decoding import NO_SLOT, Parse, Stretch
from trip_designer.reader.utterance import KINDS, WORD, Utterance
from trip_designer.resources import DATA

FOLDER = DATA / "reader"
SLOT = re.compile(r"<(\w+):([^<>]*)>")
ACT = re.compile(r"\^(\w+) ?")
_KIND_OF_LETTER = dict(zip("ahterip", KINDS, strict=True))
_JOINING = {"and", "but", "so", "then", "also", "plus", "oh"}
_ONE_IN = 14


@dataclass(frozen=True)
class Sentence:
    tagged: str
    contents: tuple[tuple[str, str], ...] | None
    situation: str = ""

    @classmethod
    def read(cls, line: str) -> "Sentence":
        told, tagged = (part.strip() for part in line.split("||", 1))
        trip, _, situation = (part.strip() for part in told.partition("@"))
        things = [thing.strip().split(":", 1) for thing in trip.split(";") if thing.strip(" -")]
        contents = None if trip == "-" else tuple((_KIND_OF_LETTER[letter], name) for letter, name in things)
        if not ACT.match(tagged) or re.search(r"<\w+:", SLOT.sub("", tagged)):
            raise ValueError(f"It must start with an act, and its slots must be closed and not nested: {line}")
        return cls(tagged.replace("\\n", "\n"), contents, situation)

    @property
    def act(self) -> str:
        """The first that is no aside."""
        return next((act for act in ACT.findall(self.tagged) if act != "remark"), "remark")

    @property
    def is_held_out(self) -> bool:
        """Kept from training, to calibrate on. It goes by the text, so that new sentences do not reshuffle the old."""
        return zlib.crc32(self.tagged.encode()) % _ONE_IN == 0

    def labelled(self) -> tuple[Utterance, Parse]:
        text, words, starts, spans = "", [], [], []
        for act, slot, value, plain in re.findall(rf"{ACT.pattern}|{SLOT.pattern}|([^<^]+|.)", self.tagged, re.DOTALL):
            if act:
                starts.append((act, len(words)))
                continue
            piece, first = value or plain, len(words)
            if WORD.findall(text[-1:] + piece[:1]) != WORD.findall(f"{text[-1:]} {piece[:1]}"):
                text += " "  # A tag never cuts a word in two.
            text += piece
            words = WORD.findall(text)
            if slot and len(words) > first:
                spans.append(Stretch(slot, range(first, len(words))))
        in_a_span = {word for span in spans for word in span.words}
        cuts = [0, *(_usual_cut(at, words, in_a_span) for _, at in starts[1:]), len(words)]
        clauses = [Stretch(act, range(a, b)) for (act, _), a, b in zip(starts, cuts, cuts[1:], strict=False) if a < b]
        return Utterance.of(text, self.contents, self.situation), Parse(clauses, spans)


def _usual_cut(at: int, words: list[str], in_a_span: set[int]) -> int:
    """Punctuation closes a clause and `and` opens one, wherever the writer put the tag."""
    while at < len(words) and at not in in_a_span and not words[at][0].isalnum():
        at += 1
    while at > 1 and at - 1 not in in_a_span and words[at - 1].lower() in _JOINING:
        at -= 1
    return at


def lines_of(name: str) -> dict[str, list[str]]:
    """The lines of each file in a folder, less comments."""
    return {
        path.stem: [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]
        for path in sorted((FOLDER / name).glob("*.txt"))
    }


def messages() -> list[Sentence]:
    files = [*lines_of("messages").values(), *lines_of("conversations").values()]
    return [Sentence.read(line) for lines in files for line in lines]


def untagged(text: str) -> str:
    return SLOT.sub(r"\2", text)


def labels(sentences: list[Sentence]) -> dict[str, list[str]]:
    """Whatever the sentences use, so that a new act or slot needs no list to be kept."""
    return {
        "acts": sorted({act for sentence in sentences for act in ACT.findall(sentence.tagged)}),
        "slots": [NO_SLOT, *sorted({slot for sentence in sentences for slot, _ in SLOT.findall(sentence.tagged)})],
        "situations": sorted({sentence.situation for sentence in sentences}),
    }
