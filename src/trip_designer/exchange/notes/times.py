"""The times in a clause, and which half of the day each is in."""

import re
from collections.abc import Iterator
from datetime import time
from itertools import islice
from typing import Literal, NamedTuple

from trip_designer.exchange.words import words
from trip_designer.phrases.clock_grammar import DAY, clock_readings, plain_time
from trip_designer.phrases.words import tidy
from trip_designer.trip.segment import MEAL_TIMES, meal_in

Role = Literal["start", "end", "arrival", "meeting", "other"]

_HOUR_WORD = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_TIME = re.compile(
    r"(?<![\w.,+#/])(?<!\d:)(?P<clock>(?P<offset>half(?: past)? |(?:a )?quarter (?:past|to) |(?:five|ten"
    r"|twenty) past )?"
    rf"(?:(?P<hour>[0-2]?\d)(?:(?P<mark>[:.h]?)(?P<minute>[0-5]\d)(?::00)?)?|(?:{_HOUR_WORD})(?:[ -](?:thirty"
    rf"|fifteen))?)"
    r"(?P<unit> ?[ap]\.m\b\.?| ?[ap]m|[ap]| ?o['’]?clock|(?: ?hrs| ?h| uhr))?(?P<rough>[- ]?ish)?"
    r"|(?P<word>(?:12 )?(?:noon|midday|midnight)))(?![\w%°]|[.,:/]\d|['’]s)"
    r"(?: ?\(?(?:\+ ?(?P<later>[12])(?![\d:])(?: ?days?)?)\)?)?",
    re.IGNORECASE,
)
_RANGE_JOINT = re.compile(r"(?i) ?(?:[-–—→>~]+|to|until|till?|['’]til) ?(?:about |around |~)?")
_ANNOUNCED = re.compile(
    r"(?i)(?:\b(?:at|around|about|after|from|by|until|till?|between|say|dep(?:art\w*)?|arr(?:iv\w+)?|lands?|leaves?"
    r"|starts?|time|make it)"
    r"[.:]? |[@~] ?)$"
)
_CUES: dict[str, Role] = {
    "before_another_time": "other",
    "before_a_meeting": "meeting",
    "before_an_arrival": "arrival",
    "before_an_end": "end",
}
_NEARBY = r"[.:]?(?: (?:is|at|from|around|about|by|approx\.?|approximately|daily))* ?[~@]?$"
_WITH_A_PLACE = r"[.:]?(?: [^\s\0,;]+){0,6}? ?[~@(,]? ?$"
_CLOSES_A_CLAUSE = re.compile(
    r"(?i)$|[,;.!?)]| ?[–—|-](?!\w)| ?\(| +\0| (?:and|then|at|in|on|for|with|to|so|we|if|but|till?|onwards|sharp)\b"
)
_PLAIN_UNITS = ("am", "pm", "a.", "p.", "o'", "o’", "oc")
MOST_VALUES = 30
"""Of one kind in a clause. Each is weighed against all the text before it."""
_NOON = DAY // 2


class Time(NamedTuple):
    start: int
    end: int
    readings: tuple[int, ...]
    """In minutes after midnight: two if it has no am or pm."""
    role: Role
    days_later: int = 0
    is_sure: bool = True
    """The figure cannot well be anything but a time."""


def times_in(text: str) -> Iterator[Time]:
    """`text` has its days and amounts masked."""
    text = re.sub(r"(?i)(between [\w:.]+(?: [ap]m)?) and ", r"\1 --- ", text)
    found, reached = list(islice(_TIME.finditer(text), MOST_VALUES)), None
    for match, following in zip(found, [*found[1:], None], strict=False):
        before, after = text[: match.start()], text[match.end() :]
        opens_a_range = bool(following and _RANGE_JOINT.fullmatch(text, match.end(), following.start()))
        closes_a_range = reached is not None and bool(_RANGE_JOINT.fullmatch(text, reached.end, match.start()))
        is_sure = _Figure(match, before, after, following if opens_a_range else None).is_a_time()
        if closes_a_range and not is_sure and (match["minute"] or not _counts(after)):
            is_sure = True
        spelled = re.sub(r"(?i)^(\d\d?) ?(?:h|uhr)$", r"\1:00 hrs", match["clock"])
        if is_sure is not None and (readings := clock_readings(plain_time(tidy(spelled)))):
            role = _role(before[reached.end if reached else 0 :][-60:])
            if closes_a_range and reached:
                role = "other" if reached.role == "other" else "end"
            yield (reached := Time(*match.span(), readings, role, int(match["later"] or 0), is_sure))


class _Figure(NamedTuple):
    """A figure that may be a time, in its surroundings."""

    match: re.Match[str]
    before: str
    after: str
    range_end: re.Match[str] | None

    @property
    def is_first(self) -> bool:
        return not re.search(r"[^\W_]", self.before)

    @property
    def is_announced(self) -> bool:
        return bool(_ANNOUNCED.search(self.before[-12:]))

    @property
    def is_last(self) -> bool:
        return bool(_CLOSES_A_CLAUSE.match(self.after))

    def is_a_time(self) -> bool | None:
        """`True` if it surely is one, `False` if it may be, and `None` if it is not."""
        match, unit = self.match, (self.match["unit"] or "").strip().lower()
        if match["word"]:
            return self.is_first or self.is_announced or not re.match(r" [A-Z]|(?i: sun| mass)", self.after) or None
        if match["mark"] == ":" or match["rough"] or match["offset"] or unit[:2] in _PLAIN_UNITS:
            return None if match["offset"] and _counts(self.after) else True
        if (
            _counts(self.after)
            and not ((match["minute"] or unit in ("a", "p")) and (self.is_first or self.after[:2].istitle()))
        ) or (
            not match["mark"] and re.search(r"(?<!\bfor)(?<!\bbus)(?<!\btram) $", self.before) and self._is_numbered()
        ):
            return None
        if match["mark"] == ".":
            return self.is_first or self.is_announced or bool(self.range_end) or match["minute"] not in ("50", "49")
        if unit or match["mark"]:
            is_a_length = "h" in (unit, match["mark"]) and len(match["hour"] or "") == 1 and int(match["hour"]) < 7
            return (
                self.is_first
                or self.is_announced
                or not (is_a_length or (unit == "hrs" and not match["minute"]))
                or None
            )
        return self._is_four_figures() if match["minute"] else self._is_an_hour()

    def _is_numbered(self) -> bool:
        return bool(words("before_a_number", " ?$").search(self.before[-12:]))

    def _is_four_figures(self) -> bool | None:
        """`0930`, or `930`."""
        hour, is_round = self.match["hour"], self.match["minute"] in ("00", "15", "30", "45")
        if hour[0] == "0" or self.is_announced or (len(hour) == 2 and (self.range_end or self.is_first)):
            return True
        return (
            self.is_first
            if is_round and (self.is_first or (self.is_last and int(hour) < 16 and not self._is_numbered()))
            else None
        )

    def _is_an_hour(self) -> bool | None:
        """A bare `8` or `eight`."""
        hour, end, after = int(self.match["hour"] or 0), self.range_end, self.after
        if end:
            is_clear = end["minute"] or end["unit"] or end["word"] or self.is_first or self.is_announced
            return None if _counts(end.string[end.end() :]) or not (is_clear or hour) else bool(is_clear or hour < 13)
        if self.is_announced:
            return (
                not re.match(r" of |-\w", after)
                and (self.is_last or after[1:2].islower() or " " not in self.before.strip())
            ) or None
        if self.is_first and 0 < hour < 24 and re.match(r"\W+[^\W\d]", after):
            return bool(re.match(r" ?[-–:|] ", after) or meal_in(after[:12]))
        if not (0 < hour < 13 and self.is_last):
            return None
        if re.search(r"(?i)\b(?:booked|reserved|reservation|confirmed) for $", self.before):
            return (hour > 6 and not re.search(r"\d[:.]\d|\d ?pm|\bat \d", self.match.string)) or None
        if re.match(r" (?:till? |onwards|sharp)", after):
            return True
        if self._is_numbered() or not (meal_in(self.before) or not after.strip(" !\0")):
            return None
        if hour > 5 and words("evening").search(self.before) and not meal_in(self.before):
            return True
        usual = MEAL_TIMES.get(meal_in(self.before) or "")
        return (hour - usual.hour) % 12 in (0, 1, 2, 11) if usual else self.before.endswith(("- ", "– "))


def _counts(after: str) -> bool:
    return bool(words("after_a_count").match(after.removeprefix(" ").removeprefix("-")))


def _role(before: str) -> Role:
    for cue, role in _CUES.items():
        found = words(cue, _NEARBY if role in ("other", "end") else _WITH_A_PLACE).search(before)
        closes_a_name = found and re.search(
            r"[a-z] (?:End|Close|Land) $|Lands End", before[max(found.start() - 2, 0) :]
        )
        if found and not closes_a_name:
            return role
    return "start"


def settled(found: Time, near: time | None, after: int | None, *, as_written: bool) -> int:
    """Of two readings, the one `near` its meal or part of the day, else the first `after` the time before it.

    With neither, 1 to 6 are pm, unless the time is to be taken `as_written`.
    """
    if near:
        return min(found.readings, key=lambda minutes: abs(minutes - near.hour * 60))
    likeliest = min(found.readings, key=lambda m: m not in range(60, _NOON + 60)) if as_written else found.readings[0]
    is_out_of_order = after is not None and likeliest < after <= max(found.readings) < DAY - 60
    return max(found.readings) if is_out_of_order and not as_written else likeliest
