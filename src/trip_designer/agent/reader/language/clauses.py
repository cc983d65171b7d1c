"""Cutting a message into clauses, and telling a request from a question, a refusal or a musing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from trip_designer.agent.reader.language.courtesies import ASKS, core, is_a_revision, without_noise
from trip_designer.agent.reader.language.vocabulary import (
    ADD,
    CHANGE,
    COMMAND,
    COMMENT,
    DAYS,
    FINITE_VERB,
    MOVE,
    SLOT,
    THE,
    VALUE,
    WE,
)
from trip_designer.agent.reader.language.words import Token, Words

Mood = Literal["request", "question", "negation", "musing"]
Piece = tuple[Words, Words]
"""A joint, and the words that it leads to."""

_CORRECTS = (
    "(no|nope) (, )?(wait|sorry)|wait( ,)? no|sorry(?! to| for)|oops"
    "|(?<=, )(no|wait|nope)(?= [,<]| (make|at|on|the) |$)|^(no|wait) ,|i (mean|meant)"
    "|(?<!would )(or )?rather(?! than)|correction|on (second|<day>) thoughts?|my (bad|mistake)"
    f"|no(?= (make|{SLOT}|at|on))|(?<=, )actually|(scratch|scrap) that(?= [^.])"
)
_SUBJECT = (
    f"{WE} (are|am|will|want|would|need|have|leave|fly|return|do|like|love|can)|(it|that|there)"
    f" (is|was|will|should|<amount>|costs?|takes|lasts|starts|makes)|({THE} )?budget (is|to)"
    "|what|when|where|how|is it|can (you|we)|could (you|we)|do not"
)
_JOINT = "((,|-|and|then|but|also|plus|so) )*(,|-|and|then|but|also|plus|so)"
_NEW_CLAUSE = (
    f"{_JOINT}(?= ((please|just|also|now) )*({COMMAND} (?!{SLOT} ?$)|{COMMAND} <day|undo|{_SUBJECT}|let us"
    "|stay(ing)? at))"
)
_REASON = f"because( of)?|since|due to|as(?= {WE}| it| they| {THE} (\\w+ ){{1,2}}{FINITE_VERB})|so that"
_ASIDE = (
    f"{_REASON}|(in order )?to(?= (avoid|beat|save|give|allow|celebrate|relax|unwind|be safe|make (room|time|space)))"
    f"|(?<=> )(when|while|once|after|before)(?= {WE})|(?<=<amount> )(with|including|incl?|inclusive of)(?! <party>)"
)
_PART = f"{_JOINT}|{_ASIDE}|:|(?<=. )(?P<kept>(can|could) (you|we)|(that|which) {WE}|let us|please(?= {COMMAND}))"
_CONDITION = "if|unless|suppose|supposing|imagine|hypothetically|in case|for example"
DOUBT = "maybe|perhaps|possibly|probably|not sure|unsure|dunno|not yet|someday"
_HEDGE = (
    f"{DOUBT}|might|whether|wonder(ing)?|thinking|considering|debating|tempted|i wish(?! to)"
    "|would be (nice|fun|great|good)|said|says|told|suggested|suggests|recommended(?! places?| one)|thinks?"
    f"|(?<!than i )(?<!than we )thought|heard|reckons?|{WE} (could|may)|last (year|time|summer|month|trip)|yesterday"
    "|ago|used to|(was|were) going to|almost|(would|should|could) have \\w+(ed|en|ne)|what about|shall we|usually"
    "|normally|always|hope|originally"
)
_QUESTION = (
    "what|when|where|which|who|why|how|is|are|am|was|were|does|did|should|shall|can(?! not)|could|would|will|any"
    "|anything|(do|have) (i|we|you|they|people)|has|tell me|let me know|remind (me|us) (what|when|where|how|which|of)"
)
_ASKS_AT_THE_END = "(what|which) (time|day|date)|how (much|many|long)|when|where|or not"
_NEGATION = "not|never|no (need|longer|more|way)|nothing|neither|nor|stop|avoid|without|^no"
_MOST_REGROUPED = 5
_GERUNDS = {f"{verb.removesuffix('e')}ing": verb for verb in ("add", "move", "remove", "change", "delete", "push")}


@dataclass(frozen=True)
class Clause:
    words: Words
    """Without its courtesies."""
    mood: Mood
    corrects: bool = False
    """It follows "no, wait" or "I mean"."""
    revises: bool = False
    """It says "instead" or "now", and so speaks of something that is already there."""
    is_conditional: bool = False
    joint: Words = field(default_factory=Words)
    """What tied it to the clause before, if it is a part of a longer one."""

    def partings(self) -> Iterator[list["Clause"]]:
        """For when it cannot be read whole: without its last part, without its first, and cut at every joint."""
        pieces = [(joint, piece) for joint, piece in _cut(self.words, _PART) if core(piece)]
        if 2 < len(pieces) <= _MOST_REGROUPED:
            yield self._clauses([_joined(pieces[:-1]), pieces[-1]])
            yield self._clauses([pieces[0], _joined(pieces[1:])])
        if len(pieces) > 1:
            yield self._clauses(pieces)

    def _clauses(self, pieces: list[Piece]) -> list["Clause"]:
        revises = self.revises or self.words.starts(f"{CHANGE}|{MOVE}")
        return [
            Clause(_plain(piece), mood, self.corrects and at == 0, revises, joint=joint)
            for at, ((joint, piece), mood) in enumerate(zip(pieces, _moods(pieces, asked=False), strict=True))
        ]

    @property
    def is_an_aside(self) -> bool:
        if self.words.has(f"{FINITE_VERB}|{WE}|it|they|he|she") or self.joint.has(f"{_REASON}|as|to"):
            return True
        is_a_detail = self.words.has(f"{VALUE}|(all|whole|full) day|booked|each")
        return not is_a_detail and (self.words.has(COMMENT) or not self.joint.has("and|plus|then|:"))


def clauses_of(message: Words) -> list[Clause]:
    clauses = []
    for sentence in _sentences(without_noise(message)):
        is_conditional = any(core(piece).has(_CONDITION) for _, piece in _cut(sentence, _NEW_CLAUSE))
        for number, stretch in enumerate(sentence.split(_CORRECTS)):
            pieces = _with_openings_joined(_cut(stretch, _NEW_CLAUSE))
            corrects = number > 0 or sentence.starts(_CORRECTS)
            moods = _moods(pieces, asked=not sentence.has(f"{ASKS}|please"))
            for (_, piece), own_mood in zip(pieces, moods, strict=True):
                mood: Mood = "musing" if is_conditional else own_mood
                clauses.append(Clause(_plain(piece), mood, corrects, is_a_revision(piece), is_conditional))
                corrects = False
    return clauses


def _sentences(message: Words) -> list[Words]:
    sentences = [Words()]
    for token in message:
        sentences[-1] += Words.of(token)
        if token.shape in (".", "?"):
            sentences.append(Words())
    return sentences


def _cut(words: Words, pattern: str) -> list[Piece]:
    pieces, joint, start = [], Words(), 0
    for found in words.find(pattern):
        pieces.append((joint, words[start : len(found.before)]))
        joint = Words() if found["kept"] else found.whole
        start = len(found.before) + len(joint)
    return [*pieces, (joint, words[start:])]


def _joined(pieces: list[Piece]) -> Piece:
    (joint, first), *others = pieces
    return joint, sum((between + piece for between, piece in others), first)


def _with_openings_joined(pieces: list[Piece]) -> list[Piece]:
    """`On Tuesday, add lunch` is one clause."""
    joined: list[Piece] = []
    for joint, piece in (each for each in pieces if core(each[1])):
        opening = core(joined[-1][1]) if joined else Words()
        if opening.fits(f"((on|for|at|in|the|{DAYS}|<time>) ?)+") and core(piece).starts(f"{ADD}|{WE}"):
            joined[-1] = joint, opening + core(piece)
        else:
            joined.append((joint, piece))
    return joined


def _moods(pieces: list[Piece], *, asked: bool) -> list[Mood]:
    """A hedge reaches on over an "and", or over a comma straight after it, but never over a "so"."""
    moods: list[Mood] = []
    before = Words()
    for joint, piece in pieces:
        words = core(piece)
        is_reached = (
            moods[-1:] == ["musing"] and not joint.has("so") and (joint.has("and|then") or before.has(f"({_HEDGE})$"))
        )
        moods.append("musing" if is_reached or words.has(_HEDGE) else _mood(piece, asked))
        before = words
    return moods


def _mood(piece: Words, asked: bool) -> Mood:
    words = core(piece)
    if words.starts(_QUESTION) or (asked and piece.has(r"\?")) or words.has(f"({_ASKS_AT_THE_END})$"):
        return "question"
    asks_for_more = is_a_revision(piece) or piece.has(f"budget|out|{WE} will leave")
    keeps = words.starts(f"(leave|keep) {THE}") and not asks_for_more
    denies = words.has(_NEGATION) and not words.starts(f"{COMMAND}|note|{WE} (like|love|enjoy|prefer)")
    return "negation" if keeps or denies else "request"


def _plain(piece: Words) -> Words:
    words = core(piece)
    if words and (verb := _GERUNDS.get(words.tokens[0].shape)):
        return Words.of(Token(verb, verb)) + words[1:]
    return words
