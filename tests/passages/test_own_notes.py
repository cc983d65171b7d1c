import pytest

NOTE = "The café’s gate code is 4711 – ask José."


def own(advisor, location):
    return [p.text for p in advisor.retrieve(location, "What is the gate code?").passages if p.kind == "own"]


def test_editing_or_deleting_a_note_changes_the_next_answer(advisor, place, write_note):
    write_note("lisbon.md", "The gate code is 1111.")
    assert own(advisor, place("Lisbon")) == ["The gate code is 1111."]
    path = write_note("lisbon.md", "The gate code is 22222.")
    assert own(advisor, place("Lisbon")) == ["The gate code is 22222."]
    path.unlink()
    assert own(advisor, place("Lisbon")) == []


@pytest.mark.parametrize(
    ("name", "front_matter", "about", "not_about"),
    [
        ("Paris.TXT", "", "Paris", "Paris, Texas"),
        ("paris-texas.md", "", "Paris, Texas", "Paris"),
        ("My Kyoto tips 2026.md", "", "Kyoto", "Tokyo"),
        ("kyoto gate codes.md", "", "Kyoto", "Tokyo"),
        ("Portugal/Porto/flat.md", "", "Porto", "Lisbon"),
        ("Portugal/packing.md", "", "Porto", "Madrid"),
        ("Maharashtra.md", "", "Pune", "Jaipur"),
        ("lisbon.md", "---\nPlace: Porto\n---\n", "Porto", "Lisbon"),
        ("a.md", "---\ncountry: NO\n---\n", "Oslo", "Lisbon"),
        ("a.md", "---\nplace: Perth\ncountry: United Kingdom\n---\n", "Perth, Scotland", "Perth, Australia"),
    ],
)
def test_a_note_belongs_to_the_place_it_names(advisor, place, write_note, name, front_matter, about, not_about):
    write_note(name, front_matter + NOTE)
    assert own(advisor, place(about)) == [NOTE]
    assert own(advisor, place(not_about)) == []


def test_usual_encodings_and_line_ends_read_alike(advisor, place, write_note):
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252"):
        for line_end in ("\n", "\r\n", "\r"):
            path = write_note("a.txt", line_end.join(["---", "place: Lisbon", "---", "", NOTE]).encode(encoding))
            assert own(advisor, place("Lisbon")) == [NOTE], encoding
            path.unlink()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("packing.md", NOTE, "names no single place"),
        ("a.md", "---\nplace: Xyzzyville\n---\nText", "“Xyzzyville” is not one known place"),
        ("lisbon.md", "---\nplace: [Lisbon\n---\nText", "front matter"),
        ("lisbon.md", "word " * 300_000, "over 1 MB"),
        ("lisbon.txt", bytes(range(256)) * 4, "not a text file"),
    ],
    ids=range(5),
)
def test_an_unusable_note_is_named_and_the_rest_still_answer(advisor, place, write_note, name, content, cause):
    write_note(name, content)
    advice = advisor.retrieve(place("Lisbon"), "Is it safe at night?")
    assert advice.passages
    assert any(name in warning and cause in warning for warning in advice.warnings)
