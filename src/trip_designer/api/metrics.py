"""Prometheus metrics. Labels come from the code, never from a request, so their number is bounded."""

import os
import time
from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from trip_designer.agent.records import TurnResult
from trip_designer.models.base import Usage

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120)
_own = CollectorRegistry()


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(name, meaning, labels, namespace="trip_designer", registry=_own)


def _histogram(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(name, meaning, labels, namespace="trip_designer", registry=_own, buckets=_SECONDS)


_requests = _counter("requests", "HTTP requests.", "method", "route", "status")
_request_seconds = _histogram("request_seconds", "Latency of a request, to its last byte.", "method", "route")
_turns = _counter("turns", "Chat turns.", "outcome")
_turn_seconds = _histogram("turn_seconds", "Latency of a chat turn.")
_refusals = _counter("refusals", "Requests, and tool calls in chat, that were refused or failed.", "code")
_model_calls = _counter("model_calls", "Calls to the language model.")
_tokens = _counter("tokens", "The language model's tokens.", "direction")


def count_request(method: str, route: str, status: int, seconds: float, error: str | None) -> None:
    _requests.labels(method, route, status).inc()
    _request_seconds.labels(method, route).observe(seconds)
    if error:
        _refusals.labels(error).inc()


def counted_turn(take_turn: Callable[[], TurnResult]) -> TurnResult:
    started, outcome = time.perf_counter(), "failed"
    try:
        turn = take_turn()
        codes = [call.error["code"] for call in turn.tool_calls if call.error]
        outcome = "changed" if turn.changes else "refused" if codes else "answered"
    finally:
        _turns.labels(outcome).inc()
        _turn_seconds.observe(time.perf_counter() - started)
    for code in codes:
        _refusals.labels(code).inc()
    count_usage(turn.usage)
    return turn


def count_usage(usage: Usage) -> None:
    _model_calls.inc(usage.model_calls)
    _tokens.labels("input").inc(usage.input_tokens)
    _tokens.labels("output").inc(usage.output_tokens)


def exposition() -> bytes:
    """With several workers, each keeps its figures in a shared folder, and any of them reports the sum."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_own)
    everyone = CollectorRegistry()
    MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
    return generate_latest(everyone)
