import pytest

from tests.support.open_meteo import everything_at, forecast, with_forecast
from tests.support.product import LISBON, running
from tests.support.wiki import Wiki

SOON = LISBON | {"start_date": "2026-12-02", "end_date": "2026-12-04"}


def test_each_day_has_the_typical_weather_and_holidays_of_its_own_town(product):
    route = [{"town": "Tokyo", "nights": 2}, {"town": "Kyoto", "nights": 2}]
    product.create({"destination": "Japan", "start_date": "2027-04-28", "route": route})
    result = product.call("get_weather")
    assert [day["town"] for day in result["weather"]] == ["Tokyo"] * 2 + ["Kyoto"] * 3
    assert {day["kind"] for day in result["weather"]} == {"typical"}
    assert [day["holidays"] for day in result["weather"][:2]] == [[], ["Showa Day"]]
    assert "**Kyoto, 1-2 May.** Typical for May" in result["text"]
    assert "model-written" in result["weather"][0]["source"].lower()


def test_a_plan_notes_a_public_holiday(product):
    product.create(LISBON, start_date="2027-06-09", end_date="2027-06-11")
    warnings = product.call("plan_days", day=2)["warnings"]
    assert any(w["code"] == "holiday" and "Day 2, Thu 10 Jun" in w["message"] for w in warnings)


def test_a_wet_forecast_offers_a_day_indoors_until_it_is_planned():
    with with_forecast(forecast(wet=[2])) as product:
        product.create(SOON)
        result = product.call("get_weather")
        [option] = result["options"]
        product.call("plan_days", **option["calls"][0]["arguments"])
        assert "options" not in product.call("get_weather", day=2)
    assert [day["wet"] for day in result["weather"]] == [False, True, False]
    assert result["weather"][1]["summary"] == "Rain, 8 to 13 °C, 90% chance of rain"
    assert option["label"] == "Plan Day 2 indoors"
    assert "(https://open-meteo.com/)" in result["text"]
    assert [request["forecast_days"] for request in product.requests] == ["16"]


def test_days_beyond_the_forecast_are_typical_and_a_distant_trip_asks_for_none():
    with with_forecast(forecast()) as product:
        product.create(LISBON)
        product.call("get_weather")
        assert product.requests == []
        product.create(LISBON, start_date="2026-12-15", end_date="2026-12-17")
        assert [day["kind"] for day in product.call("get_weather")["weather"]] == ["forecast", "typical", "typical"]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 200), ({}, 200), ({"daily": {"time": 3}}, 200), ({"error": True, "reason": "No"}, 400), ({}, 429)],
)
def test_a_failed_forecast_leaves_what_is_typical_and_says_so(body, status):
    with with_forecast(body, status) as product:
        product.create(SOON)
        result = product.call("get_weather", day=1)
    assert result["weather"][0]["kind"] == "typical"
    assert result["warnings"][0]["message"].startswith("Open-Meteo ")


@pytest.mark.parametrize(
    "chart",
    [
        "{{climate chart|Nagpur" + "|−5 |20.2 |25.4" * 12 + "|float=right}}",
        "{{Climate|units=Imperial"
        + "".join(
            f"|{month}low=23|{month}high=68|{month}precip=1"
            for month in ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
        )
        + "}}",
    ],
    ids=["in order", "named"],
)
def test_a_town_outside_the_catalog_has_the_chart_in_its_guide(chart):
    wiki = Wiki({"Nagpur": chart + "{{geo|21.15|79.08}}"})
    with wiki.running() as settings, running(**everything_at(settings.wikivoyage_url)) as product:
        product.create(destination="Nagpur")
        [day] = product.call("get_weather", day=1)["weather"]
    assert day["summary"] == "-5 to 20 °C, with 25 mm of rain in the month"
    assert day["source"].startswith("Wikivoyage: Nagpur")


def test_in_chat_a_wet_day_is_offered_and_a_yes_plans_it():
    with with_forecast(forecast(wet=[2])) as product:
        product.create(SOON)
        assert "Shall I plan Day 2 indoors?" in product.say("what's the weather like?")["reply"]
        assert product.say("yes")["changes"]
        assert "Lisbon in March" in product.say("what's the weather like in March?")["reply"]
