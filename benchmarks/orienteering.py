"""How far `solve_days` falls short of the best-known scores on the Solomon and Cordeau orienteering instances."""

import argparse
import csv
import time
from math import dist, floor
from pathlib import Path
from statistics import fmean

from trip_designer.planning import Problem, solve_days

DATA = Path(__file__).parents[2] / "shared" / "data" / "orienteering"


def read_problem(file: Path, days: int) -> Problem:
    """A row is `id x y duration score ... open close`, where `close` is the latest start; the first is the base."""
    rows = [[float(field) for field in line.split()] for line in file.read_text().splitlines()[2:] if line.strip()]
    scale = 100 if file.stem.startswith("pr") else 10
    return Problem(
        days=days,
        day_minutes=rows[0][-1],
        stops=[
            {"id": f"{row[0]:g}", "score": row[4], "minutes": row[3], "opens": row[-2], "closes": row[-1] + row[3]}
            for row in rows[1:]
        ],
        travel_minutes=[[floor(dist(a[1:3], b[1:3]) * scale) / scale for b in rows] for a in rows],
    )


def measure(folder: Path, cases: list[dict[str, str]], seconds: float) -> str:
    gaps, wall, cpu = [], 0.0, 0.0
    for case in cases:
        problem = read_problem(folder / f"{case['instance']}.txt", int(case["days"]))
        wall_before, cpu_before = time.perf_counter(), time.process_time()
        solution = solve_days(problem, seconds=seconds)
        wall += time.perf_counter() - wall_before
        cpu += time.process_time() - cpu_before
        if solution.warnings:
            raise SystemExit(f"{case['instance']}: {solution.warnings}")
        gaps.append(1 - solution.score / float(case["best_known"]))
    published = fmean(1 - float(case["ils"]) / float(case["best_known"]) for case in cases)
    return (
        f"{seconds:g} s, {len(cases)} cases: mean gap {fmean(gaps):.2%} (published ILS {published:.2%}), "
        f"worst {max(gaps):.1%}, best known reached in {sum(gap <= 0 for gap in gaps)}; "
        f"a case took {wall / len(cases):.2f} s and got {cpu / len(cases):.2f} s of CPU"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.1, 1])
    parser.add_argument("--every", type=int, default=1, help="take every Nth case")
    parser.add_argument("--data", type=Path, default=DATA)
    arguments = parser.parse_args()
    if not (index := arguments.data / "best_known.csv").is_file():
        parser.error(f"{index} is missing: name the instances' folder with --data")
    cases = list(csv.DictReader(index.read_text().splitlines()))[:: arguments.every]
    solve_days(read_problem(arguments.data / f"{cases[0]['instance']}.txt", 1), seconds=0)  # Loads PyVRP.
    for seconds in arguments.seconds:
        print(measure(arguments.data, cases, seconds), flush=True)


if __name__ == "__main__":
    main()
