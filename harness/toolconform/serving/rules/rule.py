"""What a vendor's rule is."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

Body = dict[str, Any]
Check = Callable[[Body], Iterator[str]]  # yields the vendor's error text for each place that breaks the rule


class Rule(Struct, frozen=True):
    name: str
    vendor: str
    models: re.Pattern[str]  # found in the name of each model that is known to have the rule
    source: str  # the GitHub issue that quotes the vendor's error
    check: Check


def rule_adder(rules: list[Rule], vendor: str, usual_models: str) -> Callable[..., Callable[[Check], Check]]:
    """Return a decorator that adds a check to `rules`, under the check's own name."""

    def rule(source: str, models: str = usual_models) -> Callable[[Check], Check]:
        def add(check: Check) -> Check:
            name = f"{vendor.lower()}{check.__name__}".replace("_", "-")
            rules.append(Rule(name, vendor, re.compile(models), source, check))
            return check

        return add

    return rule
