"""Planning a whole trip in one request, and telling it."""

from trip_designer.whole_trip.planner import PlannedTrip, PlanRequest, WholeTripPlanner

__all__ = ["PlanRequest", "PlannedTrip", "WholeTripPlanner"]
