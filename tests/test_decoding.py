import pytest

from trip_designer.decoding import decoded

WESTERN = "Café in São Paulo\n€5"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_western_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decoded(WESTERN.replace("\n", line_end).encode(encoding)) == WESTERN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Красная площадь и Большой театр в Москве", "cp1251"),
        ("東京の浅草寺と京都の清水寺に行きます", "cp932"),
        ("Łódź", "cp1250"),
    ],
)
def test_another_code_page_is_detected(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_an_accent_far_into_a_file_still_counts():
    assert decoded(("a,b\n" * 60_000 + "Café").encode()).endswith("Café")
