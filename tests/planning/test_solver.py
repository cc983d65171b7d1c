import subprocess
import sys
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.orienteering import read_problem
from trip_designer.planning import Problem, Solution, solve_days
from trip_designer.planning.solver import search
from trip_designer.planning.solver.limits import broken_limits
from trip_designer.planning.solver.partial_solution import first_draft
from trip_designer.planning.solver.problem import Timetable, Visit
from trip_designer.planning.solver.solve import WITHOUT_SOLVER

LUNCH = {"earliest": 180, "latest": 300, "minutes": 60}


def stop(name, score=1, minutes=60, **fields):
    return {"id": name, "score": score, "minutes": minutes, **fields}


def problem(*stops, apart=10, **fields):
    rows = range(len(stops) + 1)
    travel = [[apart * (a != b) for b in rows] for a in rows]
    return Problem(**{"days": 1, "day_minutes": 600, "stops": stops, "travel_minutes": travel} | fields)


def chosen(problem):
    solution = solve_days(problem)
    assert not solution.warnings
    return sorted(name for day in solution.days for name in day)


@pytest.mark.parametrize("seconds", [None, 0, 0.02])
def test_the_documented_example(seconds):
    asked = problem(stop("a", 10, 90, opens=60, closes=480), days=2, apart=12.5)
    assert solve_days(asked, seconds=seconds).days == [["a"], []]


def test_no_stops_give_empty_days():
    assert solve_days(problem(days=2)).days == [[], []]


def test_a_visit_must_end_by_closing_to_the_fraction():
    assert chosen(problem(stop("a", minutes=0.2, closes=0.3), apart=0.1)) == ["a"]
    assert chosen(problem(stop("a", minutes=0.2001, closes=0.3), apart=0.1)) == []


def test_two_lesser_stops_beat_the_one_that_greed_takes():
    asked = problem(stop("big", 10, 500), stop("b", 6, 280), stop("c", 6, 280))
    assert first_draft(asked).solution([]).days == [["big"]]
    assert chosen(asked) == ["b", "c"]


def test_a_day_has_no_limit_on_stops_unless_given():
    stops = [stop(str(number), number + 1, 10) for number in range(9)]
    assert len(chosen(problem(*stops))) == 9
    assert chosen(problem(*stops, max_stops=2)) == ["7", "8"]
    assert chosen(problem(*stops, max_visit_minutes=10)) == ["8"]


def test_the_budget_holds_across_days():
    stops = [stop(name, score, 500, cost=5) for name, score in [("a", 3), ("b", 2), ("c", 1)]]
    assert chosen(problem(*stops, days=3, budget=10)) == ["a", "b"]


def test_a_required_stop_comes_before_any_score_unless_it_cannot_fit():
    stops = stop("must", 0, 500, required=True), stop("rich", 1000, 500), stop("never", 1, 700, required=True)
    assert chosen(problem(*stops)) == ["must"]


def test_a_stop_goes_on_the_day_and_in_the_window_when_it_is_open():
    solution = solve_days(problem(stop("a", hours=[[], [(0, 30), (200, 260)]]), days=2))
    assert solution.timetables == [Timetable([]), Timetable([Visit("a", 200, 260, 10)])]


def test_spreading_leaves_no_day_empty():
    assert all(solve_days(problem(*map(stop, "abcd"), days=3, spread=True)).days)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"days": 0}, "days"),
        ({"travel_minutes": [[0]]}, "must be 2 by 2"),
        ({"travel_minutes": [[0, float("nan")], [1, 0]]}, "finite"),
        ({"travel_minutes": [[0, -1], [1, 0]]}, "greater than or equal to 0"),
        ({"stops": [stop("a"), stop("a")]}, "repeated: 'a'"),
        ({"stops": [stop("a", opens=90, closes=60)]}, "before it opens"),
        ({"stops": [stop("a", hours=[])]}, "needs hours for each"),
        ({"max_stop": 3}, "max_stop"),
    ],
)
def test_a_malformed_problem_says_what_is_wrong(fields, message):
    with pytest.raises(ValueError, match=message):
        problem(stop("a"), **fields)


def test_negative_seconds_are_refused():
    with pytest.raises(ValueError, match="seconds"):
        solve_days(problem(), seconds=-1)


def test_without_the_solver_kmeans_groups_the_days(monkeypatch):
    monkeypatch.setitem(sys.modules, search.__name__, None)
    places = {"a": (0, 0), "x": (1, 1), "b": (0, 0.01), "y": (1, 1.01)}
    solution = solve_days(problem(*(stop(name, point=point) for name, point in places.items()), days=2))
    assert [sorted(day) for day in solution.days] == [["a", "b"], ["x", "y"]]
    assert solution.warnings == [WITHOUT_SOLVER]


def test_an_infeasible_answer_from_the_search_is_never_returned(monkeypatch):
    monkeypatch.setattr(search, "improve", lambda *_: {0: [0, 1]})
    solution = solve_days(problem(stop("a", 2, cost=1), stop("b", cost=1), budget=1))
    assert (solution.days, solution.warnings) == ([["a"]], [WITHOUT_SOLVER])


@pytest.mark.parametrize(
    ("visits", "lunch", "fault"),
    [
        ([("a", 5, 65)], 180, "no time to reach a"),
        ([("a", 10, 60)], 180, "cut short"),
        ([("a", 400, 460)], 180, "a is closed"),
        ([("b", 535, 595)], 180, "runs over"),
        ([("a", 10, 70), ("a", 80, 140)], 180, "visited 2 times"),
        ([("a", 10, 70), ("b", 80, 140), ("c", 300, 360)], 180, "too many stops"),
        ([("b", 245, 305)], 180, "no time to reach b"),
        ([("b", 150, 210)], 180, "no lunch"),
        ([("b", 10, 70)], None, "no lunch"),
    ],
)
def test_the_check_finds_each_kind_of_fault(visits, lunch, fault):
    asked = problem(stop("a", closes=400), stop("b"), stop("c"), shifts=[{"end": 600, "max_stops": 2, "lunch": LUNCH}])
    [found] = broken_limits(asked, Solution([Timetable([Visit(*visit, 10) for visit in visits], lunch)], 0, 0))
    assert fault in found


@st.composite
def problems(draw, days=None, plain=False):
    minutes = st.floats(0, 300) if not plain else st.integers(0, 200)
    windows = st.tuples(minutes, minutes).map(lambda pair: (pair[0], pair[0] + 2 * pair[1]))
    days, count = days or draw(st.integers(1, 3)), draw(st.integers(1, 5))
    stops = [stop(str(number), draw(st.integers(0, 9)), draw(minutes)) for number in range(count)]
    fields = {"travel_minutes": [[draw(minutes) / 4 for _ in range(count + 1)] for _ in range(count + 1)]}
    for each in stops:
        each["opens"], each["closes"] = draw(windows)
        if not plain:
            each["hours"] = [draw(st.lists(windows, max_size=2)) for _ in range(days)]
            each |= {"cost": draw(st.integers(0, 5)), "required": draw(st.booleans())}
    if not plain:
        optional = {"max_stops": st.integers(0, 3), "max_visit_minutes": minutes, "lunch": st.just(LUNCH)}
        shifts = st.fixed_dictionaries({"start": minutes, "end": st.floats(0, 700)}, optional=optional)
        fields |= {"shifts": [draw(shifts) for _ in range(days)], "budget": 8, "spread": draw(st.booleans())}
    return problem(*stops, days=days, **fields)


@given(problems())
def test_any_problem_gets_the_same_feasible_plan_twice(asked):
    solution = solve_days(asked)
    assert (solution.warnings, broken_limits(asked, solution)) == ([], [])
    assert solve_days(asked) == solution


@given(problems(days=1, plain=True))
def test_a_small_day_is_solved_as_well_as_by_trying_every_route(asked):
    def score(rows):
        now = 0
        for here, there in pairwise((0, *rows)):
            visit = asked.stops[there - 1]
            now = max(now + asked.travel_minutes[here][there], visit.opens) + visit.minutes
            if now > visit.closes:
                return 0
        home = now + asked.travel_minutes[rows[-1]][0]
        return sum(asked.stops[row - 1].score for row in rows) if home <= asked.day_minutes else 0

    rows = range(1, len(asked.stops) + 1)
    assert solve_days(asked).score == max(score(route) for length in rows for route in permutations(rows, length))


def test_a_published_instance_comes_near_its_best_known_score(outside_data):
    assert solve_days(read_problem(outside_data / "orienteering" / "c101.txt", 1)).score >= 0.98 * 320


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, trip_designer.planning; assert not {'numpy', 'pyvrp', 'sklearn'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
