from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from trip_designer.phrases.amounts import Amount, read_amount, read_currency
from trip_designer.phrases.errors import PhraseError

AMOUNTS = {
    (
        "120000",
        "INR",
    ): "₹1,20,000|1.2 lakh rupees|Rs 1.2L|INR 120000|one lakh twenty thousand rupees|₹1 lakh 20 thousand",
    ("1234.50", "EUR"): "1.234,50 €|€1,234.50|1 234,50 EUR|EUR1234.5",
    ("1200", "USD"): "$1.2k|US$1,200|1200 bucks|USD $1200|about $1,200 in total|1200$",
    ("1200", "EUR"): "1.200 €|1200 Euros",
    ("650", "INR"): "Rs. 650/-|rs.650|650rs|Rupees 650 only",
    ("150000", None): "1.5 lakh|150k",
    ("200", "GBP"): "two hundred quid|£200",
    ("50", "CAD"): "$50 CAD|C$50|50 Canadian dollars",
    ("1.250", "KWD"): "1.250 KWD",
    ("1250.50", "CHF"): "CHF 1'250.50",
    ("500", "THB"): "500 baht|฿500",
    ("3000", "JPY"): "3000 yen|¥3,000|３０００円",
    ("0", None): "free|0",
}
NOT_AMOUNTS = "|-5|$-5|50-80 euros|€5 and $6|$50 EUR|1,2,3|$1.234|100 kr|3 days|2 cup|€50 a day|1e9|10 m|5 each 6"


@pytest.mark.parametrize(("phrase", "meaning"), [(one, key) for key, row in AMOUNTS.items() for one in row.split("|")])
def test_an_amount_is_read_as_people_write_it(phrase, meaning):
    assert read_amount(phrase) == Amount(Decimal(meaning[0]), meaning[1])


@pytest.mark.parametrize(
    ("phrase", "per_person", "per_night"),
    [
        ("650 rupees each", True, False),
        ("£40pp", True, False),
        ("€120 a night", False, True),
        ("$90/night", False, True),
        ("€50 each night", False, True),
        ("€30 per person per night", True, True),
        ("£30 pppn", True, True),
    ],
)
def test_an_amount_says_what_it_is_for(phrase, per_person, per_night):
    amount = read_amount(phrase)
    assert (amount.per_person, amount.per_night) == (per_person, per_night)


@pytest.mark.parametrize(
    ("sign", "home", "code"),
    [
        ("$", "AUD", "AUD"),
        ("dollars", "EUR", "USD"),
        ("US$", "AUD", "USD"),
        ("rupees", "NPR", "NPR"),
        ("pesos", "ARS", "ARS"),
        ("kr", "NOK", "NOK"),
        ("KD", None, "KWD"),
        ("¥", "CNY", "CNY"),
        ("MAD", None, "MAD"),
        ("Swedish kronor", None, "SEK"),
    ],
)
def test_a_shared_sign_is_the_trips_currency_if_it_can_be(sign, home, code):
    assert read_currency(sign, home) == read_amount(f"5 {sign}", home).currency == code


@pytest.mark.parametrize(
    "phrase",
    [
        *NOT_AMOUNTS.split("|"),
        *["9" * 20, -1, float("nan"), float("inf"), 10**5000, True],
    ],
    ids=lambda phrase: phrase if isinstance(phrase, str) else type(phrase).__name__,
)
def test_what_is_not_one_plain_amount_is_refused(phrase):
    with pytest.raises(PhraseError):
        read_amount(phrase)


def test_a_python_number_is_taken_literally():
    assert read_amount(1.234, "EUR") == Amount(Decimal("1.234"))


@given(
    st.decimals(0, 10**9, places=2),
    st.sampled_from(["en_US", "en_IN", "de_DE", "de_CH", "fr_FR", "nl_NL"]),
    st.sampled_from(["EUR", "INR", "CHF"]),
)
def test_an_amount_formatted_for_a_locale_reads_back_exactly(value, locale, currency):
    assert read_amount(format_currency(value, currency, locale=locale)) == Amount(value, currency)
