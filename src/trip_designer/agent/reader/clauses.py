"""Cutting a message into clauses, and telling a request from a question, a refusal or a musing."""

from dataclasses import dataclass, replace
from typing import Literal

from trip_designer.agent.reader.vocabulary import ADD, CHANGE, COMMAND, MOVE, POINTER, REMOVE, SLOT, THE, WE
from trip_designer.agent.reader.words import Token, Words

Mood = Literal["request", "question", "negation", "musing"]

_FILLER = (
    r"[,.:\-]|please|hi|hello|hey|there ,|ok|so|also|and|but|then|now|just|oh|ah|um|hmm+|well|right|great|cool|perfect"
    "|good ,|nice ,|awesome|thanks|thank you|yes|yeah|yep|sure|actually|btw|by the way|fyi|finally|first(?= ,)|next ,"
    "|quickly|bro|yaar|mate|do one thing|one more thing|in that case|good news|update :"
)
_ASKS = (
    "(can|could|would|will) you( please| just| also| maybe| possibly)*( mind| be able to| be so kind as to)?"
    f"|(can|could) we|(can|could|may) i(?= (please )?({ADD}|{MOVE}|{CHANGE}|get|have|see))"
)
_WISHES = (
    f"{WE}( (would|also|really|just|do|still))* (want|like|love|need|wish|plan|have decided|decided)( you)? to"
    f"|{WE} (have|would prefer|prefer) to|{WE} would rather|let us|go ahead and|help (me|us)( to)?|request you to"
    f"|do not forget to|remember to|be sure to|{WE} will( also)?(?! not| be)|you can"
)
_CLOSING = (
    r"[,.?:\-]|please|thanks( a lot| so much)?|thank you( so much| very much)?|for (me|us)|as well|too|also|then|ok"
    "|if (possible|you can|you could|that is ok|you do not mind)|(will|would|can|could) you|na|yaar|mate|bro|asap"
    "|(and )?do the needful|instead|now|after all|actually|and|only"
)
_CORRECTS = (
    "(no|nope) (, )?(wait|sorry)|wait( ,)? no|sorry|oops|(?<=, )(no|wait|nope)(?! (longer|need|more))|^(no|wait) ,"
    "|i (mean|meant)|(?<!would )(or )?rather(?! than)|correction|on (second|<day>) thoughts?|my (bad|mistake)"
    f"|(?<=[^,] )no(?= (make|{SLOT}|at|on))|^no(?= (make|{SLOT}|at|on))|(?<=. )actually|(scratch|scrap) that(?= \\S)"
)
_SUBJECT = (
    f"{WE} (are|am|will|want|would|need|have|leave|fly|return|do|like|love)|(it|that|there)"
    f" (is|was|will|should|<amount>"
    f"|costs?|takes|lasts|starts)|({THE} )?budget (is|to)|(what|when|where|how|is it|can you|could you|do not)"
)
_NEW_CLAUSE = (
    f"((,|-|and|then|but|also|plus|so) )*(,|-|and|then|but|also|plus|so)"
    f"(?= ((please|just|also|now) )*({COMMAND} (?!{SLOT} ?$)|{COMMAND} <day|undo|{_SUBJECT}|let us|stay(ing)? at))"
)
_REASON = f"(, )?(because|since|cos|coz|cuz|as (?={WE}|it|they)\\S+|so (that|{WE})) .*"
_MUSING = (
    "if|unless|maybe|perhaps|might|possibly|probably|suppose|supposing|imagine|hypothetically|whether|in case|someday"
    "|wonder(ing)?|thinking|considering|debating|tempted|not sure|unsure|i wish(?! to)|would be (nice|fun|great|good)"
    f"|said|says|told|suggested|suggests|recommended(?! places?| one)|thinks?|heard|reckons?|{WE} (could|should|may)"
    "|last (year|time|summer|month|trip)|yesterday|ago|used to|(was|were) going to|almost|(would|should|could) have"
    "|(how|what) about|shall we|remind me|not yet|for example"
)
_QUESTION = (
    "what|when|where|which|who|why|how|is|are|am|was|were|does|did|should|shall|can|could|would|will|any|anything"
    "|(do|have) (i|we|you|they|people)|has|tell me|let me know"
)
_NEGATION = f"not|never|no (need|longer|more|way)|nothing|neither|nor|stop|avoid|without|^no|^(leave|keep) {THE}"
_CONTRAST = f"(, )?(not|instead of|rather than) ((on|at|for) )?(the )?({SLOT}|<n>)"
_GERUNDS = {
    f"{verb.removesuffix('e')}ing": verb for verb in ("add", "move", "remove", "change", "book", "delete", "push")
}


@dataclass(frozen=True)
class Clause:
    words: Words
    """Without its courtesies."""
    mood: Mood
    corrects: bool = False
    """It follows "no, wait" or "I mean"."""


def clauses_of(message: Words) -> list[Clause]:
    clauses = []
    for sentence in _sentences(message):
        asked = sentence.has(r"\?")
        musing = _core(sentence).has(_MUSING)
        for number, stretch in enumerate(sentence.split(_CORRECTS)):
            pieces = [piece for part in stretch.split(_NEW_CLAUSE) for piece in _with_verb_repeated(part)]
            corrects = number > 0 or sentence.starts(_CORRECTS)
            for piece in filter(_core, pieces):
                asked = asked and not piece.has(f"{_ASKS}|please")
                clauses.append(Clause(_core(piece), "musing" if musing else _mood(piece, asked), corrects))
                corrects = False
    return clauses


def _sentences(message: Words) -> list[Words]:
    sentences = [Words()]
    for token in message:
        sentences[-1] += Words.of(token)
        if token.shape in (".", "?"):
            sentences.append(Words())
    return sentences


def _core(words: Words) -> Words:
    words = words.trimmed(f"{_FILLER}|{_ASKS}|{_WISHES}", _CLOSING)
    if words.starts(COMMAND):
        words = words.trimmed(_FILLER, f"{_CLOSING}|{_REASON}")
    contrast = next(words.find(_CONTRAST), None)
    if contrast and (contrast.before.has(f"{SLOT}|<n>") or (not contrast.before and contrast.after)):
        words = (contrast.before + contrast.after).trimmed(_FILLER, _CLOSING)
    if words and (verb := _GERUNDS.get(words.tokens[0].shape)) and not words.starts("booking"):
        return Words.of(Token(verb, verb)) + words[1:]
    return words


def _mood(piece: Words, asked: bool) -> Mood:
    core = _core(piece)
    if core.starts(_QUESTION) or (asked and piece.has(r"\?")):
        return "question"
    return "negation" if core.has(_NEGATION) and not core.starts(f"{COMMAND}|note") else "request"


def _with_verb_repeated(words: Words) -> list[Words]:
    """`Move lunch to 1 and dinner to 8` is two requests."""
    core = _core(words)
    if not core.starts(f"{MOVE}|{CHANGE}") or core.has(f"{REMOVE}|{POINTER} (,|and)"):
        return [words]
    first, *others = core.split("(?<=> )(, and|,|and)(?= [^<,]+( <day>)? to )")
    if not others:
        return [words]
    opening = words[: words.tokens.index(core.tokens[0])] if core.tokens[0] in words.tokens else Words()
    return [opening + first, *(Words.of(replace(core.tokens[0], spaced=True)) + other for other in others)]
