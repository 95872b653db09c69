"""The proxy's copy of an exchange. It stands apart, so that reading one needs no server library."""

from typing import Literal

from msgspec import Struct

MAX_COPY_BYTES = 16 * 2**20  # a larger body passes whole, and its copy is cut


class ExchangeCopy(Struct):
    """A request and its reply, as far as they passed."""

    method: str
    url: str
    headers: list[tuple[str, str]]
    request: bytearray = bytearray()
    status: int = 0
    reply_headers: list[tuple[str, str]] = []
    reply: bytearray = bytearray()
    # A reply is abandoned if the client hangs up, and dropped if the server does.
    ending: Literal["whole", "abandoned", "dropped", "unreachable"] = "abandoned"

    @property
    def is_cut(self) -> bool:
        return max(len(self.request), len(self.reply)) > MAX_COPY_BYTES
