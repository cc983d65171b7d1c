import pytest

from trip_designer.places.entry_price import cost_level, read_price


@pytest.mark.parametrize(
    ("text", "local", "price", "level"),
    [
        ("Free admission", "EUR", "0.00 EUR", "free"),
        ("Children €3, adults €12,50", "EUR", "12.50 EUR", "medium"),
        ("¥1,200 (adults), ¥600 (children)", "JPY", "1200 JPY", "medium"),
        ("¥40", "CNY", "40.00 CNY", "low"),
        ("Indians Rs. 25; foreigners Rs. 300", "INR", "300.00 INR", "low"),
        ("60 dirhams", "MAD", "60.00 MAD", "low"),
        ("$45", "AUD", "45.00 AUD", "high"),
        ("$45", "KHR", "45.00 USD", "high"),
    ],
)
def test_one_adults_price_is_read_in_the_right_currency(text, local, price, level):
    money = read_price(text, local)
    assert (f"{money.amount} {money.currency}", cost_level(money)) == (price, level)


@pytest.mark.parametrize(
    "text", ["", "12", "€5-10", "from €5", "€5/hour", "Children free", "Free; tower €5", "2 hours", "€1.000", "50 baht"]
)
def test_an_unclear_price_stays_unknown(text):
    assert read_price(text, "EUR") is None
