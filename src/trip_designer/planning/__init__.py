"""Gatekeeper, ranking and days."""

from trip_designer.planning.solver.problem import Problem, Solution
from trip_designer.planning.solver.solve import solve_days

__all__ = ["Problem", "Solution", "solve_days"]
