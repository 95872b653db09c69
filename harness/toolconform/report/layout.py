"""Fits text and tables to a terminal, in colour where it has that."""

import textwrap
from collections.abc import Iterator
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


def lay_out(lines: list[list[ColouredText]], style: Style) -> Iterator[str]:
    """Yield the lines of a table. Columns that do not fit continue in another block, with the row labels again."""
    sizes = _sizes(lines)
    if not fits(lines, style):
        sizes = [min(size, style.room // 2 - GAP) for size in sizes]
    for number, block in enumerate(_blocks(sizes, style.room)):
        if number:
            yield ""
        for line in lines:
            if any(line[column].text for column in block):
                yield join_cells(
                    [line[0], *(line[at] for at in block)], [sizes[0], *(sizes[at] for at in block)], style
                )


def fits(lines: list[list[ColouredText]], style: Style) -> bool:
    """Return whether all columns of a table fit side by side."""
    return sum(size + GAP for size in _sizes(lines)) - GAP <= style.room


def _sizes(lines: list[list[ColouredText]]) -> list[int]:
    return [max(width_of(cell.text) for cell in column) for column in zip(*lines, strict=True)]


def join_cells(cells: list[ColouredText], sizes: list[int], style: Style) -> str:
    """Return one line of a table, with each cell padded or cut to its size."""
    parts = []
    for cell, size in zip(cells, sizes, strict=True):
        text = shortened(cell.text, size)
        if size:
            parts.append(style.paint(text, cell.level) + " " * (size - width_of(text)))
    return (" " * GAP).join(parts).rstrip()


def _blocks(sizes: list[int], room: int) -> list[list[int]]:
    blocks: list[list[int]] = [[]]
    for column in range(1, len(sizes)):
        if sizes[0] + sum(sizes[at] + GAP for at in (*blocks[-1], column)) > room:
            blocks.append([])
        blocks[-1].append(column)
    return blocks


def width_of(text: str) -> int:
    return len(text) if text.isascii() else wcswidth(text)


def shortened(text: str, size: int) -> str:
    """Cut `text` to `size` columns. The cut is in the middle, since names tend to differ at their ends."""
    whole, keep = text, size - 2
    while width_of(text) > size and keep >= 0:
        text = f"{whole[: (keep + 1) // 2]}..{whole[len(whole) - keep // 2 :]}"
        keep -= 1
    return text
