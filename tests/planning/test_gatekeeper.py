import subprocess
import sys
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trip_designer.errors import UserError
from trip_designer.places.countries import countries
from trip_designer.places.price_levels import PriceLevels
from trip_designer.planning.gatekeeper import Gatekeeper, GatekeeperError, Suggestions
from trip_designer.resources import table


@pytest.fixture
def gatekeeper(tmp_path):
    return Gatekeeper(PriceLevels(tmp_path))


def refusal(gatekeeper, *request):
    try:
        gatekeeper.check(*request)
    except GatekeeperError as error:
        return error
    return None


def test_2000_rupees_do_not_take_five_people_away_for_two_days(gatekeeper):
    body = refusal(gatekeeper, "IN", Decimal(2000), "INR", 5, 2).refusal()
    assert body["suggestions"] == {"min_budget": 17000, "reduce_people_to": 1, "reduce_days_to": 1}
    assert (body["isValid"], body["currency"], body["error"]["code"]) == (False, "INR", "infeasible")
    assert "₹17,000" in body["errors"][0]


def test_the_exact_minimum_is_enough_and_so_is_no_budget(gatekeeper):
    assert refusal(gatekeeper, "IN", Decimal(17000), "INR", 5, 2) is None
    assert refusal(gatekeeper, "IN", None, "INR", 5, 2) is None
    assert refusal(gatekeeper, "IN", Decimal("16999.99"), "INR", 5, 2).suggestions == Suggestions(17000, 5, 1)


def test_a_refusal_gives_every_reason(gatekeeper):
    error = refusal(gatekeeper, "IN", Decimal(100), "INR", 21, 0)
    assert len(error.errors) == 3
    assert (error.suggestions.reduce_people_to, error.suggestions.reduce_days_to) == (None, None)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    country=st.sampled_from(["IN", "PT", "JP", "KW", "IR", None]),
    currency=st.sampled_from(["INR", "EUR", "JPY", "KWD", "IRR"]),
    budget=st.decimals(-10, 200_000, places=2),
    people=st.integers(-1, 25),
    days=st.integers(-1, 40),
)
def test_suggestions_fit_together_with_most_people_then_most_days(gatekeeper, country, currency, budget, people, days):
    def fits(amount, party, length):
        return refusal(gatekeeper, country, Decimal(amount), currency, party, length) is None

    if (error := refusal(gatekeeper, country, budget, currency, people, days)) is None:
        assert budget >= gatekeeper.levels.floor(country, currency) * people * days
        return
    people, days, suggested = min(max(people, 1), 20), min(max(days, 1), 30), error.suggestions
    assert fits(suggested.min_budget, people, days)
    assert not fits(suggested.min_budget - 1, people, days)
    if suggested.reduce_people_to is None:
        assert not fits(budget, 1, 1)
        return
    assert fits(budget, suggested.reduce_people_to, suggested.reduce_days_to)
    assert suggested.reduce_people_to == people or not fits(budget, suggested.reduce_people_to + 1, 1)
    assert suggested.reduce_days_to == days or not fits(
        budget, suggested.reduce_people_to, suggested.reduce_days_to + 1
    )


@pytest.mark.parametrize(("rupees", "tier"), [(2999, "low"), (3000, "medium"), (8000, "medium"), (8001, "high")])
def test_tiers_in_india(gatekeeper, rupees, tier):
    assert gatekeeper.tier("IN", Decimal(rupees), "INR") == tier


def test_tiers_scale_with_the_country(gatekeeper):
    assert [gatekeeper.tier(code, Decimal(110), "USD") for code in ("CH", "PT", "IN")] == ["low", "medium", "high"]


def test_price_levels_cover_150_countries_in_their_own_currency_and_are_plausible(gatekeeper):
    rows = table("price_levels.csv")
    assert len(rows) >= 150
    assert all(row["currency"] == countries()[row["country"]].currency for row in rows)
    assert all(14 < gatekeeper.levels.floor(code, "USD") < 110 for code in [*countries(), "??"])


def test_the_gatekeeper_loads_no_model_index_or_source(tmp_path):
    script = (
        "import sys, pathlib; from trip_designer.planning.gatekeeper import *;"
        "Gatekeeper(PriceLevels(pathlib.Path('.'))).check('IN', None, 'INR', 5, 2);"
        "print({'openai', 'chromadb', 'sklearn', 'httpx2', 'trip_designer.places.index'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("country,currency,meal,bed,ride\nPT,EUR,10.50,1000,4\n", "utf-8"),
        ("My prices\r\n\r\nCountry;Meal;Bed;Ride\r\nPortugal;10,50 €;1.000,00 €;4\r\n;;;\r\n", "cp1252"),
        ("# mine\nride\tbed\tmeal\tcountry\n4\t1,000\t10.5\tpt\n", "utf-16"),
    ],
)
def test_a_users_row_replaces_ours_without_a_restart(gatekeeper, tmp_path, text, encoding):
    assert gatekeeper.levels.floor("PT", "EUR") < 100
    (tmp_path / "price_levels.csv").write_text(text, encoding=encoding)
    assert gatekeeper.levels.floor("PT", "EUR") == Decimal("1039.50")
    assert gatekeeper.levels.floor("IN", "INR") == 1700


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ("Narnia,EUR,1,2,3", "Narnia"),
        ("PT,EUR,cheap,2,3", "cheap"),
        ("PT,EUR,-1,2,3", "-1"),
        ("PT,EUR,1,2", "ride"),
        ("PT,EUR,1,2,000,3", "more cells"),
        ("PT,EUR,£1,2,3", "one currency"),
        ("IN,INR,9,9,9", "already"),
    ],
)
def test_a_bad_row_is_refused_by_its_line(gatekeeper, tmp_path, row, named):
    (tmp_path / "price_levels.csv").write_text(f"country,currency,meal,bed,ride\nIN,INR,1,2,3\n{row}\n", "utf-8")
    with pytest.raises(UserError, match=f"line 3.*{named}"):
        gatekeeper.levels.floor("PT", "EUR")
