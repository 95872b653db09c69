"""An SVG badge for a target."""

from html import escape

from toolconform.core.escaping import one_line
from toolconform.formats.files import portable_name
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.table import notes_of, total_cell
from toolconform.report.tally import Level

OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="toolconform"'

_COLOURS: dict[Level, str] = {
    "good": "#1a7f4b",
    "warn": "#b35900",
    "fair": "#6b7a12",
    "poor": "#b35900",
    "bad": "#c22f2f",
    "none": "#6a717c",
}
_NOT_XML = str.maketrans("\ufffe\uffff", "\ufffd\ufffd")


def path_of(column: Column) -> str:
    """Return where the target's badge lies, below the reports folder."""
    return f"badges/{portable_name(column.target.name)}.svg"


def render_badge(column: Column) -> str:
    """Return a badge with the target's figure, and with anything that keeps the figure from being the whole story."""
    total = column.total
    gaps = {words.OUTCOMES[name]: total.counts[name] for name in ("unsupported", "error")}
    notes = notes_of({"not counted": column.not_counted(total), **gaps, "not run": total.not_run})
    label = one_line(column.label).translate(_NOT_XML)
    value = words.listed(f"tool calling {total.ratio}", column.caveat, *notes)
    left, right = _width(label), _width(value)
    colour = _COLOURS["none" if total.counts["error"] else total_cell(column, total).level]
    title = escape(f"{label}: {value}")
    return f"""{OPENING} width="{left + right}" height="20" role="img" aria-label="{title}">
<title>{title}</title>
<clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)">
<rect width="{left}" height="20" fill="#3b4149"/><rect x="{left}" width="{right}" height="20" fill="{colour}"/>
</g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="6" y="14" textLength="{left - 12}">{escape(label)}</text>
<text x="{left + 6}" y="14" textLength="{right - 12}">{value}</text>
</g>
</svg>
"""


def _width(text: str) -> int:
    """Estimate the width of padded text in 11px Verdana. `textLength` then makes the text fit exactly."""
    return 12 + sum(map(_character_width, text))


def _character_width(character: str) -> int:
    if character in " ,.:/-fijlrt":
        return 4
    return 10 if character in "mwMW" or character > "\u2e7f" else 7
