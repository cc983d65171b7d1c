"""Taking from a clause the words that only make it polite or chatty."""

from trip_designer.agent.reader.language.vocabulary import ADD, CHANGE, DAYS, MEAL, MOVE, VALUE, WE
from trip_designer.agent.reader.language.words import Words

_FILLER = (
    r"[,.:\-]|please|hi|hello|hey|there ,|ok|so|also|and|but|then|now|just|oh|ah|hmm+|well|right|great|cool|perfect"
    "|good ,|nice ,|awesome|thanks|thank you|yes|yeah|yep|sure|actually|btw|by the way|fyi|finally|first(?= ,)"
    "|next ,|quickly|bro|yaar|mate|sir|dear|do one thing|one more thing|in that case|(good|bad|great) news|update :"
    "|anyway|ugh|yay|argh|honestly|basically|unfortunately|sadly|apparently|heads up|here is|(it )?turns out( that)?"
    "|(it )?looks like|(quick|small|slight) (one|change|update|thing)|change of plans?|note that"
    "|(just )?(so you know|to let you know)|when you (get|have) a (chance|moment|sec|second|minute)"
    "|while you are at it|before i forget|(i am )?afraid"
    r"|(they|the \w+)( have| has)?( just)? (said|says?|emailed|texted|messaged|rang|told (us|me))( (that|to say))?"
)
ASKS = (
    "(can|could|would|will) you( please| just| also| maybe| possibly)*( mind| be able to| be so kind as to)?"
    "|(can|could) we(?! afford| still| really)( (please|maybe|possibly))?"
    f"|(can|could|may) i(?= (please )?({ADD}|{MOVE}|{CHANGE}|get|have|see|do))"
    f"|(i (was|am) )?(wonder(ing)?|hoping) (if |whether )?(you|we) (could|can|would|might)( possibly| be able to)?"
    f"|(is there )?any (chance|way)( that)? (we|you|i) (could|can)|do you think (you|we) (could|can)|why do not we"
    r"|(they|the \w+) (asked|asks) (if|whether) we (can|could)"
    f"|(is it|is|would it be) (possible|ok) (to|if we)(?! cancel)|how about( we)?(?! (the )?<day>( \\?)?$)"
    "|it would be (great|lovely|nice|good|fun) (to|if (you|we) (could|can))"
    f"|(can|could)(?= (?!i |we |you )(\\S+ ){{1,5}}(be|go|start|move|happen) )"
)
_WISHES = (
    f"({WE} )?((would|also|really|just|do|still|have|are|am|quite|very much|both|all|\\w+tely) )*(want|like|love"
    "|need|wish|plan|decided|hoping|prefer)"
    f"( you)? to|{WE} have( got)? to|{WE} would (rather|prefer)|let us|go ahead and|help (me|us)( to)?"
    f"|request you to|please to|you can|{WE} (want|need|would like)(?= (the|our|my) .* (to be|to start|to end|called"
    "|\\w+ed( to)?)( |$))|do not forget to|remember to|be sure to|make sure( to| we)?"
    f"|{WE} (will|should)( also)?(?! not| be| have \\w+ed)|(i )?(think|reckon"
    f"|guess)(?= {WE} (will|should|need|are|want)| .* (should|better))"
)
_CLOSING = (
    r"[,.?:\-]|please|thanks( a lot| so much)?|thank you( so much| very much)?|for (me|us)|as well|too|also|then|ok"
    "|(will|would|can|could) you|na|yaar|mate|bro|sir|asap|(and )?do the needful|after all|in the end|actually"
    "|instead|now|and|only|tbh|lol|though|sorry|unfortunately|sadly|i am afraid|i think|i guess|or so|anyway|kar do"
    "|haha"
)
# These mean nothing wherever they stand.
_NOISE = (
    "um+|uh+|erm?|you know(?= ,)|(?<=add )like|if (possible|you (can|could|would|do not mind)(?= [,.?]|$)"
    "|(it|that) is (ok|possible|not too much trouble))|sometime|at some point|(?<=in )somewhere"
    "|(probably|maybe)(?=( (be|cost|come to))?( (about|around))? <amount>)"
)
_WHEN = f"((on|for|at|in|the|our) )*({DAYS}|<time>|(after|before) {MEAL})( ,)?"
_CONTRAST = f"(, )?(not|instead of|rather than) ((on|at|for) )?(the )?{VALUE}"


def without_noise(words: Words) -> Words:
    return words.without(f"{_NOISE}|the(?= the )|to(?= to )|a(?= a )")


def is_a_revision(words: Words) -> bool:
    return words.has(f"instead|rather|now|actually|change of plans?|{_CONTRAST}")


def core(words: Words) -> Words:
    """What is asked or stated. In `at 8, not 7` the old value goes."""
    words = words.trimmed(f"{_FILLER}|{ASKS}|{_WISHES}", _CLOSING)
    if dated := words.match(f"(?P<when>({_WHEN} )+)(please|{ASKS}|{_WISHES}) (?P<rest>.+)"):
        words = core(dated["rest"]) + dated["when"].trimmed(",")
    contrast = next(words.find(_CONTRAST), None)
    if contrast and (contrast.before.has(VALUE) or (not contrast.before and contrast.after)):
        return (contrast.before + contrast.after).trimmed(_FILLER, _CLOSING)
    return words
