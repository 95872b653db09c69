"""An SVG badge for a target."""

from html import escape

from toolconform.core.escaping import one_line
from toolconform.formats.files import portable_name
from toolconform.report import words
from toolconform.report.columns import Column
from toolconform.report.tally import UNJUDGED

OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="toolconform"'

_COLOURS = {
    "good": "#1a7f4b",
    "warn": "#b35900",
    "fair": "#6b7a12",
    "poor": "#b35900",
    "bad": "#c22f2f",
    "none": "#6a717c",
}
_NOT_XML = str.maketrans("\ufffe\uffff", "\ufffd\ufffd")


def path_of(column: Column) -> str:
    return f"badges/{portable_name(column.target.name)}.svg"


def render_badge(column: Column) -> str:
    cell, noun = (column.model, "tool calling") if column.model.cases else (column.server, "server probes")
    parts = [f"{noun} {cell.ratio}" if cell.ratio.judged else "nothing judged"]
    parts += [words.counted(name, number) for name, number in cell.beside() if name in (*UNJUDGED, "not run")]
    label, value = one_line(column.target.name).translate(_NOT_XML), ", ".join(parts)
    left, right = _width(label), _width(value)
    colour = _COLOURS["none" if cell.counts["error"] else cell.level]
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
    """Near enough for 11px Verdana; `textLength` makes the text fit exactly."""
    return 12 + sum(4 if char in " ,.:/-fijlrt" else 10 if char in "mwMW" or char > "\u2e7f" else 7 for char in text)
