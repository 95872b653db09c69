"""The tables that have a column for each server: stand-in families, and clients."""

from collections import Counter

from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.faults import find_faults
from toolconform.report.table import Cell, Head, Row, Table, total_cell


def family_table(standins: list[Column]) -> Table:
    """Returns the table of model family by server. Each cell is one stand-in target."""
    heads = _distinct_heads(standins)
    order = sorted(set(heads.values()))
    rows = []
    for family in sorted({column.target.standin for column in standins}, key=str.casefold):
        played = {heads[column]: column for column in standins if column.target.standin == family}
        rows.append(Row(family, [_family_cell(played[head]) if head in played else Cell("not run") for head in order]))
    return Table("family", words.FAMILY_TABLE, words.STANDINS, "Stand-in for", order, rows)


def _distinct_heads(standins: list[Column]) -> dict[Column, Head]:
    """Heads each target by its server, and adds its dialect or name where one family ran there twice."""
    by_server = Counter((column.target.standin, column.server) for column in standins)
    by_dialect = Counter((column.target.standin, column.server, column.target.dialect) for column in standins)
    crowded = {server for (_, server), number in by_server.items() if number > 1}
    heads = {}
    for column in standins:
        target = column.target
        if by_dialect[target.standin, column.server, target.dialect] > 1:
            heads[column] = Head(column.server, target.name)
        else:
            heads[column] = Head(column.server, target.dialect if column.server in crowded else "")
    return heads


def _family_cell(column: Column) -> Cell:
    cell = total_cell(column, column.total)
    faults = find_faults([column])
    if faults and faults[0].is_serious:
        cell.detail = faults[0].headline
    return cell
