"""What a vendor's rule is."""

import re
from collections.abc import Iterator

from msgspec import Struct

# A vendor's checks yield the name of each rule that a request breaks, with the vendor's error text.
Breaches = Iterator[tuple[str, str]]


class Rule(Struct, frozen=True):
    name: str  # it starts with the vendor's
    vendor: str
    models: re.Pattern[str]  # found in the name of each model that is known to have the rule
    source: str  # the GitHub issue that quotes the vendor's error


def rules_of(vendor: str, sources: dict[str, str], usual_models: str, models: dict[str, str]) -> list[Rule]:
    """Return a vendor's rules. `sources` has each rule's name, and `models` those whose scope is not the usual one."""
    return [
        Rule(f"{vendor.lower()}-{name}", vendor, re.compile(models.get(name, usual_models)), source)
        for name, source in sources.items()
    ]
