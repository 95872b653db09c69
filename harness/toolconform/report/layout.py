"""Fits text and tables to a terminal, in colour where it has that."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wcwidth import wcswidth

from toolconform.core.escaping import one_line, printable
from toolconform.report.tally import Level

_MIN_WIDTH = 40
GAP = 2
_COLOURS: dict[Level, int] = {"good": 32, "fair": 33, "warn": 33, "poor": 31, "bad": 31}


class ColouredText(NamedTuple):
    """One printable line, and the level that gives it its colour."""

    text: str
    level: Level = "none"


class Style(NamedTuple):
    """What the terminal can show, and how much its user wants."""

    width: int = 80
    colour: bool = False
    verbosity: int = 0  # pytest's: below 0 for -q, above 0 for -v
    clients: tuple[str, ...] = ()  # the names of those whose rows are shown even if nothing is settled

    @property
    def room(self) -> int:
        return max(self.width, _MIN_WIDTH)

    @property
    def is_verbose(self) -> bool:
        return self.verbosity > 0

    def paint(self, text: str, level: Level) -> str:
        return f"\x1b[{_COLOURS[level]}m{text}\x1b[0m" if self.colour and level in _COLOURS else text

    def bold(self, text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m" if self.colour else text

    def wrap(self, text: str, first: str = "", rest: str = "") -> list[str]:
        """Wrap text of our own into lines. `first` and `rest` are the prefixes of the first line and the others."""
        lines = textwrap.wrap(
            one_line(text), self.room, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )
        return list(map(printable, lines))

    def heading(self, text: str) -> list[str]:
        return list(map(self.bold, self.wrap(text)))


def lay_out(lines: list[list[ColouredText]], style: Style) -> Iterator[str]:
    """Yield the lines of a table. Columns that do not fit continue in another block, with the row labels again."""
    sizes = sizes_of(lines)
    if not fits(sizes, style):
        sizes = [min(size, style.room // 2 - GAP) for size in sizes]
    blocks = [[0]]
    for column in range(1, len(sizes)):
        if not fits([sizes[at] for at in (*blocks[-1], column)], style):
            blocks.append([0])
        blocks[-1].append(column)
    for number, block in enumerate(blocks):
        if number:
            yield ""
        for line in lines:
            if any(line[at].text for at in block[1:]):
                yield join_cells([line[at] for at in block], [sizes[at] for at in block], style)


def fits(sizes: list[int], style: Style) -> bool:
    """Return whether columns of these sizes fit side by side."""
    return sum(sizes) + GAP * (len(sizes) - 1) <= style.room


def sizes_of(lines: Iterable[list[ColouredText]]) -> list[int]:
    return [max(_width(cell.text) for cell in column) for column in zip(*lines, strict=True)]


def join_cells(cells: list[ColouredText], sizes: list[int], style: Style) -> str:
    """Return one line of a table, with each cell padded or cut to its size."""
    parts = []
    for cell, size in zip(cells, sizes, strict=True):
        text = _shortened(cell.text, size)
        if size:
            parts.append(style.paint(text, cell.level) + " " * (size - _width(text)))
    return (" " * GAP).join(parts).rstrip()


def _width(text: str) -> int:
    return len(text) if text.isascii() else wcswidth(text)


def _shortened(text: str, size: int) -> str:
    """Cut `text` to `size` columns. The cut is in the middle, since names tend to differ at their ends."""
    whole, keep = text, size - 2
    while _width(text) > size and keep >= 0:
        text = f"{whole[: (keep + 1) // 2]}..{whole[len(whole) - keep // 2 :]}"
        keep -= 1
    return text
