"""Counts what a run uses, and holds it to `--max-requests`."""

import threading
from collections import Counter, defaultdict

from toolconform.judge.requests import NoAnswer

Consumption = Counter[str]  # of `requests`, `prompt_tokens` and `output_tokens`


class BudgetSpent(NoAnswer):
    """The request was not sent, because the run has reached `--max-requests`."""


class RequestBudget:
    """Shared by all targets of a run. Every request to a model counts, including retries and controls."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.used: dict[str, Consumption] = defaultdict(Counter)  # by target name
        self.sent = 0
        self._lock = threading.Lock()

    @property
    def is_spent(self) -> bool:
        return self.limit is not None and self.sent >= self.limit

    def take_request(self, target_name: str) -> bool:
        """Count one request and return True, or return False if none is left."""
        with self._lock:
            if self.is_spent:
                return False
            self.sent += 1
            self.used[target_name]["requests"] += 1
            return True

    def add(self, target_name: str, **amounts: int) -> None:
        with self._lock:
            self.used[target_name].update(amounts)
