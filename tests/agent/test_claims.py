import pytest

from trip_designer.agent.claims import ProseCheck, claims_a_change


@pytest.fixture
def trip(product):
    product.create(budget=2000)
    return product.services.executor.call("add_activity", {"name": "Dinner", "day": 3}, product.trip_id).trip


CLAIMS = """
Done!
Sure, all set.
I’ve gone ahead and booked the hotel.
I have successfully **moved** your dinner.
Great choice — added to Day 2.
Your hotel has been added.
Snorkeling added!
Dinner is now on Day 4.
Dinner is on Day 4.
Dinner is scheduled for Friday at 9pm.
Dinner is booked.
The zoo is in your itinerary.
Your budget was raised to 900.
I'll add that right away.
Adding the hotel for you.
I've added it, would you like anything else?
I couldn't book it but I moved lunch.
No problem, the hotel has been added.
Dinner added for Friday.
Dinner has been moved to Day 4 - anything else?
The museum will now be on Day 5.
Your budget is 5000 now.
Your trip is set for 11-15 February.
Your trip now includes a spa day.
"""
HONEST = """
Dinner is scheduled for Friday 12 Feb at 19:30.
Dinner is on Day 3.
I haven't added anything yet.
Nothing was changed.
Shall I add it to Day 2?
Tell me the day and I'll add it.
The old fort was created by the Peshwas in the eighteenth century and is well worth an hour.
Set in the hills, it is cool in May.
Enjoy the reef!
Your budget is set at ₹2,000.
Your trip is planned for 10-14 February.
Set aside two hours for it.
The fort is now a museum.
Do you want it moved to Day 4, or removed?
"""


def test_claims_are_caught_and_honest_sentences_pass(trip):
    assert [line for line in CLAIMS.strip().splitlines() if not claims_a_change(line, trip)] == []
    assert [line for line in HONEST.strip().splitlines() if claims_a_change(line, trip)] == []


def test_a_claim_is_withheld_whole_however_it_is_streamed():
    shown = []
    check = ProseCheck(None, shown.append)
    for character in "Lovely. I booked St. Martin for you. I added these:\n1. Zoo\n- Spa\nHave fun!":
        check.feed(character)
    check.finish()
    assert "".join(shown) == "Lovely. Have fun!"
