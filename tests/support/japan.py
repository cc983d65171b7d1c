"""A family's fortnight in Japan, built by tool calls."""

TOWNS = {"Tokyo": 5, "Hakone": 2, "Kyoto": 4, "Osaka": 3}
TRIP = {"destination": "Japan", "start_date": "2027-04-03", "origin": "London", "travelers": 4, "budget": "£12,000"}


def route(**nights):
    return [{"town": town, "nights": count} for town, count in nights.items()]


def build(product):
    product.create(TRIP, route=route(**TOWNS))
    product.call("update_brief", child_ages=[6, 11], diet=["vegetarian"])
    for town, price in zip(TOWNS, (200, 300, 180, 150), strict=True):
        product.call("add_hotel", name=f"{town} Inn", location=town, cost_per_night=price)
    for origin, destination, day in (("Tokyo", "Hakone", 6), ("Hakone", "Kyoto", 8), ("Kyoto", "Osaka", 12)):
        journey = {"origin": origin, "destination": destination, "day": day, "time": "11:00", "cost": "£20 each"}
        product.call("add_transport", mode="train", **journey)
    product.call("add_transport", mode="flight", origin="KIX", destination="LHR", day=15, time="1pm")
    return product


def dates(trip):
    """Each segment's first and last day of April, by its name."""
    return {s["name"]: (int(s["start"][8:10]), int(s["end"][8:10])) for s in trip["segments"]}


def nights(trip):
    return {stay["town"]: stay["nights"] for stay in trip["route"]}
