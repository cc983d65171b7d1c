"""The training data, and that the shipped weights were made from data of this form."""

from training.examples import Examples
from training.sentences import FOLDER, Sentence, labels, messages
from trip_designer.reader.interpreter import HANDLERS
from trip_designer.reader.taggers import SmallTagger
from trip_designer.tools.registry import TOOLS

FOR_DISCOVERY = {"skip", "skip_all", "go_back", "cheaper", "fancier", "closer", "others"}


def test_a_line_gives_each_word_its_act_and_slot():
    line = "a:Surf lesson @saved || ^remark ugh, rain ^update_segment , push the <seg:surfing> to <day:day 3>"
    utterance, parse = Sentence.read(line).labelled()
    assert [(c.label, utterance.quote(c.words)) for c in parse.clauses] == [
        ("remark", "ugh, rain ,"),
        ("update_segment", "push the surfing to day 3"),
    ]
    assert [(span.label, utterance.quote(span.words)) for span in parse.spans] == [("seg", "surfing"), ("day", "day 3")]
    assert [word for word, flags in zip(utterance.words, utterance.flags, strict=True) if flags[0]] == ["surfing"]


def test_the_weights_know_every_label_and_every_act_is_handled():
    used, tagger = labels(messages()), SmallTagger(FOLDER / "weights" / "small.npz")
    assert used == {"acts": tagger.acts, "slots": tagger.slots, "situations": tagger.situations}
    assert set(used["acts"]) - set(HANDLERS) - set(TOOLS) - FOR_DISCOVERY == {"remark", "smalltalk", "claim"}


def test_examples_are_well_formed_and_the_same_for_one_seed():
    sentences = messages()
    one, other = Examples(sentences, 3), Examples(sentences, 3)
    drawn = [one.next() for _ in range(1_000)]
    assert drawn[:50] == [other.next() for _ in range(50)]
    assert set(labels(drawn)["slots"]) <= set(labels(sentences)["slots"])
    assert not [each.tagged for each in drawn if "{" in each.tagged or not each.labelled()[1].clauses]
