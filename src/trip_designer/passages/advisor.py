"""Answers a question about a destination with quoted, sourced passages."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from trip_designer import resources
from trip_designer.embeddings import Encoder
from trip_designer.passages.briefing import briefing
from trip_designer.passages.emergency import emergency_numbers
from trip_designer.passages.everyday import everyday_facts
from trip_designer.passages.keywords import asks_only_about, topics_in
from trip_designer.passages.mishaps import mishap_advice
from trip_designer.passages.notes import Notes
from trip_designer.passages.official import official_candidates
from trip_designer.passages.passage import Advice, Passage, PassageKind, quotable
from trip_designer.passages.search import CandidatePassage, PassageSearch
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.location import Location
from trip_designer.settings import Settings
from trip_designer.sources.govuk import GovUk, page_url
from trip_designer.sources.html_blocks import Block
from trip_designer.sources.wikivoyage import DANGER, LICENCE, AdviceSection, Wikivoyage
from trip_designer.text import fold

LONGEST_QUESTION = 1000
# Left as asked, a bare "is it safe?" matches "the water is safe" as well as anything.
_IS_IT_SAFE = "is it safe? crime, violence and theft"
# And "what should I wear?" matches "wear your bag in front".
_DRESS_CODE = "dress code, clothes and customs"


class Advisor:
    def __init__(self, settings: Settings, encoder: Encoder, govuk: GovUk, wikivoyage: Wikivoyage) -> None:
        self._encoder = encoder
        self._govuk = govuk
        self._wikivoyage = wikivoyage
        self._notes = Notes(resources.KNOWLEDGE, settings.home / "knowledge", Gazetteer(settings.home))
        self._search = PassageSearch(encoder)

    def retrieve(
        self, location: Location, question: str | None = None, month: int | None = None, limit: int = 3
    ) -> Advice:
        """The best passages for that place, by authority. With no question: a briefing on crime, season and health."""
        question = (question or "")[:LONGEST_QUESTION]
        page, official_warnings = self._govuk.advice(location.country_code)
        sections, guide_warnings = self._wikivoyage.advice(location.name, location.country, location.point)
        notes, note_warnings = self._notes.about(location)
        emergency = emergency_numbers(location)
        guide = list(_guide_candidates(sections, location))
        candidates = [
            *(official_candidates(page, location, question) if page else ()),
            *guide,
            *notes,
            *_everyday_candidates(location, notes),
            *([CandidatePassage(emergency, local=False)] if emergency else ()),
        ]
        asked = _reworded(question, location)
        dangers = [c.passage for c in guide if c.local and c.passage.heading == DANGER and asked in ("", _IS_IT_SAFE)]
        found = self._search.relevant(asked, candidates, month) if asked else briefing(candidates, month)
        best = sorted(
            list(dict.fromkeys([*dangers[:1], *found]))[:limit], key=lambda p: get_args(PassageKind).index(p.kind)
        )
        if steps := mishap_advice(question, location):
            # After a theft, our notes on how to avoid one are no help.
            best = [*steps, *filter(None, [emergency]), *[passage for passage in best if passage.kind != "note"][:1]]
        nothing = None if best else nothing_found(location, asked=bool(question.strip()))
        warnings = [nothing, *official_warnings, *guide_warnings, *note_warnings, self._encoder.warning]
        return Advice(
            passages=best,
            alert=page.alert if page else None,
            emergency=emergency.text if emergency else None,
            warnings=list(dict.fromkeys(filter(None, warnings))),
        )


def _reworded(question: str, location: Location) -> str:
    """The place's own name is left out: it would match every passage that mentions the place."""
    words = f" {fold(question)} "
    for name in (fold(location.name), fold(location.country)):
        words = words.replace(f" in {name} ", " ").replace(f" {name} ", " it ")
    words = re.sub(
        r"get(?:ting)? (?:a?round|about) ", "getting around by public transport ", words.replace("sim card", "sim")
    )
    if asks_only_about("safety", words):
        return _IS_IT_SAFE
    if asks_only_about("dress", words):
        return f"{words.strip()}? {_DRESS_CODE}"
    return "" if words.strip() == "it" else words.strip()


def _guide_candidates(sections: Sequence[AdviceSection], location: Location) -> Iterator[CandidatePassage]:
    for section in sections:
        for _, text in quotable(Block((), line) for line in section.text.splitlines()):
            passage = Passage(
                text=text,
                source=f"Wikivoyage: {section.page}",
                url=section.url,
                date=section.date.isoformat(),
                licence=LICENCE,
                heading=section.heading,
                kind="guide",
            )
            yield CandidatePassage(passage, local=fold(section.page) != fold(location.country))


def _everyday_candidates(location: Location, notes: Sequence[CandidatePassage]) -> Iterator[CandidatePassage]:
    """Only on what no note speaks of. A note that mentions money or the airport seldom answers the usual question."""
    covered = {topic for note in notes for topic in topics_in(note.passage.text)} - {"money", "airport"}
    facts = everyday_facts(location).items()
    return (CandidatePassage(fact, local=topic == "airport") for topic, fact in facts if topic not in covered)


def nothing_found(location: Location, *, asked: bool) -> str:
    page = page_url(location.country_code)
    return f"I have no advice {'on that ' if asked else ''}for {location.name}.{f' Try {page}' if page else ''}"
