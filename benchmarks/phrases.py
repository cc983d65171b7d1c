"""Right, refused and silently wrong on outside date and time slots, with dateparser beside our readers.

Usage: python -m benchmarks.phrases [--misses] [FOLDER]
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from statistics import median
from time import process_time

import dateparser

from trip_designer.phrases.days import read_date
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import read_time, split_day_and_time

DEFAULT_FOLDER = Path(__file__).parents[2] / "shared" / "data" / "phrases"
ONE_READING = "All date and time slots with one reading"
SEVERAL_READINGS = "Slots with several readings"
WEEKDAY_AND_DATE = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)\w* (the )?(\w+ )?\d\d?(?!\d| \w+s\b)")
SETTLES_THE_HALF = re.compile(
    r"\d ?[ap]\b|[ap][ .]*m\b|morning|noon|evening|night|^now$|^in "
    r"|(^|at |past |to )(0\d|1[3-9]|2\d)([:. ]\d\d)?$"
)


@dataclass(frozen=True)
class Slot:
    source: str
    kind: str
    phrase: str
    now: datetime
    labels: tuple[object, ...]

    @property
    def has_one_reading(self) -> bool:
        """Decided from the words and the labels alone, never from what a reader makes of them."""
        text = self.phrase.lower()
        if self.kind == "time":
            return len(self.labels) == 1 and bool(SETTLES_THE_HALF.search(text))
        numbers = re.search(r"(?<![\d./-])(\d\d?)[./-](\d\d?)(?!\d)", text)
        either_order = numbers and numbers[1] != numbers[2] and max(map(int, numbers.groups())) <= 12
        return len(self.labels) == 1 and not either_order and not self._label_skips_to_fit_a_weekday(text)

    def _label_skips_to_fit_a_weekday(self, text: str) -> bool:
        """Labels take `Friday 7 Jan` for the next year in which it is a Friday; the product asks which is meant."""
        label = self.labels[0]
        if not WEEKDAY_AND_DATE.match(text):
            return False
        start = self.now.date()
        names_month = f"{label:%b}".lower() in text
        sooner = (date.fromordinal(day) for day in range(start.toordinal(), label.toordinal()))
        return any(day.day == label.day and (day.month == label.month or not names_month) for day in sooner)


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def nlupp(folder: Path) -> Iterator[Slot]:
    for row in rows(folder / "nlupp-hotels.jsonl"):
        now = datetime.fromisoformat(row["today"])
        for name, slot in row["slots"].items():
            if re.fullmatch("(date|time)(_from|_to)?", name) and slot.get("value"):
                label = (date if name.startswith("date") else time)(**slot["value"])
                yield Slot("NLU++", name[:4], slot["text"], now, (label,))


def sgd(folder: Path) -> Iterator[Slot]:
    for row in rows(folder / "sgd.jsonl"):
        for slot in row["slots"]:
            if slot["kind"] in ("date", "time"):
                label = (date if slot["kind"] == "date" else time).fromisoformat(slot["value"])
                yield Slot("SGD", slot["kind"], slot["text"], datetime.fromisoformat(row["today"]), (label,))


def recognizers(folder: Path) -> Iterator[Slot]:
    for row in rows(folder / "recognizers-text.jsonl"):
        now = datetime.fromisoformat(row["today"] or "2016-11-07")  # a phrase with no "today" does not need one
        try:
            labels = [recognizers_label(row["type"], value) for value in row["values"]]
        except (KeyError, ValueError):  # a duration, a range, or "not resolved"
            continue
        if row["type"] == "date" and len(labels) == 2:  # one past and one to come; a trip's date is the next
            labels = labels[-1:]
        yield Slot("Recognizers-Text", row["type"], row["phrase"], now, tuple(labels))


def recognizers_label(kind: str, value: dict[str, str]) -> object:
    label = {"date": date, "time": time, "datetime": datetime}[kind].fromisoformat(value["value"])
    return label if kind == "date" else label.replace(second=0)


def ours(slot: Slot) -> object:
    today = slot.now.date()
    try:
        if slot.kind == "date":
            return read_date(slot.phrase, today)
        if slot.kind == "time":
            return read_time(slot.phrase)
        day, clock = split_day_and_time(slot.phrase)
        moment = read_time(clock or "")
        return datetime.combine(read_date(day or "today", today), moment) if isinstance(moment, time) else None
    except PhraseError:
        return None


def theirs(slot: Slot) -> object:
    settings = {"RELATIVE_BASE": slot.now, "PREFER_DATES_FROM": "future"}
    moment = dateparser.parse(slot.phrase, languages=["en"], settings=settings)
    moment = moment and moment.replace(second=0, tzinfo=None)
    return moment and {"date": moment.date(), "time": moment.time()}.get(slot.kind, moment)


def groups(slot: Slot) -> list[str]:
    if slot.kind == "datetime":
        return ["Date with time (Recognizers-Text)"]
    return [f"{slot.source}, {slot.kind}s", ONE_READING] if slot.has_one_reading else [SEVERAL_READINGS]


def score(reader: Callable[[Slot], object], slots: list[Slot], show_misses: bool) -> tuple[dict[str, Counter], float]:
    """The verdicts by group, and the median CPU seconds for a phrase not seen before."""
    verdicts, seconds = defaultdict(Counter), {}
    for slot in slots:
        started = process_time()
        answer = reader(slot)
        seconds.setdefault(slot.phrase, process_time() - started)
        verdict = "refused" if answer is None else "right" if answer in slot.labels else "wrong"
        for group in groups(slot):
            verdicts[group][verdict] += 1
        if show_misses and verdict != "right":
            print(f"{groups(slot)[0]} | {verdict} | {slot.phrase} | {slot.now:%a %F} | {answer} | {slot.labels[-1]}")
    return verdicts, median(seconds.values())


def shares(verdicts: Counter) -> str:
    return " / ".join(f"{verdicts[verdict] / verdicts.total():.1%}" for verdict in ("right", "refused", "wrong"))


def load(folder: Path) -> list[Slot]:
    return [slot for source in (nlupp, sgd, recognizers) for slot in source(folder)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER)
    parser.add_argument("--misses", action="store_true", help="list every slot that we refuse or get wrong")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder; see docs/phrases.md for the files it must hold")
    slots = load(arguments.folder)
    our_verdicts, our_seconds = score(ours, slots, arguments.misses)
    their_verdicts, their_seconds = score(theirs, slots, show_misses=False)
    print("| Slots | Count | Ours: right / refused / wrong | dateparser |\n|---|---|---|---|")
    for group, verdicts in sorted(our_verdicts.items()):
        print(f"| {group} | {verdicts.total()} | {shares(verdicts)} | {shares(their_verdicts[group])} |")
    print(f"\nMedian for a new phrase: {our_seconds * 1e6:.0f} µs; dateparser takes {their_seconds / our_seconds:.0f}x")


if __name__ == "__main__":
    main()
