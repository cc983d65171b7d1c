import pytest

from tests.support.files import exported, imported
from tests.support.product import LISBON, running

WORKSHOP_AND_SURF = [("Tile workshop", "2027-01-09T10:00"), ("Surf lesson", "2027-01-10T11:00")]
PLANS = [
    "## Sat 9 Jan\n### Tile workshop\nTime: 10:00\nBooking ref: TW-881\nCash only.\n"
    "## Sun 10 Jan\n### Surf lesson\n- Time: 11:00\n- Cost: €40",
    "[20/12/2026, 18:02] Mia: the plan\nSat 9 Jan\n- [[Tile workshop]] from 10\nSun 10 Jan\n- Surf lesson around 11\n"
    "[20/12/2026, 18:05] Leo: great!",
    "Day 2\n- 10:00 Tile workshop, ref 2KX99A, €40 paid\nDay 3\n- 11:00 Surf lesson. Boards are provided.",
    "2nd day\n- Tile workshop, 10:00\n3rd day\n**Morning**: **Surf lesson** (11am) – boards are provided",
    "sat 9th - Tile workshop 10am\nsun 10th - Surf lesson at 11",
    "## Day 2\n- 10:00 Tile workshop\n## Day 3\n- 11:00 Surf lesson",
    "# Our week\n\n**Day 2 – Alfama**\n\n* **10am** – Tile workshop\n\n**Day 3: Coast**\n\n* Surf lesson at 11",
    "Sat 9 Jan\n10.00 Tile workshop\n\nSun 10 Jan\n11.00 Surf lesson\n",
    "SATURDAY:\n• Tile workshop (10:00)\nSUNDAY:\n• Surf lesson @ 11:00 AM",
    "Day 2: 10:00 Tile workshop\nDay 3: 11am Surf lesson",
    "January 9, 2027\n1. 10:00 - Tile workshop\n\nJanuary 10, 2027\n1) 11:00 - Surf lesson",
    "09/01\n- [ ] 10:00 Tile workshop\n10/01\n- [x] 11:00 Surf lesson",
    "- Day two\n  - 10:00 Tile workshop\n- Day three\n  - 11:00 Surf lesson",
    "### Day 2 (Saturday 9th)\nMorning\n- 10:00 Tile workshop\n  bring an apron\n### Day 3\n🏄 11:00 Surf lesson",
    "## Day 2\n| Time | Activity |\n|---|---|\n| 10:00 | Tile workshop |\n"
    "## Day 3\n| Time | Activity |\n|---|---|\n| 11:00 | Surf lesson |",
]


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    with running(home=tmp_path_factory.mktemp("home"), live_sources=False) as product:
        product.create(LISBON)
        yield lambda plan: imported(product, plan, preview=True)


def schedule(result):
    return [(segment["name"], segment["start"][:16]) for segment in result["trip"]["segments"]]


@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_reads_the_same_in_any_style(preview, plan):
    result = preview(plan)
    assert (result["skipped"], schedule(result)) == ([], WORKSHOP_AND_SURF)


@pytest.mark.parametrize(
    "remark",
    [
        "Tip: go early",
        "Fado 9pm (cancelled)",
        "Total so far: £188",
        "nothing planned, rest",
        "things to remember\npassport, adapters",
    ],
)
def test_a_remark_is_listed_as_skipped(preview, remark):
    result = preview(f"Day 2\n10:00 Tile workshop\nDay 3\n11:00 Surf lesson\n{remark}")
    assert (len(result["skipped"]), schedule(result)) == (1, WORKSHOP_AND_SURF)


def test_what_a_plan_leaves_open_is_not_settled_silently(preview):
    result = preview("Day 2\n- Castle 10:00 or 14:00\n- Market 16:00, €15-20\n- Maybe: Oceanarium")
    assert [bool(row["guesses"]) for row in result["rows"] if row["kind"] == "activity"] == [True, False]
    market, [idea] = result["trip"]["segments"][1], result["trip"]["lists"]
    assert (market["name"], market["cost"], market["notes"], idea["text"]) == ("Market", None, "€15-20", "Oceanarium")


def test_a_closing_time_is_a_note_and_a_head_count_multiplies_the_price(preview):
    [visit] = preview("Day 2\n- Tile museum 10am (closes 7pm), €8 each for 3")["trip"]["segments"]
    facts = visit["name"], visit["end"][11:16], visit["notes"], visit["cost"]["amount"]
    assert facts == ("Tile museum", "11:30", "closes 7pm", "24.00")


def test_a_plan_gives_stays_journeys_costs_and_lists(product):
    plan = """Lisbon, January 2027
    Friday 8 January
    - 08:15-10:50 Flight TP1351 LHR to LIS
    - Check in at Casa Azul, 3 nights, €120 a night
    - Dinner at Ramiro 7:30 (€45 each), booking ref RM-2291
    Saturday 9 January
    - Afternoon: Belém Tower €8
    Ideas
    - Oceanarium
    Packing
    - [x] Sunscreen
    """
    trip = imported(product, plan.replace("\n    ", "\n"))["trip"]
    facts = [(s["kind"], s["name"], s["start"][8:16], s["cost"] and s["cost"]["amount"]) for s in trip["segments"]]
    assert facts == [
        ("transport", "Flight TP1351 LHR to LIS", "08T08:15", None),
        ("hotel", "Casa Azul", "08T15:00", "360.00"),
        ("activity", "Dinner at Ramiro", "08T19:30", "45.00"),
        ("activity", "Belém Tower", "09T14:00", "8.00"),
    ]
    assert [(item["list"], item["done"]) for item in trip["lists"]] == [("ideas", False), ("packing", True)]
    assert (trip["destination"], trip["segments"][2]["confirmation"]) == ("Lisbon", "RM-2291")


def test_our_own_markdown_comes_back_in(product):
    product.create(LISBON, origin="London")
    product.call(
        "add_transport",
        mode="flight",
        origin="JFK",
        destination="LIS",
        day="2027-01-08",
        time="22:45",
        arrival_time="10:50",
        cost="$500",
    )
    product.call(
        "add_hotel",
        name="Casa *Azul*",
        check_in="2027-01-09",
        check_out="2027-01-15",
        cost=900,
        confirmation="HX-88231",
    )
    product.call(
        "add_activity", name="Tram 28 at 10:00, €3", day=3, time="09:30", notes="Sit on the left", location="Graça"
    )
    product.call("add_expense", name="Insurance", cost=60)
    product.call("add_to_list", list="todo", items=["Book fado"], due="2027-01-02")
    before, markdown = product.trip(), exported(product, "md")
    assert imported(product, markdown)["imported"] == 0
    product.trip_id = None
    after = imported(product, markdown)["trip"]

    def essence(trip):
        names = (
            "kind",
            "name",
            "start",
            "status",
            "cost",
            "confirmation",
            "notes",
            "location",
            "origin",
            "destination",
        )
        segments = [[segment[name] for name in names] for segment in trip["segments"]]
        lists = [(item["list"], item["text"], item["due"]) for item in trip["lists"]]
        return segments, lists, [trip[name] for name in ("destination", "start_date", "end_date", "spent")]

    assert essence(after) == essence(before)
    assert after["segments"][0]["end"] == before["segments"][0]["end"]


@pytest.mark.parametrize(
    ("plan", "skipped"),
    [
        (
            "## Day 2\n### Alfama\n10:00 Tile workshop\n## Day 3\n**Caparica**\n11:00 Surf lesson",
            ["Alfama", "Caparica"],
        ),
        ("- Day 2\n  - Alfama\n    - 10h Tile workshop\n- Day 3\n  - Surf lesson @ 11\n- Packing\n  - Hat", ["Alfama"]),
        ("Car €90\nDay 2\n- 10:00 Tile workshop\n> bring an apron\nDay 3\n- 11:00 Surf lesson", ["Car €90"]),
    ],
)
def test_what_is_no_entry_does_not_become_an_activity(preview, plan, skipped):
    result = preview(plan)
    assert ([skip["name"] for skip in result["skipped"]], schedule(result)) == (
        skipped,
        WORKSHOP_AND_SURF,
    )


@pytest.mark.parametrize(
    ("plan", "doubt"),
    [("Days 2-3: Alfama\n- Tile workshop", "several days"), ("Day 2\n- Dinner at Salga 2", "read as its time")],
)
def test_an_open_day_or_an_unread_time_is_a_guess(preview, plan, doubt):
    [row] = preview(plan)["rows"]
    assert row["detail"].startswith("Day 2")
    assert doubt in row["guesses"][0]


def test_a_dated_stay_above_the_first_day_is_read(preview):
    stay = preview("Hotel: Casa Azul, 8-11 Jan, €330 total\nDay 2\n- Tile workshop")["trip"]["segments"][0]
    assert (stay["name"], stay["nights"], stay["cost"]["amount"]) == ("Casa Azul", 3, "330.00")
