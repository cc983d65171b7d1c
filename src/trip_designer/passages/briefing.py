"""What to know about a place when nothing was asked. It needs no index, so a first plan does not wait for one."""

from collections.abc import Sequence

from trip_designer.passages.keywords import topics_in
from trip_designer.passages.passage import Passage
from trip_designer.passages.search import CandidatePassage, boost
from trip_designer.phrases.months import months_in

_CRIME = {"safety", "theft", "scam"}
_HEALTH = {"health", "mosquito", "water", "vaccine", "stomach"}
_HEADING_WEIGHT = 3
_ENOUGH_MENTIONS = 3


def briefing(candidates: Sequence[CandidatePassage], month: int | None) -> list[Passage]:
    """One passage each on crime, the season and health."""
    in_season = [candidate for candidate in candidates if month in months_in(candidate.passage.heading)]
    all_year = [candidate for candidate in candidates if not months_in(candidate.passage.heading)]
    season = _best(in_season, {"weather", "rain"}) or _best(all_year, {"season", "weather"})
    return list(dict.fromkeys(filter(None, (_best(all_year, _CRIME), season, _best(all_year, _HEALTH)))))


def _best(candidates: Sequence[CandidatePassage], topics: set[str]) -> Passage | None:
    def score(candidate: CandidatePassage) -> float:
        heading, text = (
            sum(topic in topics for topic in topics_in(words))
            for words in (candidate.passage.heading.rpartition(": ")[2], candidate.passage.text)
        )
        return (_HEADING_WEIGHT * bool(heading) + min(text, _ENOUGH_MENTIONS)) * boost(candidate, in_season=False)

    best = max(candidates, key=score, default=None)
    return best.passage if best and score(best) > 1.5 else None
