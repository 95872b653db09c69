"""Fits a table to a terminal. Columns that do not fit side by side continue in another block."""

from collections.abc import Iterator
from itertools import count

from wcwidth import wcswidth

from toolconform.core.escaping import one_line

Line = list[str]  # a label and one cell a column; or a remark alone; or nothing, for a rule

_GAP = 2


def lay_out(title: str, lines: list[Line], groups: list[list[str]], width: int) -> Iterator[list[str]]:
    """Columns are headed by their names in `groups` where there is room, and else by their numbers."""
    lines = [[_label(line[0]), *line[1:]] if line else line for line in lines]
    full = [line for line in lines if len(line) > 1]
    if not full:
        yield [title, *(fit(line[0], width) for line in lines)]
        return
    heads = [name for group in groups for name in group]
    sizes = [max(3, *(len(line[number + 1]) for line in full)) for number in range(len(heads))]
    label_size = min(max(width_of(line[0]) for line in full), max(width * 3 // 8, width - _span(sizes)))
    named = [max(size, width_of(head)) for size, head in zip(sizes, heads, strict=True)]
    if label_size + _span(named) <= width:
        sizes = named
    else:
        heads = [f"#{number + 1}" for number in range(len(heads))]
    rule = ["-" * size for size in (label_size, *sizes)]
    for block in _blocks(sizes, groups, width - label_size):
        shown = [title if block[0] == 0 else fit(f"{title}, continued", width)]
        for line in (["", *heads], rule, *(line or rule for line in lines)):
            if len(line) == 1:
                shown.append(fit(line[0], width))
            elif any(line[number + 1] for number in block):
                cells = [fit(line[0], label_size), *(fit(line[number + 1], sizes[number]) for number in block)]
                shown.append(fit((" " * _GAP).join(cells).rstrip(), width))
        yield shown


def _span(sizes: list[int]) -> int:
    return sum(sizes) + _GAP * len(sizes)


def _blocks(sizes: list[int], groups: list[list[str]], room: int) -> list[list[int]]:
    """A group stays in one block if it can, and is else cut into even parts."""

    def fits(block: list[int]) -> bool:
        return len(block) == 1 or _span([sizes[number] for number in block]) <= room

    blocks: list[list[int]] = []
    numbers = count()
    for group in groups:
        members = [next(numbers) for _ in group]
        if blocks and fits(blocks[-1] + members):
            blocks[-1] += members
            continue
        for pieces in range(1, len(members) + 1):
            parts = [members[len(members) * at // pieces : len(members) * (at + 1) // pieces] for at in range(pieces)]
            if all(map(fits, parts)):
                blocks += parts
                break
    return blocks


def _label(text: str) -> str:
    return ("  " if text.startswith("  ") else "") + one_line(text)


def width_of(text: str) -> int:
    return len(text) if text.isascii() else wcswidth(text)


def fit(text: str, size: int) -> str:
    """Padded, or cut in the middle, since names tend to differ at their ends."""
    whole, keep = text, size - 2
    while width_of(text) > size:
        text = f"{whole[: (keep + 1) // 2]}..{whole[len(whole) - keep // 2 :]}"
        keep -= 1
    return text + " " * (size - width_of(text))
