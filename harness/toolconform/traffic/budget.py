"""Counts what a run uses, and holds it to `--max-requests`."""

import threading

from msgspec import Struct

from toolconform.judge.requests import NoAnswer


class Consumption(Struct, frozen=True):
    requests: int = 0
    prompt_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Consumption") -> "Consumption":
        return Consumption(
            self.requests + other.requests,
            self.prompt_tokens + other.prompt_tokens,
            self.output_tokens + other.output_tokens,
        )


class BudgetSpent(NoAnswer):
    """The request was not sent, because the run has reached `--max-requests`."""


class RequestBudget:
    """Shared by all targets of a run. Every request to a model counts, including retries and controls."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.used: dict[str, Consumption] = {}  # by target name
        self._sent = 0
        self._lock = threading.Lock()

    @property
    def is_spent(self) -> bool:
        return self.limit is not None and self._sent >= self.limit

    def take_request(self, target_name: str) -> bool:
        """Count one request and return True, or return False if none is left."""
        with self._lock:
            if self.is_spent:
                return False
            self._sent += 1
        self.add(target_name, Consumption(requests=1))
        return True

    def add(self, target_name: str, consumption: Consumption) -> None:
        with self._lock:
            self.used[target_name] = self.used.get(target_name, Consumption()) + consumption
