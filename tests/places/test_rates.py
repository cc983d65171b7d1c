from datetime import date
from decimal import Decimal

import pytest
from currency_converter import SINGLE_DAY_CURRENCY_FILE, CurrencyConverter

from trip_designer.places.countries import countries
from trip_designer.places.rates import dated_rate


def test_central_bank_rates_are_those_of_currency_converter():
    converter = CurrencyConverter(SINGLE_DAY_CURRENCY_FILE)
    rate, day = dated_rate("GBP", "INR")
    assert float(rate) == pytest.approx(converter.convert(1, "GBP", "INR"))
    assert day == converter.bounds["INR"].last_date


def test_a_rough_rate_carries_its_own_older_date():
    assert dated_rate("USD", "AED") == (Decimal("3.673"), date(2026, 1, 1))


def test_a_pegged_currency_follows_its_anchor():
    assert dated_rate("INR", "NPR")[0] == Decimal("1.6")


def test_only_currencies_with_no_single_rate_lack_one():
    currencies = {country.currency for country in countries().values()}
    assert {code for code in currencies if not dated_rate(code, "EUR")} == {
        "IRR",
        "KPW",
        "SDG",
        "SSP",
        "SYP",
        "YER",
    }
