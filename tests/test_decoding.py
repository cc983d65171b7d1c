import pytest

from trip_designer.decoding import decoded

WESTERN = "Café in São Paulo\n€5"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_western_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decoded(WESTERN.replace("\n", line_end).encode(encoding)) == WESTERN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Красная площадь и Большой театр в Москве", "cp1251"), ("東京の浅草寺と京都の清水寺に行きます", "cp932")],
)
def test_the_code_page_of_another_script_is_detected(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_one_damaged_character_does_not_garble_the_rest():
    assert decoded(("Café " * 20).encode() + b"\xc3") == "Café " * 20 + "\ufffd"


def test_no_code_page_is_guessed_when_only_unicode_will_do():
    assert decoded("Café".encode("cp1252"), unicode_only=True) == "Caf\ufffd"


def test_a_terminals_colour_codes_are_dropped():
    assert decoded(b"\x1b[32mLisbon\x1b[0m") == "Lisbon"
