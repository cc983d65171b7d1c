"""A clause of a plan: the days, times and amounts that it states, and the words that are left."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from trip_designer.exchange.confirmations.values import MASK, Scan
from trip_designer.exchange.notes.days import Day, days_in
from trip_designer.exchange.notes.times import MOST_VALUES, Time, times_in
from trip_designer.exchange.recognising import CONFIRMATION
from trip_designer.exchange.words import without_opening, words
from trip_designer.phrases.day_words import MONTH, WEEKDAY
from trip_designer.phrases.words import tidy
from trip_designer.text import fold
from trip_designer.trip.segment import meal_in

_FEW = r"\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten"
_LINK = re.compile(r"https?://\S+|www\.\S+|\+\d[\d ()-]{7,}\d")
_PRICE_RANGE = re.compile(r"[$€£¥]\d[\d.,]* ?[-–] ?[$€£¥]?\d+(?:[.,]\d+)?(?![\d:]| ?[ap]m)|\b\d+[-–]\d+ ?(?:€|euros?)")
_SLANG = re.compile(r"(?i)\b(\d+(?:\.\d\d)?)(e| ?quid| ?bucks| ?zl)\b")
_SLANG_SIGNS = {"e": "€", "quid": "£", "bucks": "$", "zl": "PLN "}
_BASIS = re.compile(
    r"(?i) ?(?:(?P<head>each(?! way)|ea|pp|p\.p\.?|p/p|(?:per|an?|/) ?(?:person|head|adult|ticket))"
    r"|(?P<night>pn|(?:per|a|/) ?(?:night|nt))|(?P<whole>(?:in )?total|altogether|for (?:both|all"
    r"|the \w+)(?: of us)?))(?!\w)"
)
_TIMES_OVER = re.compile(
    rf"(?i) ?[x×] ?(\d\d?)\b(?! ?nights)|,? for (?:the )?({_FEW})(?: people| of us| adults)?(?=$|[,;).])"
)
_COUNT_BEFORE = re.compile(rf"(?i)\b({_FEW}) ?(?:[x×]|(?:tickets|adults|people),? (?:[x×@]|at)?) ?$")
_NIGHTS = re.compile(
    rf"(?i)(?:\bfor )?(?:\ball |\bthe |\b[x×] ?|\b)(?<!\d[:.])({_FEW})(?:[ -]?(?:nights?|nts?|nites?)"
    rf"|n)\b(?! (?:market|tour|safari|stall))"
)
_LENGTH = re.compile(
    r"(?i)(?:(?<=[(,] )|(?<=\()|(?<=for )|(?<=duration: ))(?:about |approx\.? |~)?"
    r"(\d\d?(?:\.5)? ?(?:hrs?|hours?)|[1-6](?:\.5)? ?h(?: ?\d\dm?)?|\d{1,3} ?min(?:ute)?s?)(?=$|[),;.])"
)
_SERVICE = re.compile(
    r"\b(?!AT |BY |TO |AM |PM )(?:[A-Z]{2}|[A-Z]\d|\d[A-Z]|ICE|TGV|AVE|RJX|EZY) ?\d{2,4}\b(?![:.]\d| ?[AaPp][Mm])"
    r"|\b[A-Z]{2}\d\b|\b(?:ba|tp|fr|ua|aa|dl|lh|kl|af|ezy|ei|ib|vy)\d{2,4}\b"
)
_AIRPORT = rf"(?!DAY|(?i:{MONTH}|{WEEKDAY})\b)[A-Z]{{3}}".replace("?P<month>", "?:").replace("?P<weekday>", "?:")
_ROUTE = re.compile(rf"\b{_AIRPORT}(?: [\d:.]+)? ?(?:[-–→>]+|to) ?(?:[\d:.]+ )?{_AIRPORT}\b")
_NO_CURRENCY = re.compile(rf"{_ROUTE.pattern}|\b(?i:{MONTH}|{WEEKDAY}|all|top|try|cup)\b(?<!TRY)")
"""Some airports and words share their letters with a currency."""
_PART = re.compile(
    r"(?i)(?:^\W*|\b(?:in the|that|this|for the|the same|at(?= night$)) |(?<=\0) ?|\()(?:early |late |mid-?)?"
    r"(morning|afternoon|evening|eve|arvo|nite|night(?= ?[:,–—-]| we|$)|(?<=\0 )night|[ap]m|midday(?=:)|lunchtime"
    r"|teatime|before bed|tonight)"
    r"(?: ?[/&] ?(?:afternoon|evening|night))?\b(?!['’]| (?:market|tour|cruise|walk|tea|train|flight|ferry|bus"
    r"|at leisure))\)?"
)
_PARTS = {"am": "morning"} | dict.fromkeys(("pm", "midday", "arvo", "lunchtime", "teatime"), "afternoon")
_PROPER_NAME = re.compile(r"(?<=[^\s.!?\0]) +[\"“'(]?(?!I\b|I['’]|OK\b|Mum|Mom|Dad)(?:[dl]['’])?[A-ZÀ-ÞĀ-Ž]")
_CHECK = re.compile(
    r"(?i)\bcheck(?:ing|ed|s)?[- ]?(?:(?P<in>in(?:to)?)|(?P<out>out)(?! (?:the |some |a )?(?!hotel|of|from|by|at|and"
    r"|on|is|before)[a-z]))\b"
)
_LABEL = re.compile(
    r"(?i)(?:booking )?(from|to|where|address|location|confirmation|ref|reference|cost|price|notes?|time|when"
    r"|date): ?\S"
)


@dataclass(frozen=True)
class Clause:
    text: str
    rest: str
    """The text, with a mask over each value that was read."""
    days: tuple[Day, ...]
    times: tuple[Time, ...]
    """Without opening hours and the like, which stay in `rest`."""
    costs: tuple[str, ...]
    nights: int | None
    length: str | None
    reference: str | None
    part: str | None
    """Of the day."""
    asides: tuple[str, ...]
    """Links, phone numbers and ranges of prices."""

    @cached_property
    def gist(self) -> str:
        """From its subject on, without what is in brackets."""
        text = re.sub(r"\([^()]*\)", "", self.rest)
        text = re.sub(r"(?i)(?:\b(?:on|at|from|by|around|about|for) (?:the )?|[~@] ?)?\0+", MASK, text)
        return " ".join(without_opening("lead_in", text).replace(MASK, " ").split())

    @cached_property
    def has_subject(self) -> bool:
        return bool(re.search(r"[^\W\d_]", words("idle").sub("", self.gist)))

    @cached_property
    def has_name(self) -> bool:
        return bool(_PROPER_NAME.search(re.sub(r"\([^()]*\)", "", self.rest.replace(MASK, "x"))))

    @cached_property
    def mode(self) -> str | None:
        """Of the journey that it is. A train museum and a bus tour go nowhere."""
        head = without_opening("before_a_mode", re.sub(r"^\d+.(?:min\w*|hours?) ", "", self.gist))
        named = words("modes").match(head) or words(
            "modes", r"(?= (?:to|from|back|home|[A-Z]{0,3} ?\d|[\w ]+(?: to|→) ))"
        ).search(" ".join(head.split()[:6]))
        if named and not words("outing").search(head[: named.start()]):
            is_an_outing = words("going_nowhere").search(" ".join(head[named.end() :].split()[:2]).partition("to ")[0])
            return None if is_an_outing else named.lastgroup
        if re.match(r"[A-Z][\w ]+? ?(?:to|[-–→>]+) ?[A-Z]", head) and (named := words("modes", r"\W*$").search(head)):
            return named.lastgroup
        taken = words("boarding", r"(?: [\w:.]+){0,2}? (?=\w)").search(self.gist)
        if taken and (named := words("modes").search(self.gist, taken.end(), taken.end() + 25)):
            return (
                named.lastgroup
                if re.match(r"(?: up| down| over)? (?:to|from|back|home)\b", self.gist[named.end() :])
                else None
            )
        if words("outing").search(head):
            return None
        if by := re.search(r"(?:\bby |\bon the |\bwith |\(|[:,–-] )[\0 ]*(\w+)(?=$|[ ,)])", self.rest):
            named = words("modes").fullmatch(by[1])
            if named and re.search(r"(?i)\b(?:to|from|depart\w*|leave)\b|[→>–-]", re.sub(r"\(.*?\)", "", self.rest)):
                return named.lastgroup
        if service := _SERVICE.search(self.rest):
            return (
                "train"
                if re.match(r"(?:ICE?|EC|RE|RJX?|NJ|TGV|AVE|AP)\b", re.sub(r"\d", " ", service[0]))
                else "flight"
            )
        return "flight" if "✈" in self.text or _ROUTE.search(self.text) else None

    @cached_property
    def check(self) -> str | None:
        """`in` or `out`, of a hotel."""
        found = _CHECK.search(self.text)
        is_in_passing = found and not _CHECK.search(self.gist) and (self.has("outing") or len(self.times) > 1)
        is_for_something_else = (
            self.mode or self.has("checking_in_for") or (is_in_passing and not (self.nights or self.has("lodging")))
        )
        return found.lastgroup if found and not is_for_something_else else None

    @cached_property
    def is_a_stay(self) -> bool:
        if self.check or words("staying").match(self.gist) or (self.nights and re.match(r"(?:at|in) ", self.gist)):
            return True
        lodging = words("lodging").search(self.gist)
        is_elsewhere = (
            self.mode or meal_in(self.gist) or (lodging and words("outing").search(self.gist[: lodging.start()]))
        )
        has_dates = any(day.is_an_end for day in self.days)
        is_for_the_night = self.has("settling_in") or re.match(r"(?i)night ?[:–-]", self.text)
        is_named = lodging and (
            (self.has_name and is_for_the_night) or (self.opens_with("hotel_name") and not self.has("outing"))
        )
        is_nightly = any(cost.endswith("night") for cost in self.costs)
        return not is_elsewhere and bool(
            is_nightly or (self.nights and self.has_subject) or is_named or (lodging and has_dates)
        )

    @property
    def is_an_outing(self) -> bool:
        return bool(self.mode or self.has("outing") or self.has("hire_car"))

    @property
    def adds_to_another(self) -> bool:
        """It has no subject of its own, as in `booked for 8pm` or `lands in Lisbon at 10:50`."""
        opening = re.sub(r"(?i)^(?:\W|and\b|we\b)+", "", " ".join(self.rest.replace(MASK, " ").split()))
        is_a_name = re.match(r"(?!Dep|Leav|Booking)[A-Z][a-z]+ [A-Z][a-z]", opening)  # Table Mountain
        is_its_own = (self.is_led_by_a_time or is_a_name or self.part) and not re.match(r"\0+, [a-z]", self.rest)
        is_its_own = is_its_own or (
            re.match(r"(?:For|In|With|By) ", self.text) and self.has("speech") and self.has("outing")
        )
        return not self.has_subject or bool(words("continuing").match(opening) and not is_its_own)

    @property
    def is_timed(self) -> bool:
        return any(found.is_sure for found in self.times)

    @property
    def is_led_by_a_time(self) -> bool:
        return bool(self.times) and not re.search(r"\w", self.rest[: self.times[0].start])

    @property
    def is_hedged(self) -> bool:
        """An entry that only has a condition, as in `Beach if it is dry`, is not."""
        return bool(
            words("hedge").search(re.split(r"(?<=\w)(?<!but)(?<!and)(?<!or),? if ", self.gist)[0])
        ) or self.text.endswith("?")

    @property
    def is_a_statement(self) -> bool:
        """It opens as `The castle is closed` does, and not with a name and then a comment."""
        return bool(words("describing").search(self.head))

    @property
    def is_denied(self) -> bool:
        return self.has("denial") or bool(words("denial_in_passing").search(self.head))

    @property
    def head(self) -> str:
        """Before any comment."""
        return re.split(r"[,:;]| [-–—] | (?:which|where|that|who|if|before|while) ", self.gist)[0]

    @property
    def label(self) -> str | None:
        """Of a line such as `Cost: €40`."""
        return found[1].lower() if (found := _LABEL.match(self.text)) else None

    def shares_a_word_with(self, other: "Clause") -> bool:
        mine, its = ({w for w in fold(words("idle").sub("", c.gist)).split() if len(w) > 3} for c in (self, other))
        return not mine.isdisjoint(its)

    def has(self, kind: str) -> bool:
        return bool(words(kind).search(self.gist))

    def opens_with(self, kind: str) -> bool:
        return bool(words(kind).match(self.gist) or words(kind).match(self.text))


class _Masked:
    def __init__(self, text: str) -> None:
        self.text = text

    def hide(self, start: int, end: int) -> None:
        self.text = self.text[:start] + MASK * (end - start) + self.text[end:]

    def take(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = list(pattern.finditer(self.text))
        for match in found:
            self.hide(*match.span())
        return found


@lru_cache(maxsize=4096)
def clause_of(text: str, *, has_days: bool = True) -> Clause:
    text = _SLANG.sub(lambda said: _SLANG_SIGNS[said[2].strip().lower()] + said[1], text)
    text = re.sub(r"(?<=[\d€])(?=(?:pp|pn|ea|each)\b)", " ", text)
    rest = _Masked(text)
    asides = [found[0] for pattern in (_LINK, _PRICE_RANGE) for found in rest.take(pattern)]
    reference = next((found["code"] for found in rest.take(CONFIRMATION)), None)
    costs = tuple(_costs(rest))
    days = days_in(rest.text) if has_days else ()
    for day in days:
        rest.hide(day.start, day.end)
    nights = next((int(tidy(found[1])) for found in rest.take(_NIGHTS)), None)
    length = next((found[1] for found in rest.take(_LENGTH)), None)
    without_services = _SERVICE.sub(lambda found: "x" * len(found[0]), rest.text)
    times = [found for found in times_in(without_services) if found.role != "other"]
    if any(found.is_sure for found in times):
        times = [
            found
            for found in times
            if found.is_sure or found.role == "end" or found.end + 3 > times[-1].start > found.end
        ]
    for found in times:
        rest.hide(found.start, found.end)
    part = _part_of_the_day(rest, is_dated=bool(days), is_timed=bool(times))
    return Clause(text, rest.text, days, tuple(times), costs, nights, length, reference, part, tuple(asides))


def _part_of_the_day(rest: _Masked, *, is_dated: bool, is_timed: bool) -> str | None:
    """Its word stays where it belongs to a name, as in `Night Safari`."""
    mentions = list(_PART.finditer(rest.text))
    for found in mentions:
        following = re.match(r" (\w+)", rest.text[found.end() :])
        is_in_a_name = following and found[1].istitle() and not (is_dated or words("idle").match(following[1]))
        if not (is_in_a_name and (is_timed or words("outing").match(rest.text, found.end() + 1))):
            rest.hide(*found.span())
    said = mentions[0][1].lower() if mentions else None
    return said and (_PARTS.get(said) or (said if said in _PARTS.values() else "evening"))


def _costs(rest: _Masked) -> Iterator[str]:
    """Each amount with its count and its basis. A total stands for them all, and a conversion for nothing."""
    text, costs, reached = rest.text, [], -9
    for start, end, amount in islice(
        Scan(_NO_CURRENCY.sub(lambda codes: codes[0].lower(), text)).amounts(), MOST_VALUES
    ):
        if words("before_another_amount", r"(?: \w+){0,2}\W{1,3}$").search(text[:start][-30:]) or re.match(
            r" (?:deposit|tip|cash for|off)\b", text[end:]
        ):
            continue
        basis, count = _BASIS.match(text, end), _COUNT_BEFORE.search(text[:start])
        end, per = (basis.end(), basis.lastgroup) if basis else (end, None)
        heads = _TIMES_OVER.match(text, end)
        heads = heads if heads and (heads[1] or per == "head") else None
        count = count if count and (per == "head" or re.search("[x×@]", count[0])) else None
        many = count[1] if count else heads and (heads[1] or heads[2])
        sign = "-" if re.search(r"(?:^|: )[-−]$", text[:start]) else ""
        cost = (
            f"{tidy(many)} x {amount}"
            if many
            else sign + amount + {"head": " each", "night": " a night"}.get(per or "", "")
        )
        if per == "whole" or re.search(r"(?i)(?:total\W{1,3}|= ?)$", text[:start]):
            costs = [amount]
        elif not (re.fullmatch(r" ?[(/] ?(?:~|≈|about |approx\.? )?", text[max(reached, 0) : start]) and costs):
            costs.append(cost)
        reached = heads.end() if heads else end
        rest.hide(count.start() if count else start - len(sign), reached)
    yield from costs
