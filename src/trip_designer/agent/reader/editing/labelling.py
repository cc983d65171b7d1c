"""Changes to a segment's free text: its name, place, category and notes, and emptying a field."""

from trip_designer.agent.reader.editing.changing import updated
from trip_designer.agent.reader.editing.details import CODE
from trip_designer.agent.reader.editing.references import IT, Mention, mention_in, named_in, without_description
from trip_designer.agent.reader.grammar import Context, Grammar, Steps
from trip_designer.agent.reader.language.spelling import tokenise
from trip_designer.agent.reader.language.vocabulary import (
    ADD,
    CHANGED,
    MONTH,
    MOVED,
    REMOVED,
    SENTENCE_WORD,
    SLOT,
    forms,
    unexplained,
)
from trip_designer.agent.reader.language.words import Parts, Words

LABELLING = Grammar()

_TEXT_FIELDS = {
    "name": forms("rename|retitle|relabel|name|call|title|label"),
    "category": "category|type|categori[sz]e",
    "location": "location|venue|address|place|meeting point",
    "origin": "origin",
    "destination": "destination",
}
_CLEARABLE = {
    "cost": "cost|price|fare|amount",
    "notes": "notes?|comments?",
    "confirmation": CODE,
    "location": _TEXT_FIELDS["location"],
    "category": _TEXT_FIELDS["category"],
}
_LABELS = "|".join(_TEXT_FIELDS.values())
_EMPTIES = f"{REMOVED}|{forms('clear|wipe|reset|empty')}|take|off|out|blank"
_NOT_A_PLACE = rf"{MONTH}|\w+(ish|ese)|french|german|italian|hindi|<.*"


@LABELLING.rule(
    "(?P<lead>.*?) ?(?P<note><note>)",
    "(remind (me|us)( to| that)?|remember( to| that)?) (?P<note>.+)",
)
def _note(parts: Parts, context: Context) -> Steps | None:
    note, lead = parts["note"], parts["lead"]
    mention = mention_in(lead, context)
    rest = without_description(mention, context) if mention else lead
    if not mention:
        latest = mention_in(IT, context) if note.fits("<note>") else None
        note, mention = _cut_at_its_segment(tokenise(note.said), context) or (note, latest)
    if not mention or unexplained(rest, ADD, CHANGED, "notes?|attach|leave|write|quick"):
        return None
    if lead.has("change|set|update"):
        return updated(mention, {"notes": note.said}, context)
    return _with_note(mention, note.said, context)


def _cut_at_its_segment(note: Words, context: Context) -> tuple[Words, Mention] | None:
    """`Bring cash for the tour`."""
    for found in note.find("to|on|for"):
        mention = mention_in(found.after, context)
        if found.before and mention and not mention.is_pointer and not mention.before + mention.after:
            return found.before, mention
    return None


def noted(words: Words, context: Context) -> Steps | None:
    """After "note that", a remark about a segment that changes nothing else becomes its note."""
    mention = named_in(words, context) if "note that" in context.scene.message.lower() else None
    return _with_note(mention, words.said, context) if mention and mention.segments else None


def _with_note(mention: Mention, note: str, context: Context) -> Steps:
    earlier = mention.segments[0].notes if len(mention.segments) == 1 else None
    return updated(mention, {"notes": "\n".join(filter(None, (earlier, note)))}, context)


@LABELLING.holding(_EMPTIES)
def _empty_a_field(parts: Parts, context: Context) -> Steps | None:
    fields = [field for field, names in _CLEARABLE.items() if parts.whole.has(names)]
    mention = fields and (mention_in(parts.whole, context) or mention_in(parts.whole + IT, context))
    if not mention or unexplained(without_description(mention, context), _EMPTIES, *_CLEARABLE.values()):
        return None
    return updated(mention, {"clear": fields}, context)


@LABELLING.holding(_LABELS)
def _set_a_field(parts: Parts, context: Context) -> Steps | None:
    """The text is whatever follows both the segment and the name of the field."""
    words = parts.whole
    if unnamed := words.match(f"(?P<lead>({CHANGED} )?(the |its )?({_LABELS})) (?P<text>(to|is|as|:) .+)"):
        words = unnamed["lead"] + IT + unnamed["text"]
    mention = mention_in(words, context)
    tail = mention and mention.after.match(
        f"(?P<lead>((on|from) (the )?<day> )?(('s|is|be|should|now|actually|to|as|:|,|-|it|{CHANGED}"
        f"|{_LABELS}) )*)(?P<text>.+)"
    )
    if not mention or not tail or unexplained(mention.before, CHANGED, _LABELS):
        return None
    lead, text = mention.before + tail["lead"], tail["text"]
    field = next((field for field, names in _TEXT_FIELDS.items() if lead.has(names)), None)
    is_sure = (
        lead.has(f"{CHANGED}|re\\w+|is|be") or mention.is_pointer or text.said[0].isupper() or text.fits("<quote>")
    )
    if not field or not is_sure or text.fits(f"off|quits|a day|((on|at|for) )?(the )?{SLOT}.*|about .*"):
        return None
    return updated(mention, {field: text.said}, context)


@LABELLING.rule("(?P<lead>.+) (at|in|from) (the )?(?P<place>[^<]+)")
def _is_somewhere(parts: Parts, context: Context) -> Steps | None:
    """`The tour starts from Rossio Square`."""
    mention, place = mention_in(parts["lead"], context), parts["place"]
    verbs = f"is|be|{MOVED}|{forms('start|meet|leave|depart')}|held|located"
    if not mention or not mention.after.has(verbs) or unexplained(mention.rest, verbs):
        return None
    is_a_place = place.said[0].isupper() and not place.has(f"{SENTENCE_WORD}|{_NOT_A_PLACE}")
    if not is_a_place or any(segment.kind == "transport" for segment in mention.segments):
        return None
    return updated(mention, {"location": place.said}, context)
